// Sorts of arguments. A sort has `good(draw)`, and `faults` that each turn a good value into one
// that the call must refuse. A `draw` has the call's `random`, and what its arguments must agree on:
// the `entry` of a pool, the `variant` of the options and the number of `items` in a batch.
import { Random } from './random.js';

export const POOL_SIZE = 64;

/**
 * Keeps values that are too dear to make for each call, such as valid points. They depend on the
 * seed and the epoch alone, so a call is the same whichever calls came before it.
 */
export function pool(make) {
  let kept = { entries: [] };
  return ({ seed, epoch }, entry) => {
    if (kept.seed !== seed || kept.epoch !== epoch) kept = { seed, epoch, entries: [] };
    kept.entries[entry] ??= make(new Random(seed, epoch, entry), entry);
    return kept.entries[entry];
  };
}

export function flipBit(bytes, { random }) {
  const at = random.below(bytes.length);
  return bytes.with(at, bytes[at] ^ (1 << random.below(8)));
}

const NOT_BYTES = [null, undefined, 7, 'abcd', [1, 2], new Uint16Array(16), new ArrayBuffer(32)];

export const wrongType = { 'wrong type': (_, { random }) => random.pick(NOT_BYTES) };

export const wrongLength = {
  'wrong length': (bytes, { random }) => random.bytes(random.pick([0, 1, bytes.length + 1, 300])),
};

export const sized = (good, faults) => ({
  good,
  faults: { ...wrongType, ...wrongLength, ...faults },
});

export const operand = (length) => sized(({ random }) => random.operand(length));

export const filled = (byte) => (bytes) => new Uint8Array(bytes.length).fill(byte);

/** One in 64 is long enough to be streamed. */
export const messageOf = (random) => random.bytes(random.below(random.below(64) ? 200 : 20_000));

export const message = { good: ({ random }) => messageOf(random), faults: wrongType };

export const upTo = (least, most, tooLong = most + 1) => ({
  good: ({ random }) => random.operand(least + random.below(most - least + 1)),
  faults: { ...wrongType, 'wrong length': () => new Uint8Array(tooLong) },
});

export const oneOf = (values, faults = {}) => ({
  good: ({ variant }) => values[variant % values.length],
  faults,
});

export const options = (values = [undefined]) =>
  oneOf(values, { 'unknown option': (good) => ({ ...good, unknown: true }) });

/** Whether a party or signer is destroyed before its use. */
export const isDestroyed = oneOf([false], { 'destroyed key': () => true });

/** Applies `change` until `isWanted` holds, or gives `otherwise` in the end. */
function search(change, isWanted, otherwise) {
  for (let tries = 0; tries < 64; tries++) {
    const bytes = change();
    if (isWanted(bytes)) return bytes;
  }
  return otherwise;
}

/** Points or public keys. Every fourth, where one is found, has an encoding made of runs. */
export function encodings(derive, isValid, faults) {
  const valid = pool((random, entry) => {
    const derived = derive(random);
    const prefix = derived.subarray(0, derived.length % 2);
    const ofRuns = () => Uint8Array.of(...prefix, ...random.runs(derived.length - prefix.length));
    return entry % 4 ? derived : search(ofRuns, isValid, derived);
  });
  const isInvalid = (bytes) => !isValid(bytes);
  return sized((draw) => valid(draw, draw.random.below(POOL_SIZE)), {
    'not canonical': filled(0xff),
    'spoilt point': (bytes, draw) =>
      search(() => flipBit(bytes, draw), isInvalid, filled(0xff)(bytes)),
    ...faults,
  });
}

const mapFaults = (faults, adapt) =>
  Object.fromEntries(Object.entries(faults).map(([name, spoil]) => [name, adapt(spoil)]));

/** A batch. Each fault spoils one item. */
export const many = (sort) => ({
  good: (draw) => Array.from({ length: draw.items }, () => sort.good(draw.forItem())),
  faults: mapFaults(sort.faults, (spoil) => (items, draw) => {
    const at = draw.random.below(items.length);
    return items.with(at, spoil(items[at], draw));
  }),
});

export function record(sorts) {
  const fields = Object.entries(sorts);
  const faults = fields.map(([name, sort]) =>
    mapFaults(sort.faults, (spoil) => (good, draw) => ({
      ...good,
      [name]: spoil(good[name], draw),
    })),
  );
  return {
    good: (draw) => Object.fromEntries(fields.map(([name, sort]) => [name, sort.good(draw)])),
    faults: Object.assign({}, ...faults),
  };
}

/** Points end to end. */
export function packed(sort, length) {
  const spoilOne = (spoil) => (points, draw) => {
    const at = length * draw.random.below(draw.items);
    points.set(spoil(points.subarray(at, at + length), draw), at);
    return points;
  };
  const { 'wrong type': _type, 'wrong length': _length, ...ofPoints } = sort.faults;
  return {
    good(draw) {
      const points = new Uint8Array(length * draw.items);
      for (let at = 0; at < points.length; at += length) points.set(sort.good(draw), at);
      return points;
    },
    faults: {
      ...wrongType,
      'wrong length': (points) => points.subarray(1),
      ...mapFaults(ofPoints, spoilOne),
    },
  };
}
