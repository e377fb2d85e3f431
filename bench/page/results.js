// The results as JSON: what the page exports and loads, and what is recorded.
import { CLAIMS } from '../claims.js';
import { SIDES, STEPS } from './plan.js';

/**
 * @typedef {object} Figures
 * @property {number} gigahertz The clock rate during this step.
 * @property {number} spread The worst row's median run over its fastest: near 1 when all is idle.
 * @property {Record<string, number | null>} micros By row; null for a peer that is unavailable.
 * @property {Record<string, import('../claims.js').Interval>} [ratios] By claim.
 */
/**
 * @typedef {object} Machine
 * @property {string} cpu
 * @property {string} engine
 * @property {string} kernel
 * @property {string} date
 * @property {number} timerMicros The timer's step.
 * @property {boolean} quick Whether this was a short run, whose figures are rough.
 * @property {boolean} [recorded] Whether it came with the static site, from another machine.
 */
/** @typedef {Machine & { steps: Record<string, Figures> }} Side */
/** @typedef {Partial<Record<import('./plan.js').SideName, Side>>} Results */

const FORMAT = 'fast-curves benchmark 1';
export const MAX_FILE_BYTES = 1 << 20;

/** @param {Results} results */
export const formatResults = ({ browser, native }) =>
  `${JSON.stringify({ format: FORMAT, browser, native }, null, 2)}\n`;

/** @type {Record<string, [what: string, test: (value: any) => boolean]>} */
const KINDS = {
  object: ['an object', (value) => typeof value === 'object' && !!value && !Array.isArray(value)],
  text: [
    'a text of up to 200 characters',
    (value) => typeof value === 'string' && value.length <= 200,
  ],
  date: ['an ISO date', (value) => typeof value === 'string' && new Date(value).toJSON() === value],
  flag: ['true or false', (value) => typeof value === 'boolean'],
  interval: [
    'three numbers in rising order',
    (value) =>
      Array.isArray(value) &&
      value.length === 3 &&
      value.every((each, i) => Number.isFinite(each) && each >= (value[i - 1] ?? 0)),
  ],
  rate: [
    'a number from 0.001 to 100',
    (value) => typeof value === 'number' && value >= 0.001 && value <= 100,
  ],
  amount: [
    'a number from 0 to 10⁹',
    (value) => typeof value === 'number' && value >= 0 && value <= 1e9,
  ],
};

/** @type {(value: any, path: string, kind: string) => any} */
function checked(value, path, kind) {
  const [what, test] = KINDS[kind];
  if (!test(value)) throw new Error(`${path} must be ${what}`);
  return value;
}

/**
 * Reads each entry of an object whose keys must be ids of the plan.
 * @template {{ id: string }} Known
 * @template T
 * @param {unknown} object
 * @param {string} path
 * @param {Known[]} known
 * @param {(value: any, path: string, item: Known) => T} read
 */
function readEntries(object, path, known, read) {
  const entries = Object.entries(checked(object, path, 'object')).map(([key, value]) => {
    const item = known.find(({ id }) => id === key);
    if (!item) throw new Error(`${path} has the unknown entry "${key.slice(0, 60)}"`);
    return /** @type {[string, T]} */ ([key, read(value, `${path}.${key}`, item)]);
  });
  return Object.fromEntries(entries);
}

/** @type {(figures: any, path: string, step: import('./plan.js').Step) => Figures} */
const readFigures = (figures, path, { rows }) => ({
  gigahertz: checked(checked(figures, path, 'object').gigahertz, `${path}.gigahertz`, 'rate'),
  spread: checked(figures.spread, `${path}.spread`, 'amount'),
  micros: readEntries(figures.micros, `${path}.micros`, rows, (micros, place) =>
    micros === null ? null : checked(micros, place, 'amount'),
  ),
  ratios: readEntries(figures.ratios ?? {}, `${path}.ratios`, CLAIMS, (interval, place) =>
    checked(interval, place, 'interval'),
  ),
});

/** @type {(side: any, path: string) => Side} */
function readSide(side, path) {
  checked(side, path, 'object');
  /** @type {(key: string, kind: string) => any} */
  const field = (key, kind) => checked(side[key], `${path}.${key}`, kind);
  return {
    cpu: field('cpu', 'text'),
    engine: field('engine', 'text'),
    kernel: field('kernel', 'text'),
    date: field('date', 'date'),
    timerMicros: field('timerMicros', 'amount'),
    quick: field('quick', 'flag'),
    steps: readEntries(side.steps, `${path}.steps`, STEPS, readFigures),
    ...(side.recorded !== undefined && { recorded: field('recorded', 'flag') }),
  };
}

/**
 * Throws an error that names the first fault.
 * @param {string} text
 * @returns {Results}
 */
export function parseResults(text) {
  let json;
  try {
    json = JSON.parse(text);
  } catch (cause) {
    throw new Error('it is not JSON', { cause });
  }
  if (json?.format !== FORMAT) throw new Error(`format must be "${FORMAT}"`);
  const present = SIDES.filter((name) => json[name] !== undefined);
  if (present.length === 0) throw new Error('it has neither browser nor native figures');
  return Object.fromEntries(present.map((name) => [name, readSide(json[name], name)]));
}
