import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { CLAIMS, VERDICTS } from '../../../bench/claims.js';
import { METHODS, runsOn, STEPS } from '../../../bench/page/plan.js';
import { formatResults, parseResults } from '../../../bench/page/results.js';
import { TYPES } from '../../../bench/page/server.js';
import { traceCanvases, tracePage } from '../../../bench/page/trace.js';
import {
  COMMAND,
  choose,
  eventually,
  exported,
  load,
  press,
  RECORDED,
  tableOf,
  textOf,
  useChromium,
} from './helpers.js';

const open = useChromium();
const folder = mkdtempSync(join(tmpdir(), 'fast-curves-page-'));
const { native } = parseResults(RECORDED);
const NO_WEBCRYPTO = 'crypto.subtle.generateKey = () => Promise.reject(new Error("unsupported"));';

// A plain host: the site is in a subfolder and not isolated, so its timer is coarse.
const host = createServer(async (request, response) => {
  if (request.method === 'POST') return host.emit('export', await text(request)) && response.end();
  const file = join(folder, request.url.split('?')[0]);
  if (!existsSync(file)) return response.writeHead(404).end();
  response.writeHead(200, { 'Content-Type': TYPES[extname(file)] });
  response.end((file.endsWith('worker.js') ? NO_WEBCRYPTO : '') + readFileSync(file, 'utf8'));
});
let url;
beforeAll(async () => {
  execFileSync(process.execPath, [COMMAND, 'build', '--out', join(folder, 'site')]);
  await once(host.listen(0, '127.0.0.1'), 'listening');
  url = `http://127.0.0.1:${host.address().port}/site/index.html?quick`;
});
afterAll(() => {
  host.close();
  rmSync(folder, { recursive: true, maxRetries: 5 });
});

/** Results with one figure, 10 µs at 3 GHz, and any changes. */
function sample(changes = {}, micros = { FourQ: 10 }) {
  const steps = { sign: { gigahertz: 3, spread: 3, micros } };
  return formatResults({ native: { ...native, steps, ...changes } });
}

test('the recorded figures cover every native row', () => {
  for (const { id, rows } of STEPS) {
    const ids = rows.filter((row) => runsOn(row, 'native')).map((row) => row.id);
    expect(Object.keys(native.steps[id].micros)).toEqual(ids);
  }
});

test('it labels the recorded figures, runs when asked, and stops', async () => {
  const page = await open(url);
  const card = await textOf(page, '#machine-native');
  for (const part of ['Recorded figures', native.cpu, native.date.slice(0, 10)])
    expect(card).toContain(part);
  expect(page.workers()).toEqual([]);

  await press(page, 'Run');
  await expect.poll(async () => (await tableOf(page, '#table-exchange')).FourQ[0]).toMatch(/\d/);
  await press(page, 'Stop');
  await expect.poll(() => page.workers()).toEqual([]);
  expect((await tableOf(page, '#table-exchange')).WebCrypto[0]).toBe('unavailable');
  const results = parseResults(await exported(page));
  expect(results.native).toEqual({ ...native, recorded: true });
  expect(results.browser.steps.exchange.micros).toMatchObject({
    WebCrypto: null,
    noble: expect.any(Number),
  });
});

test('a loaded file is shown in both units, and its strings as text', async () => {
  const page = await open(url);
  const markup = '<img src=x><b>bold</b>';
  await load(page, sample({ cpu: markup }), '<img src=x>.json');
  await eventually(page, '#machine-native').toContain(markup);
  expect(await page.locator('img').count()).toBe(0);
  expect(await textOf(page, '#chart-sign .warning')).toContain('busy');
  expect((await tableOf(page, '#table-sign')).FourQ).toEqual(['–', '30,000', '–', '–', '10.0']);
  await choose(page, 'µs');
  expect((await tableOf(page, '#table-sign')).FourQ).toEqual(['–', '10.0', '–', '–', '30,000']);
});

test('every claim is shown with its verdict, and the page says what those mean', async () => {
  const page = await open(url);
  const expectVerdicts = async (steps) => {
    for (const { id } of steps) {
      const cells = Object.values(await tableOf(page, `#chart-${id}`)).map((row) => row[2]);
      expect(cells.length, id).toBeGreaterThan(0);
      for (const cell of cells) expect(cell).toMatch(new RegExp(Object.keys(VERDICTS).join('|')));
    }
  };
  await expectVerdicts([{ id: 'exchange' }]);
  await choose(page, 'The papers’ methods');
  await expectVerdicts(METHODS);
  for (const meaning of Object.values(VERDICTS)) {
    expect(await textOf(page, '#verdicts')).toContain(meaning);
  }

  await choose(page, 'Linear');
  const ratios = { [CLAIMS.at(-1).id]: [0.98, 0.99, 0.995] };
  await load(page, sample({ steps: { e331: { gigahertz: 3, spread: 3, micros: {}, ratios } } }));
  await expect
    .poll(async () => Object.values(await tableOf(page, '#chart-e331')))
    .toEqual([['14% less', '–', '1%\u00a0less smaller than claimed']]);
});

