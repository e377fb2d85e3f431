// The client. The address's fragment, which browsers do not send, names the server's key.
import { bytesToHex, hexToBytes } from 'fast-curves';
import { schnorr } from 'fast-curves/fourq';
import { concat } from './channel.js';
import { initiate } from './protocol.js';

const [form] = document.forms;
const [fields] = form.getElementsByTagName('fieldset');
const [log] = document.getElementsByTagName('ul');
const again = /** @type {HTMLButtonElement} */ (document.getElementById('again'));

/** @param {string} textContent */
const show = (textContent) =>
  log.append(Object.assign(document.createElement('li'), { textContent }));

/** @type {(connection: string, body: import('./channel.js').Bytes) => Promise<import('./channel.js').Bytes>} */
async function post(connection, body) {
  const response = await fetch(connection, { method: 'POST', body }).catch((cause) => {
    throw new Error('the server does not answer; is it still running?', { cause });
  });
  if (!response.ok) throw new Error('the server refused a message');
  return new Uint8Array(await response.arrayBuffer());
}

/** @param {Error} error */
function fail(error) {
  show(`Failed: ${error.message}`);
  again.hidden = false;
}

function serverKey() {
  const text = location.hash.slice(1);
  if (/^[\da-f]{64}$/i.test(text)) return hexToBytes(text);
  throw new Error("the address lacks the server's key; open the whole one that the server printed");
}

async function connect() {
  again.hidden = true;
  const expected = serverKey();
  const ask = post.bind(null, `/${crypto.randomUUID()}`);
  const identity = schnorr.signer(schnorr.keygen().secretKey);
  show(`This page's key is ${bytesToHex(identity.publicKey)}`);
  const { proof, session } = await initiate(identity, expected, ask);

  /** @param {import('./channel.js').Bytes} message */
  async function send(message) {
    show(new TextDecoder().decode(await session.open(await ask(message))));
    fields.disabled = false;
    form.querySelector('input')?.focus();
  }

  form.onsubmit = (event) => {
    event.preventDefault();
    const text = String(new FormData(form).get('message'));
    // Messages are numbered, so they go one at a time, and none follows a failure.
    fields.disabled = true;
    session.seal(concat(text)).then(send).catch(fail);
  };
  await send(proof);
}

again.onclick = () => connect().catch(fail);
// A browser does not load the page anew when only the fragment changes.
addEventListener('hashchange', () => location.reload());
connect().catch(fail);
