// How a batch is compared with single calls, which the other files compare with the models.

import { CurveError } from 'fast-curves';
import { beforeAll, expect, test } from 'vitest';
import { expectTypeError, range, readable, resize, sample } from './support.js';

const GROUP = 16;
const CHUNK = 8192;

/** Prime to the size of a group, so that an item moves from lane to lane. */
export const POOL = 7;

export const cycle = (pool, index) => pool[index % pool.length];
export const listOf = (length, make) => Array.from({ length }, (_, i) => make(i));
export const bytesOf = (cases) => cases.map(({ bytes }) => bytes);
export const isSlow = ({ stride = 1 }) => stride > 1;

export function nullForBadItem(error) {
  if (error instanceof CurveError && error.code !== 'INVALID_SECRET_KEY') return null;
  throw error;
}

/** What a single call gives, or null where it refuses an item. */
export function orNull(call) {
  try {
    return call();
  } catch (error) {
    return nullForBadItem(error);
  }
}

/** Named lists of items. On a slow curve the long ones are mostly bad items, which cost little. */
function arrangements(good, odd, slow) {
  const goodOnes = (length) => listOf(length, (i) => cycle(good, i));
  const mixed = (length, isGood) => listOf(length, (i) => cycle(isGood(i) ? good : odd, i));
  const sizes = slow ? [0, 1, 3, 17] : [0, 1, ...range(3, 9), 15, 16, 17, 33, 127, 129, 257];
  const atEdge = (i) => i % (2 * GROUP) === 0 || i % (2 * GROUP) === 2 * GROUP - 1;
  const lanes = slow ? [0, GROUP - 1] : range(0, GROUP - 1);
  const oneInEach = (isGood) =>
    mixed(GROUP * lanes.length, (i) => (i % GROUP === lanes[Math.floor(i / GROUP)]) === isGood);
  return {
    ...Object.fromEntries(sizes.map((size) => [`${size} items`, goodOnes(size)])),
    'one odd item in each lane': oneInEach(false),
    'one good item in each lane': oneInEach(true),
    'every odd item': odd.flatMap((item, i) => (slow ? [item] : [item, cycle(good, i)])),
    'a group of odd items, then good ones': mixed(GROUP + 2, (i) => i >= GROUP),
    'several chunks': mixed(slow ? 161 : 513, slow ? atEdge : (i) => i % 5 !== 0),
  };
}

/**
 * @typedef {object} Subject
 * @property {() => { good: unknown[], odd: unknown[] }} items Odd ones are bad, or take a rare path.
 * @property {(item: unknown) => unknown} single
 * @property {(items: unknown[]) => unknown[]} batch
 * @property {(items: unknown[]) => Promise<unknown[]>} job
 * @property {(item: unknown) => Promise<unknown>} [one] The single async call, if there is one.
 * @property {boolean} [brief] Whether a few arrangements will do, as for one more option.
 */
export function declareAgreement(description, /** @type {Subject} */ subject) {
  const { items, single, batch, job, one, brief } = subject;
  const answers = new Map();
  let lists;

  function expectAnswers(list, actual, label) {
    const expected = list.map((item) => answers.get(item));
    expect(actual.map(readable), label).toEqual(expected);
  }

  beforeAll(() => {
    const { good, odd } = items();
    for (const item of [...good, ...odd]) answers.set(item, readable(single(item)));
    expect(good.map((item) => Boolean(answers.get(item)))).not.toContain(false);
    const all = arrangements(good, odd, isSlow(description));
    lists = { ...(brief ? {} : all), 'all items': [...good, ...odd] };
  });

  test('a batch gives what the single calls give', () => {
    for (const [label, list] of Object.entries(lists)) expectAnswers(list, batch(list), label);
  });

  test('so does a job', async () => {
    const list = lists['several chunks'] ?? lists['all items'];
    expectAnswers(list, await job(list));
    expect(await job([])).toEqual([]);
  });

  if (!one) return;

  test('and so do single async calls, alone and together', async () => {
    for (const list of [lists['all items'].slice(0, 1), lists['all items']]) {
      expectAnswers(list, await Promise.all(list.map(one)));
    }
  });
}

/** `call` takes a good item's place in a list of five. */
export function expectItemTypeErrors(call, good, name) {
  const detached = good.slice();
  structuredClone(detached.buffer, { transfer: [detached.buffer] });
  for (const wrong of [undefined, null, 'text', [...good], new Uint16Array(good), detached]) {
    expect(expectTypeError(() => call(wrong), 'must|detached').message).toContain(name);
  }
}

export function expectArrayTypeErrors(call, name) {
  for (const wrong of [undefined, null, 'text', new Uint8Array(32), new Set(), { length: 0 }]) {
    expectTypeError(() => call(wrong), name);
  }
}

export const withFourth = (good, fourth) => [good, good, good, fourth, good];

export const wrongLengthsOf = (bytes) =>
  [0, bytes.length - 1, bytes.length + 1, 9000].map((length) => resize(bytes, length));

/** Public keys alternate between the forms that the scheme writes. */
export function keyPairs(scheme, description) {
  return sample(description.secretKeys, POOL).map((secretKey, i) => ({
    secretKey,
    publicKey: scheme.getPublicKey(secretKey, i % 2 === 0),
  }));
}

/** Lengths at which a message, with a prefix or without, just fits some chunks and just does not. */
export const EDGE_LENGTHS = [
  4000,
  ...[CHUNK, 2 * CHUNK].flatMap((edge) => range(edge - 2, edge + 1)),
  30_000,
];
