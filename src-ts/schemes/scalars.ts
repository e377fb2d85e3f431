// A group's calls on scalars.
import { byteLength, requireCount, requireLength } from '../arguments.js';
import { requireDone, temporary } from '../backend/core.js';
import { Length, Op, Slot } from '../generated/abi.js';
import type { Bytes, Scalars } from '../types.js';
import type { Batch } from './batches/batch.js';
import { type Allocate, onScalars } from './batches/points.js';
import { runBatch, runBatchOn } from './batches/run.js';
import type { GroupDescription } from './descriptions.js';
import { fillRandom } from './random.js';
import { requireOk } from './refusals.js';

const MAX_REDUCE_BYTES = 128;
const MOST_RANDOM_SCALARS = 2 ** 24;

/** The share of a multiplication that an operation on scalars is worth in a batch. */
const WEIGHT = 1 / 16;

/** Gives a test of whether the scalar at `at` is below the order. It has no branch on the scalar. */
export function rangeTest({
  order,
  lengths: { scalar },
  isBigEndian,
}: GroupDescription): (bytes: Uint8Array, at: number) => boolean {
  const digits = Array.from({ length: scalar }, (_, i) => Number((order >> BigInt(8 * i)) & 0xffn));
  return (bytes, at) => {
    let borrow = 0;
    for (let i = 0; i < scalar; i++) {
      const byte = bytes[at + (isBigEndian ? scalar - 1 - i : i)] as number;
      borrow = (byte - (digits[i] as number) + borrow) >> 8;
    }
    return borrow !== 0;
  };
}

/** Reducing twice as many random bytes leaves no bias that counts, and gives 0 once in 2^232 at most. */
export function randomScalars(
  group: GroupDescription,
  count: number,
  keep: Allocate,
  allocate?: Allocate,
): Batch<Bytes> {
  const { scalar } = group.lengths;
  const wide = keep(2 * scalar * count);
  fillRandom(wide);
  const shape = { command: Op.scalarReduce, secret: 2 * scalar, result: scalar, weight: WEIGHT };
  return onScalars(group, shape, wide, allocate);
}

/** `nameOf` says what an error calls a zero. */
export function inverses(
  group: GroupDescription,
  packedScalars: Uint8Array,
  nameOf: (index: number) => string,
  allocate?: Allocate,
): Batch<Bytes> {
  const { scalar } = group.lengths;
  const shape = { command: Op.scalarInvert, secret: scalar, result: scalar, weight: WEIGHT };
  return onScalars(group, shape, packedScalars, allocate, (status, index) => {
    if (status) requireOk(status, 'INVALID_SCALAR', nameOf(index));
  });
}

export function scalarCalls(group: GroupDescription): Scalars {
  const { withCore, lengths } = group;
  const zero = new Uint8Array(lengths.scalar);
  let isInRange: ReturnType<typeof rangeTest> | undefined;

  function combine(op: number, a: Uint8Array, b: Uint8Array, second = 'b'): Bytes {
    return withCore((core) => {
      core.write(Slot.secret, a, requireLength(a, 'a', lengths.scalar));
      core.write(Slot.extra, b, requireLength(b, second, lengths.scalar));
      const status = core.run(op);
      if (op === Op.scalarInvert) requireOk(status, 'INVALID_SCALAR', 'a');
      requireDone(status);
      return core.read(Slot.result, lengths.scalar);
    });
  }

  function reduceScalar(bytes: Uint8Array): Bytes {
    const length = requireLength(bytes, 'bytes', 0, MAX_REDUCE_BYTES);
    return withCore((core) => {
      core.writeCounted(Slot.secret, Length.secret, bytes, length);
      requireDone(core.run(Op.scalarReduce));
      return core.read(Slot.result, lengths.scalar);
    });
  }

  return {
    randomScalar() {
      for (;;) {
        const wide = new Uint8Array(2 * lengths.scalar);
        fillRandom(wide);
        const scalar = reduceScalar(wide);
        wide.fill(0);
        if (scalar.reduce((any, byte) => any | byte) !== 0) return scalar;
      }
    },

    randomScalars(count) {
      requireCount(count, MOST_RANDOM_SCALARS);
      return withCore((core) => runBatchOn(core, randomScalars(group, count, temporary)));
    },

    isValidScalar(bytes) {
      isInRange ??= rangeTest(group);
      return byteLength(bytes, 'bytes') === lengths.scalar && isInRange(bytes, 0);
    },

    reduceScalar,
    addScalars: (a, b) => combine(Op.scalarAdd, a, b),
    subtractScalars: (a, b) => combine(Op.scalarSubtract, a, b),
    negateScalar: (a) => combine(Op.scalarSubtract, zero, a, 'a'),
    multiplyScalars: (a, b) => combine(Op.scalarMultiply, a, b),
    invertScalar: (a) => combine(Op.scalarInvert, a, zero),
    invertScalars: (packedScalars) =>
      runBatch(inverses(group, packedScalars, (index) => `packedScalars[${index}]`)),
  };
}
