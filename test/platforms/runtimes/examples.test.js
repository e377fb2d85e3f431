// The examples, by the commands of their READMEs, on the installed package.
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { hex, unhex } from '../../api/contract/support.js';
import * as qubic from '../../model/qubic.js';
import fourq from '../../vectors/fourq.json' with { type: 'json' };
import { newPage } from './support/browser.js';
import { appWithExamples } from './support/examples.js';
import { blocksOf } from './support/markdown.js';
import { json, need, output, start, writeFiles } from './support/project.js';

const cwd = appWithExamples();

const shell = (commands) => output(['sh', '-ec', commands], { cwd });

const commandsOf = (example) =>
  blocksOf(`examples/${example}/README.md`).map(({ code }) => code.replace('npm run build\n', ''));

const serve = (example) =>
  start(['sh', '-c', `exec ${commandsOf(example).at(-1)}`], /http:\S+/, { cwd });

describe('the handshake', () => {
  const line = (page, i) => page.locator('li').nth(i).textContent();
  const send = async (page, text) => {
    await page.getByLabel('Message').fill(text);
    await page.getByRole('button', { name: 'Send' }).click();
  };

  test('joins a page and the server, and no text or identity travels in the clear', async (context) => {
    const [address, page] = await Promise.all([serve('handshake'), newPage(context)]);
    const sent = [];
    page.on('request', (request) => sent.push(request.postDataBuffer() ?? Buffer.alloc(0)));
    await page.goto(address);
    const [key] = (await line(page, 0)).match(/[0-9a-f]{64}/);
    expect(await line(page, 1)).toBe(`Welcome, ${key}`);
    for (const [i, text] of ['attack at dawn', 'zwölf Äpfel'].entries()) {
      await send(page, text);
      expect(await line(page, 2 + i)).toBe(`The server read: ${text}`);
    }
    const wire = Buffer.concat(sent);
    expect(wire.length).toBeGreaterThan(200);
    expect([wire.includes('attack'), wire.includes(key, 'hex')]).toEqual([false, false]);
  });

  test("fails when the address names another server's key", async (context) => {
    const [address, page] = await Promise.all([serve('handshake'), newPage(context)]);
    await page.goto(address.replace(/#.*/, `#${fourq.schnorrq[0].publicKey}`));
    expect(await line(page, 1)).toBe('Failed: this is another server');
  });

  test('names a missing key, and goes on once the address has it', async (context) => {
    const [address, page] = await Promise.all([serve('handshake'), newPage(context)]);
    await page.goto(address.replace(/#.*/, ''));
    expect(await line(page, 0)).toMatch("lacks the server's key; open the whole one");
    await page.evaluate((whole) => location.assign(whole), address);
    await page.getByText('Welcome').waitFor();
  });

  test('names a failed request, and connects again', async (context) => {
    const [address, page] = await Promise.all([serve('handshake'), newPage(context)]);
    await page.goto(address);
    await line(page, 1);
    await page.route('**', (route) => route.abort(), { times: 1 });
    await send(page, 'lost');
    expect(await line(page, 2)).toMatch('Failed: the server does not answer');
    await page.getByRole('button', { name: 'Connect again' }).click();
    await send(page, 'found');
    expect(await line(page, 5)).toBe('The server read: found');
  });

  test('refuses impostors, and messages that are altered, replayed or reflected', async () => {
    const notAuthentic = 'a message is not authentic';
    expect(await json([process.execPath, 'handshake-faults.js'], { cwd })).toEqual({
      none: 'accepted',
      'a swapped hello': notAuthentic,
      'an altered reply': notAuthentic,
      'a false server': 'the server did not prove its identity',
      'a false client': 'the client did not prove its identity',
      'a reflected proof': notAuthentic,
      'a proof from another handshake': notAuthentic,
      'a proof given twice': 'this handshake is over',
      'replayed data': notAuthentic,
      'reordered data': notAuthentic,
      'reflected data': notAuthentic,
    });
  });
});

describe('the Qubic transaction', () => {
  const [source, destination] = fourq.qubic;
  const signedByModel = (body) =>
    body + hex(qubic.schnorr.sign(qubic.k12(unhex(body), 32), unhex(source.subseed)));
  const sign = (fields) =>
    shell(`echo ${source.seed} | node examples/qubic/sign.js ${fields.join(' ')}`);

  test("has Qubic's layout, and the model's signature", async () => {
    const { stdout } = await shell(commandsOf('qubic')[0]);
    const fields = ['e803000000000000', '002d3101', '0000', '0000'];
    const header = [source.publicKey, destination.publicKey, ...fields].join('');
    const signed = signedByModel(header);
    const id = qubic.getIdentity(qubic.k12(unhex(signed), 32)).toLowerCase();
    expect(stdout).toBe(
      `source       ${source.identity}\ntransaction  ${signed}\nid           ${id}\n`,
    );
  });

  test.for([
    ['checksum', [`${destination.identity.slice(0, -1)}A`, 1, 1]],
    ['amount must be', [destination.identity, 10n ** 15n + 1n, 1]],
    ['tick must be', [destination.identity, 1, 2 ** 32]],
    ['usage', [destination.identity, 1.5, 1]],
  ])('is refused with "%s"', async ([words, fields]) => {
    await expect(sign(fields)).rejects.toThrow(words);
  });
});

test("the B-233 page gives its verdict on OpenSSL's files", async (context) => {
  need('openssl', context);
  await shell(commandsOf('openssl-b233')[0]);
  writeFiles(cwd, { 'altered.txt': 'Pay Bob nine coins.\n' });
  const [address, page] = await Promise.all([serve('openssl-b233'), newPage(context)]);
  await page.goto(address);

  async function verdict(key, message, hash) {
    for (const [name, file] of Object.entries({ key, message, signature: 'signature.der' })) {
      await page.locator(`[name=${name}]`).setInputFiles(join(cwd, file));
    }
    await page.locator('select').selectOption(hash);
    await page.getByText('Verify', { exact: true }).click();
    return page.locator('output:not(:empty)').textContent();
  }

  expect(await verdict('public.pem', 'message.txt', 'sha256')).toBe('The signature is valid.');
  expect(await verdict('public.pem', 'altered.txt', 'sha256')).toMatch('NOT valid');
  expect(await verdict('public.pem', 'message.txt', 'sha512')).toMatch('NOT valid');
  expect(await verdict('secret.pem', 'message.txt', 'sha256')).toMatch(
    /secret.pem: .*not a public key/,
  );

  const output = page.locator('output');
  const press = () => page.getByText('Verify', { exact: true }).click();
  await verdict('public.pem', 'altered.txt', 'sha256');
  await new Promise((resolve) => setTimeout(resolve, 1100)); // for a new time of modification
  appendFileSync(join(cwd, 'altered.txt'), 'And one more.\n');
  await press();
  await expect
    .poll(() => output.textContent())
    .toMatch('altered.txt has changed or moved. Choose it again');

  // The files are held back until another has been chosen.
  await verdict('public.pem', 'message.txt', 'sha256');
  await page.evaluate(() => {
    const { arrayBuffer } = Blob.prototype;
    const gate = new Promise((resolve) => document.addEventListener('change', resolve));
    window.reads = [];
    Blob.prototype.arrayBuffer = function () {
      window.reads.push(gate.then(() => arrayBuffer.call(this)));
      return window.reads.at(-1);
    };
  });
  await press();
  await page.locator('[name=message]').setInputFiles(join(cwd, 'altered.txt'));
  await page.evaluate(() =>
    Promise.all(window.reads).then(() => new Promise((end) => setTimeout(end))),
  );
  expect(await output.textContent()).toBe('');
});

test.for(['handshake', 'openssl-b233'])('the page of %s fits a phone', async (example, context) => {
  const phone = { viewport: { width: 360, height: 740 }, isMobile: true };
  const [address, page] = await Promise.all([serve(example), newPage(context, phone)]);
  await page.goto(address);
  if (example === 'handshake') await page.getByText('Welcome').waitFor();
  expect(await page.evaluate('[innerWidth, document.documentElement.scrollWidth]')).toEqual([
    360, 360,
  ]);
});
