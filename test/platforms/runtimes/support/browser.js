// Serves a folder on loopback, and opens addresses in real browsers.
import { EventEmitter, once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { chromium } from 'playwright';
import { onTestFinished, vi } from 'vitest';
import { emptyFolder, freePort, need, start, writeFiles } from './project.js';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript' };

/** So that a browser's own services reach no other host. */
export const CHROMIUM_FLAGS = [
  '--disable-quic',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];
const FIREFOX_PREFERENCES = 'user_pref("network.dns.disabled", true);';

export const pageWith = (script, type = 'module') =>
  `<!doctype html><script type="${type}" src="${script}"></script>`;

/** Every response has `policy`, if any. `posted()` gives the JSON of the next POST. */
export async function serve(folder, policy) {
  const posts = new EventEmitter();
  const server = createServer(async (request, response) => {
    const file = join(folder, new URL(request.url, 'http://127.0.0.1').pathname);
    if (policy) response.setHeader('Content-Security-Policy', policy);
    if (request.method === 'POST') {
      posts.emit('post', JSON.parse(await text(request)));
      response.end();
    } else if (TYPES[extname(file)] && existsSync(file)) {
      response.writeHead(200, { 'Content-Type': TYPES[extname(file)] }).end(readFileSync(file));
    } else {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    posted: async () => (await once(posts, 'post'))[0],
  };
}

/** A page of a Chromium that lasts for the rest of the test. */
export async function newPage(context, options) {
  const executablePath = need('chromium', context);
  const browser = await chromium.launch({ executablePath, args: CHROMIUM_FLAGS });
  onTestFinished(() => browser.close());
  return browser.newPage(options);
}

/** Each opens an address, and settles only if the page or the browser fails. */
export const BROWSERS = {
  async Chromium(address, context) {
    const page = await newPage(context);
    const failure = once(page, 'pageerror');
    await page.goto(address);
    throw (await failure)[0];
  },
  // Playwright drives only its own build of Firefox.
  Firefox(address, context) {
    const profile = writeFiles(emptyFolder(), { 'user.js': FIREFOX_PREFERENCES });
    const flags = ['--headless', '--no-remote', '--profile', profile];
    return start([need('firefox', context), ...flags, address], /(?!)/, { env: { HOME: profile } });
  },
  // Safari's engine, as GTK has it. It needs a display, and its sandbox would need more privileges.
  async WebKit(address, context) {
    const port = await freePort();
    const driver = [need('xvfb', context), '-a', need('webkit', context), `--port=${port}`];
    const env = { HOME: emptyFolder(), WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: '1' };
    const ended = start(driver, /(?!)/, { env });
    async function post(path, body) {
      const options = { method: 'POST', body: JSON.stringify(body) };
      const response = await fetch(`http://127.0.0.1:${port}/session${path}`, options);
      const { value } = await response.json();
      if (!response.ok) throw new Error(value.message);
      return value;
    }
    const { sessionId } = await vi.waitFor(() => post('', { capabilities: {} }), 60_000);
    await post(`/${sessionId}/url`, { url: address });
    return ended;
  },
};

/** What app/post.js reports from a folder's index.html. */
export async function reportFrom(folder, context, { browser = 'Chromium', policy } = {}) {
  const { origin, posted } = await serve(folder, policy);
  return Promise.race([posted(), BROWSERS[browser](`${origin}/index.html`, context)]);
}
