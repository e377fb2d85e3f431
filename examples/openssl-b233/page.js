// `openssl dgst -verify` for B-233, a curve that WebCrypto lacks.
import { ecdsa, keys } from 'fast-curves/b233';

const [form] = document.forms;
const [verdict] = form.getElementsByTagName('output');

/** Counts the changes and the checks, so that only the latest check gives its verdict. */
let turn = 0;

/**
 * Reads a field's file, and names that file in any error.
 * @type {<T>(name: string, parse: (bytes: Uint8Array) => T) => Promise<T>}
 */
async function read(name, parse) {
  const input = /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
  const [file] = /** @type {FileList} */ (input.files);
  const bytes = await file.arrayBuffer().catch((cause) => {
    // Browsers refuse a file that was edited after it was chosen, and ignore the same choice twice.
    if (input.files?.[0] === file) input.value = '';
    throw new Error(`${file.name} has changed or moved. Choose it again.`, { cause });
  });
  try {
    return parse(new Uint8Array(bytes));
  } catch (cause) {
    throw new Error(`${file.name}: ${/** @type {Error} */ (cause).message}`, { cause });
  }
}

async function verify() {
  const hash = /** @type {import('fast-curves/b233').EcdsaOptions['hash']} */ (
    new FormData(form).get('hash')
  );
  const [signature, message, publicKey] = await Promise.all([
    read('signature', (bytes) => bytes),
    read('message', (bytes) => bytes),
    read('key', keys.importPublicKey),
  ]);
  return ecdsa.verify(signature, message, publicKey, { hash, format: 'der' });
}

form.addEventListener('change', () => {
  turn++;
  verdict.value = '';
});

form.addEventListener('submit', async (event) => {
  event.preventDefault();
  const own = ++turn;
  verdict.value = '';
  const text = await verify().then(
    (valid) => (valid ? 'The signature is valid.' : 'The signature is NOT valid.'),
    (error) => `Failed: ${error.message}`,
  );
  if (own === turn) verdict.value = text;
});
