// For each entry point, what it must answer. `is(label, actual, expected)` takes bytes as hex.
import vectors from './vectors.js';

const { fourq, gls254, ted127, nist, e331, 'hash-to-group': hashed } = vectors;

/** Enough for several vector lanes, and on the slower curves for two threads. */
const BATCH = 40;

const repeated = (list) => Array.from({ length: BATCH }, (_, i) => list[i % list.length]);
const compressed = (key) => key.compressed ?? key;

export function casesOf({ hexToBytes: bytes, bytesToHex, CurveError }, is) {
  function refusal(call) {
    try {
      return call();
    } catch (error) {
      return error instanceof CurveError && error.code;
    }
  }

  async function exchanges(ecdh, list, field = 'sharedSecret') {
    const keysOf = (v) => [bytes(v.secretKey), bytes(compressed(v.peerPublicKey))];
    for (const v of list) {
      is('getPublicKey', ecdh.getPublicKey(bytes(v.secretKey)), compressed(v.publicKey));
      is('getSharedSecret', ecdh.getSharedSecret(...keysOf(v)), v[field]);
    }
    const [a, b] = [ecdh.keygen(), ecdh.keygen()];
    const secret = ecdh.getSharedSecret(a.secretKey, b.publicKey);
    is('keygen', secret, ecdh.getSharedSecret(b.secretKey, a.publicKey));
    const badKey = a.publicKey.map(() => 0xff);
    const code = refusal(() => ecdh.getSharedSecret(a.secretKey, badKey));
    is('a bad key', code, 'INVALID_PUBLIC_KEY');

    const columns = [0, 1].map((i) => repeated(list).map((v) => keysOf(v)[i]));
    const secrets = repeated(list).map((v) => v[field]);
    is('getSharedSecretBatch', ecdh.getSharedSecretBatch(...columns), secrets);
    is('getSharedSecretBatchAsync', await ecdh.getSharedSecretBatchAsync(...columns), secrets);
    const calls = repeated(list).map((v) => ecdh.getSharedSecretAsync(...keysOf(v)));
    is('getSharedSecretAsync', await Promise.all(calls), secrets);
  }

  async function signatures(scheme, good, bad) {
    const itemOf = (v) => ({
      signature: bytes(v.signature),
      message: bytes(v.message),
      publicKey: bytes(v.publicKey),
    });
    for (const v of good)
      is('sign', scheme.sign(bytes(v.message), bytes(v.secretKey)), v.signature);
    const calls = good.map((v) => scheme.signAsync(bytes(v.message), bytes(v.secretKey)));
    const expected = good.map((v) => v.signature);
    is('signAsync', await Promise.all(calls), expected);
    const items = [...good, ...bad].map(itemOf);
    const verdicts = items.map((_, i) => i < good.length);
    const single = items.map((item) => scheme.verify(item.signature, item.message, item.publicKey));
    is('verify', single, verdicts);
    is('verifyBatch', scheme.verifyBatch(items), verdicts);
    is('verifyBatchAsync', await scheme.verifyBatchAsync(items), verdicts);
  }

  function products(group, list, hashes = []) {
    for (const v of list) is('multiply', group.multiply(bytes(v.scalar), bytes(v.point)), v.result);
    for (const v of hashes) {
      is('hashToGroup', group.hashToGroup(bytes(v.message), bytes(v.domain)), v.result);
    }
  }

  async function tokens(voprf) {
    const { secretKey, publicKey } = voprf.generateKeyPair();
    const inputs = repeated([bytes('00'), bytes('0102')]);
    const blinds = await voprf.blindBatchAsync(inputs);
    const { evaluated, proof } = await voprf.blindEvaluateBatchAsync(
      secretKey,
      publicKey,
      blinds.map(({ blinded }) => blinded),
    );
    const items = blinds.map((each, i) => ({ ...each, input: inputs[i], evaluated: evaluated[i] }));
    is(
      'voprf',
      voprf.finalizeBatch(items, publicKey, proof),
      voprf.evaluateBatch(secretKey, inputs),
    );
  }

  const nistCurve = (known, hash) => async (curve) => {
    await exchanges(curve.ecdh, known.ecdh);
    const good = known.ecdsa
      .filter((v) => v.hash === hash)
      .map((v) => ({ ...v, publicKey: v.publicKey.compressed, signature: v.compact }));
    await signatures(curve.ecdsa, good, [{ ...good[0], message: `${good[0].message}00` }]);
    products(curve.group, known.mul);
    const pem = curve.keys.exportPublicKey(bytes(good[0].publicKey));
    is('a key file', curve.keys.importPublicKey(pem), good[0].publicKey);
  };

  return {
    'fast-curves'() {
      is('hex', bytesToHex(bytes('00FF')), '00ff');
    },
    async 'fast-curves/fourq'({ ecdh, ecdhUncompressed, ecdhCircl, schnorr, group, voprf }) {
      await tokens(voprf);
      await exchanges(ecdh, fourq.ecdh);
      await exchanges(ecdhUncompressed, fourq.ecdhUncompressed);
      await exchanges(ecdhCircl, fourq.circl);
      await signatures(schnorr, fourq.schnorrq, fourq.schnorrqReject);
      products(group, fourq.mul, hashed.fourq);
    },
    'fast-curves/qubic'({ deriveKeys, sign }) {
      for (const v of fourq.qubic) {
        const keys = deriveKeys(v.seed);
        is('sign', [keys.identity, sign(bytes(v.digest), keys)], [v.identity, v.signature]);
      }
    },
    async 'fast-curves/gls254'({ ecdh, schnorr, group }) {
      await exchanges(ecdh, gls254.ecdh);
      await signatures(schnorr, gls254.sign, gls254.signReject);
      products(group, gls254.mul, hashed.gls254);
    },
    async 'fast-curves/ted127'({ ecdh, schnorr, group }) {
      await exchanges(ecdh, ted127.ecdh);
      await signatures(schnorr, ted127.sign, ted127.signReject);
      products(group, ted127.mul);
    },
    'fast-curves/b233': nistCurve(nist.b233, 'sha256'),
    'fast-curves/b409': nistCurve(nist.b409, 'sha384'),
    async 'fast-curves/e331'({ ecdh, ecdhXY }) {
      await exchanges(ecdh, e331.ecdh);
      await exchanges(ecdhXY, e331.ecdh, 'sharedSecretXY');
    },
    'fast-curves/methods'({ methods }) {
      for (const { curve, name, run } of methods.filter(({ kind }) => kind === 'variable-base')) {
        const v = { fourq, gls254, ted127, ...nist }[curve].mul.at(-1);
        is(`${curve} ${name}`, run(bytes(v.scalar), bytes(v.point)), v.result);
      }
    },
  };
}
