// The page: its state, its controls, and a run.
import { VERDICTS } from '../../claims.js';
import { METHODS, OPERATIONS, SIDES, STEPS } from '../plan.js';
import recorded from '../recorded.json' with { type: 'json' };
import { formatResults, MAX_FILE_BYTES, parseResults } from '../results.js';
import { machineCard, stepCards } from './cards.js';
import { element, find } from './dom.js';
import { openBrowser, openNative } from './sides.js';

/** @import { SideName, Step } from '../plan.js' */
/** @import { Measurer } from './sides.js' */

const VIEWS = { operations: OPERATIONS, methods: METHODS };
const PLACES = { browser: 'in this browser', native: 'in the Node process' };
/** Time for the page to be painted before the next turn starts. */
const SETTLE_MS = 40;

const live = document.body.dataset.native === 'live';
const quick = new URLSearchParams(location.search).has('quick');
const cards = Object.fromEntries(STEPS.map((step) => [step.id, stepCards(step)]));
/** @type {HTMLProgressElement} */
const progress = find('#progress');
/** @type {HTMLInputElement} */
const fileInput = find('#file');

/** @type {import('../results.js').Results} */
const results = {};
/** @type {Partial<Record<SideName, string>>} */
const origins = {};
/** @type {AbortController | undefined} */
let running;

/** @type {(name: SideName, side: import('../results.js').Side | undefined, origin?: string) => void} */
function setSide(name, side, origin) {
  results[name] = side;
  origins[name] = origin;
}

const useRecorded = () =>
  setSide('native', { .../** @type {any} */ (recorded.native), recorded: true });

/**
 * Earlier figures stay until each is replaced, unless they are from a file or another machine.
 * @type {(name: SideName, machine: Measurer['machine'], step: Step, figures: import('../results.js').Figures) => void}
 */
function addFigures(name, machine, step, figures) {
  const origin = `Measured ${PLACES[name]}`;
  const isOwn = origins[name] === origin;
  const steps = { ...(isOwn && results[name]?.steps), [step.id]: figures };
  setSide(name, { ...machine, steps }, origin);
  draw(isOwn ? [step] : STEPS);
}

/** @returns {import('./chart.js').Options & { view: keyof typeof VIEWS }} */
const options = () => /** @type {any} */ (Object.fromEntries(new FormData(find('#options'))));

/** @param {Step[]} changed */
function draw(changed = STEPS) {
  const { view, ...chartOptions } = options();
  for (const name of Object.keys(VIEWS)) find(`#${name}`).hidden = name !== view;
  find('#machines').replaceChildren(
    ...SIDES.map((name) => machineCard(name, results[name], origins[name])),
  );
  find('#export').toggleAttribute('disabled', !results.browser && !results.native);
  for (const step of VIEWS[view]) {
    if (changed.includes(step)) cards[step.id].draw(results, chartOptions);
  }
}

/** @param {string} text */
const say = (text) => find('#status').replaceChildren(text);

/** @type {(what: string, error: unknown) => void} */
function complain(what, error) {
  const text = `${what}: ${/** @type {Error} */ (error).message}`;
  find('#problems').append(element('p', { className: 'problem' }, text));
}

/**
 * A side that cannot run leaves the other to go on alone.
 * @param {AbortSignal} signal
 */
async function openSides(signal) {
  /** @type {Map<SideName, Measurer>} */
  const sides = new Map();
  /** @type {(name: SideName, opening: Promise<Measurer>) => Promise<void>} */
  async function open(name, opening) {
    try {
      sides.set(name, await opening);
    } catch (error) {
      signal.throwIfAborted();
      complain(`Nothing can be measured ${PLACES[name]}`, error);
    }
  }
  // Node comes first: it answers only once it has finished the step of a run that was stopped.
  if (live) await open('native', openNative(quick, signal));
  if (!sides.has('native') && !results.native) useRecorded();
  await open('browser', openBrowser(quick, signal, sides.get('native')?.machine.cpu));
  return sides;
}

/** @param {AbortSignal} signal */
async function measureAll(signal) {
  const start = performance.now();
  const sides = await openSides(signal);
  if (sides.size === 0) return say('');
  draw();
  progress.max = STEPS.length * sides.size;
  for (const left = new Set(STEPS); left.size > 0; ) {
    // The view in sight is filled first.
    const step = VIEWS[options().view].find((own) => left.has(own)) ?? [...left][0];
    left.delete(step);
    for (const [name, { machine, measure }] of sides) {
      const turns = sides.size > 1 ? ', while the other side waits' : '';
      say(`${STEPS.length - left.size} of ${STEPS.length}: ${step.title} ${PLACES[name]}${turns}.`);
      await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
      const figures = await measure(step);
      signal.throwIfAborted();
      progress.value++;
      addFigures(name, machine, step, figures);
    }
  }
  const seconds = Math.round((performance.now() - start) / 1000);
  say(`Finished in ${seconds} s.${sides.size > 1 ? ' The browser and Node took turns.' : ''}`);
}

/** @param {AbortController | undefined} controller of the run that starts; none ends the run */
function setRunning(controller) {
  running?.abort();
  running = controller;
  progress.hidden = !running;
  progress.value = 0;
  find('#run').textContent = running ? 'Stop' : 'Run';
}

async function run() {
  const controller = new AbortController();
  setRunning(controller);
  find('#problems').replaceChildren();
  say('Starting.');
  try {
    await measureAll(controller.signal);
  } catch (error) {
    if (controller.signal.aborted) return;
    say('Stopped.');
    complain('The run failed', error);
  }
  setRunning(undefined);
  draw();
}

function stop() {
  setRunning(undefined);
  say('Stopped. The figures so far are kept.');
  draw();
}

/** @param {File} file */
async function load(file) {
  find('#problems').replaceChildren();
  try {
    if (file.size > MAX_FILE_BYTES) throw new Error('it is larger than 1 MiB');
    const loaded = parseResults(await file.text());
    setRunning(undefined);
    for (const name of SIDES) {
      if (loaded[name]) setSide(name, loaded[name], `From ${file.name}, measured`);
    }
    say(`Loaded ${file.name}.`);
    draw();
  } catch (error) {
    complain(`${file.name} was not loaded`, error);
  }
}

function save() {
  const href = URL.createObjectURL(
    new Blob([formatResults(results)], { type: 'application/json' }),
  );
  element('a', { href, download: 'fast-curves-benchmark.json' }).click();
  URL.revokeObjectURL(href);
}

for (const [name, steps] of Object.entries(VIEWS)) {
  find(`#${name} .charts`).append(...steps.map(({ id }) => cards[id].chart));
  find(`#${name} .tables`).append(...steps.map(({ id }) => cards[id].table));
}
for (const [name, meaning] of Object.entries(VERDICTS)) {
  find('#verdicts').append(
    element('p', {}, element('b', {}, `${name[0].toUpperCase()}${name.slice(1)}. `), meaning),
  );
}
find('#run').onclick = () => (running ? stop() : run());
find('#export').onclick = save;
find('#load').onclick = () => fileInput.click();
fileInput.onchange = () => {
  const file = fileInput.files?.[0];
  if (file) load(file);
  fileInput.value = ''; // or choosing the same file again would do nothing
};
find('#options').onchange = () => draw();
matchMedia('(prefers-color-scheme: dark)').onchange = () => draw();

// A visitor to a static site has not asked for a minute of work.
if (live) run();
else {
  useRecorded();
  say('Press Run to measure this browser, which takes about a minute.');
}
draw();
