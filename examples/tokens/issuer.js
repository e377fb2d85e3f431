// Issues anonymous tokens, and takes each back once. It cannot tell to whom it gave a token.
import { timingSafeEqual } from 'node:crypto';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { voprf } from 'fast-curves/fourq';

const MOST_TOKENS = 1000;

const { secretKey, publicKey } = voprf.generateKeyPair();
/** @type {Set<string>} */
const spent = new Set();

/** @type {Record<string, (body: Buffer) => Promise<Uint8Array>>} */
const ROUTES = {
  '/key': async () => publicKey,

  // A real issuer first checks here that the client has earned its tokens.
  async '/issue'(body) {
    const blinded = Array.from({ length: Math.ceil(body.length / 32) }, (_, i) =>
      body.subarray(32 * i, 32 * i + 32),
    );
    const { evaluated, proof } = await voprf.blindEvaluateBatchAsync(secretKey, publicKey, blinded);
    return Buffer.concat([proof, ...evaluated]);
  },

  async '/redeem'(body) {
    const [nonce, output] = [body.subarray(0, 32), body.subarray(32)];
    if (output.length !== 64 || !timingSafeEqual(output, voprf.evaluate(secretKey, nonce))) {
      throw new Error('this token was never issued');
    }
    // Nothing is awaited between the test and the entry, so two requests cannot both pass.
    if (spent.has(nonce.toString('hex'))) throw new Error('this token was spent already');
    spent.add(nonce.toString('hex'));
    return new Uint8Array(0);
  },
};

const server = createServer(async (request, response) => {
  try {
    const route = ROUTES[request.url ?? ''];
    if (!route) throw new Error('there is no such path');
    if (!(Number(request.headers['content-length']) <= 32 * MOST_TOKENS)) {
      throw new Error(`a request must state its length, and ask for at most ${MOST_TOKENS} tokens`);
    }
    response.end(await route(await buffer(request)));
  } catch (error) {
    response
      .writeHead(400, { 'content-type': 'text/plain' })
      .end(/** @type {Error} */ (error).message);
  }
});

server.listen(Number(process.argv[2] ?? 7465), '127.0.0.1', () => {
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  console.log(`http://127.0.0.1:${port}`);
});
