import { once } from 'node:events';
import { request } from 'node:http';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { runsOn, SIDES, STEPS } from '../../../bench/page/plan.js';
import {
  choose,
  eventually,
  exported,
  load,
  press,
  startServer,
  tableOf,
  textOf,
  useChromium,
} from './helpers.js';

const open = useChromium();
let server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

test('a run gives every figure in turns, and its export loads again', async () => {
  const page = await open('about:blank');
  await page.addInitScript(() => {
    // Counts the requests to either side that overlap another.
    Object.assign(window, { pending: 0, overlaps: 0, turns: 0 });
    const begin = () => {
      window.turns++;
      if (window.pending++ > 0) window.overlaps++;
    };
    const { fetch, Worker } = window;
    window.fetch = (...args) => {
      begin();
      return fetch(...args).finally(() => window.pending--);
    };
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        this.addEventListener('message', () => window.pending--);
      }
      postMessage(message) {
        begin();
        super.postMessage(message);
      }
    };
  });
  await page.goto(`${server.url}?quick`);
  await eventually(page, '#status').toMatch(/^(Finished|Stopped)/);
  expect(await textOf(page, '#problems')).toBe('');
  expect(await page.evaluate('[turns, overlaps, crossOriginIsolated]')).toEqual([
    2 * (STEPS.length + 1),
    0,
    true,
  ]);
  expect(await textOf(page, '#machine-browser')).toMatch(/Chromium.*simd128.*GHz/);
  expect(await textOf(page, '#machine-native')).toContain(`Node ${process.versions.node}`);

  const text = await exported(page);
  const results = JSON.parse(text);
  expect(results.native.kernel).not.toBe('simd128');
  for (const side of SIDES) {
    for (const { id, rows } of STEPS) {
      const wanted = rows
        .filter((row) => runsOn(row, side))
        .map((row) => [row.id, expect.any(Number)]);
      expect(results[side].steps[id].micros).toEqual(Object.fromEntries(wanted));
    }
  }

  // A run that is stopped at once replaces nothing.
  await page.locator('#run').evaluate(async (button) => {
    button.click();
    const status = document.getElementById('status');
    while (!/^1 of/.test(status.textContent)) await new Promise((resolve) => setTimeout(resolve));
    button.click();
  });
  expect(await exported(page)).toBe(text);

  const shown = await tableOf(page, '#table-exchange');
  await page.reload();
  await load(page, text);
  await eventually(page, '#status').toBe('Loaded results.json.');
  expect(await tableOf(page, '#table-exchange')).toEqual(shown);
  expect(await exported(page)).toBe(text);

  await choose(page, 'The papers’ methods');
  expect(await textOf(page, '#chart-ted127')).toContain('Table 4: Intel Core i7-2600');
  expect((await tableOf(page, '#table-ted127'))['GLV-SAC in dimension 4'][2]).toBe('92,000');
});

test('without the addon it says why and shows recorded figures; without Node, it says so', async () => {
  const bare = await startServer(['--no-addons']);
  onTestFinished(bare.stop);
  const page = await open(`${bare.url}?quick`);
  await eventually(page, '#problems').toMatch(/Node process.*addon/);
  await eventually(page, '#machine-native').toContain('Recorded figures');
  await press(page, 'Stop');
  bare.stop();
  await press(page, 'Run');
  await eventually(page, '#problems').toContain('does not answer');
});

async function statusOf(method, path, headers) {
  const sent = request(new URL(path, server.url), { method, headers }).end();
  const [response] = await once(sent, 'response');
  return response.resume().statusCode;
}

test('only the page itself can have the addon measured', async () => {
  const { origin, hostname } = new URL(server.url);
  expect(hostname).toBe('127.0.0.1');
  expect(await statusOf('POST', '/native/', { origin })).toBe(200);
  expect(await statusOf('POST', '/native/sign', {})).toBe(403);
  expect(await statusOf('POST', '/native/sign', { origin: 'http://other.test' })).toBe(403);
  expect(await statusOf('POST', '/native/sign', { origin: 'http://127.0.0.1:1' })).toBe(403);
  expect(
    await statusOf('POST', '/native/sign', { host: 'other.test', origin: 'http://other.test' }),
  ).toBe(403);
  expect(await statusOf('GET', '/', { host: 'localhost.other.test' })).toBe(403);
  expect(await statusOf('GET', '/native/sign', { origin })).toBe(405);
  expect(await statusOf('POST', '/native/nothing', { origin })).toBe(404);
  expect(await statusOf('GET', '/server.js', {})).toBe(404);
});