test('a file replaces only the sides that it has, and recorded figures keep their label', async () => {
  const page = await open(url);
  const withRecorded = await exported(page);
  await load(page, formatResults({ browser: { ...native, cpu: 'of the browser' } }));
  await load(page, sample({ cpu: 'of the addon' }), 'native.json');
  await eventually(page, '#machine-native').toContain('From native.json');
  expect(await textOf(page, '#machine-browser')).toContain('of the browser');
  await load(page, withRecorded);
  await eventually(page, '#machine-native').toContain('not from this machine');
});

// Playwright drives only its own build of Firefox, so a script in the page does that. The timer there
// has steps of a whole millisecond.
const DRIVER = `
  const find = (id) => document.getElementById(id);
  URL.createObjectURL = (body) => (fetch('/', { method: 'POST', body }), '#');
  new MutationObserver(() => {
    if (/^(Finished|Stopped|$)/.test(find('status').textContent)) find('export').click();
  }).observe(find('status'), { childList: true });
  find('run').click();`;

test('Firefox measures every figure, and its export loads', async () => {
  const page = readFileSync(join(folder, 'site/index.html'), 'utf8');
  const driven = page.replace('</head>', '<script type="module" src="driver.js"></script></head>');
  writeFileSync(join(folder, 'site/driven.html'), driven);
  writeFileSync(join(folder, 'site/driver.js'), DRIVER);
  const profile = mkdtempSync(join(folder, 'profile-'));
  writeFileSync(join(profile, 'user.js'), 'user_pref("network.dns.disabled", true);');
  const flags = ['--headless', '--no-remote', '--profile', profile, url.replace('index', 'driven')];
  const options = { env: { ...process.env, HOME: profile }, detached: true, stdio: 'ignore' };
  const firefox = spawn(process.env.FIREFOX ?? 'firefox-esr', flags, options);
  await once(firefox, 'spawn');
  onTestFinished(() => process.kill(-firefox.pid, 'SIGKILL') && once(firefox, 'exit'));

  const { browser } = parseResults((await once(host, 'export'))[0]);
  expect(browser.engine).toContain('Firefox');
  expect(Object.keys(browser.steps)).toEqual(STEPS.map(({ id }) => id));
  const figures = Object.values(browser.steps).flatMap(({ micros }) => Object.entries(micros));
  expect(figures.filter(([id, micros]) => !(micros > 0) && id !== 'WebCrypto')).toEqual([]);
});

test('a bad file is refused with its fault, and changes nothing', async () => {
  const page = await open(url);
  for (const [text, fault] of [
    ['{"format":', 'it is not JSON'],
    ['null', 'format must be'],
    [formatResults({}), 'neither browser nor native'],
    [formatResults({ browser: [] }), 'browser must be an object'],
    [sample({ cpu: 7 }), 'native.cpu must be a text'],
    [sample({ date: 'today' }), 'native.date must be an ISO date'],
    [sample({ steps: { sign: { gigahertz: 0 } } }), 'native.steps.sign.gigahertz must be'],
    [sample({}, { FourQ: '10' }), 'native.steps.sign.micros.FourQ must be a number'],
    [sample({}, { FourQ: -1 }), 'native.steps.sign.micros.FourQ must be a number'],
    [sample({}, { '<b>P-256</b>': 1 }), 'unknown entry "<b>P-256</b>"'],
    [
      sample({ steps: { e331: { ...native.steps.e331, ratios: { [CLAIMS[0].id]: [2, 1, 3] } } } }),
      'rising order',
    ],
    [sample().padEnd(2 ** 20 + 1), 'larger than 1 MiB'],
  ]) {
    await load(page, text);
    await eventually(page, '#problems').toContain(fault);
  }
  expect(parseResults(await exported(page))).toEqual({ native: { ...native, recorded: true } });
});

test('both views fit a phone', async () => {
  const page = await open(url, { viewport: { width: 360, height: 740 }, colorScheme: 'dark' });
  for (const view of ['Operations', 'The papers’ methods']) {
    await choose(page, view);
    const overflowing = await page.$$eval(
      'html, .scroll',
      (nodes) => nodes.filter((node) => node.scrollWidth > node.clientWidth).length,
    );
    expect(overflowing).toBe(0);
  }
});

test('the charts draw their figures, and the screenshot copies them', async () => {
  const page = await open('about:blank');
  await page.addInitScript(traceCanvases);
  await page.goto(url);
  await load(page, sample());
  await eventually(page, '#status').toContain('Loaded');
  const svg = await page.evaluate(tracePage, '#chart-sign');
  expect(svg).toContain('>Wasm against native</text>');
  expect(svg).toContain('>30k</text>');
  expect(svg.match(/<path [^>]*fill="#d9690b"/g)).toHaveLength(1);
});
