// What the browser examples share: a server on loopback for a folder's index.html and page.js.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

/** Keys in hex must wrap on a phone. */
const STYLE = `body { font: 1rem/1.5 system-ui; max-width: 40rem; margin: 1rem; overflow-wrap: anywhere }
  input, select, button { font: inherit; max-width: 100% } fieldset { min-width: 0 }`;

/**
 * Listens on a free port, and gives the page's address.
 * @param {string} script the URL of a file in the example's folder
 * @param {import('node:http').RequestListener} [other] answers every other request
 */
export async function servePage(script, other = (_, response) => response.writeHead(404).end()) {
  const entryPoints = [fileURLToPath(new URL('page.js', script))];
  const [bundle] = buildSync({
    entryPoints,
    bundle: true,
    format: 'esm',
    write: false,
  }).outputFiles;
  const files = new Map([
    ['/', ['text/html', readFileSync(new URL('index.html', script), 'utf8')]],
    ['/page.js', ['text/javascript', bundle.text]],
    ['/style.css', ['text/css', STYLE]],
  ]);
  const server = createServer((request, response) => {
    const [type, text] = files.get(request.url ?? '') ?? [];
    if (!type) return other(request, response);
    response.writeHead(200, { 'Content-Type': type, 'Content-Security-Policy': POLICY }).end(text);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  return `http://127.0.0.1:${port}/`;
}
