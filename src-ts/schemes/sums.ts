// Sums of products, for public scalars and points. See native/protocol/sum_vartime.h.
import { type Core, command, requireDone, temporary } from '../backend/core.js';
import { Slots } from '../backend/slots.js';
import { Command, Op, Size, Slot, Status } from '../generated/abi.js';
import type { Bytes } from '../types.js';
import { type Batch, listOf } from './batches/batch.js';
import { type Program, run, type Steps } from './batches/steps.js';
import { coordinatesLength, type GroupDescription } from './descriptions.js';
import { requireOk } from './refusals.js';

export interface Terms {
  total: number;
  scalars: Uint8Array;
  points: Uint8Array;
  /** What an error calls a point. */
  nameOf(index: number): string;
}

/** About how many multiplications a term of a job is worth, and the microseconds of a job's block. */
const TERM_WEIGHT = 0.7;
const BLOCK_COST = 4000;

const halfTerm = ({ lengths }: GroupDescription): number => (lengths.point <= 32 ? 32 : 64);

const mostTerms = (group: GroupDescription): number => Size.chunk / (2 * halfTerm(group));

const commandFor = (total: number): number =>
  command(Op.sumOfProductsVartime, 31 - Math.clz32(total || 1));

/** Writes the chunk of up to `most` terms from `start` on, and gives its length. */
function writeChunk(
  to: Slots,
  at: number,
  group: GroupDescription,
  { total, scalars, points }: Terms,
  start: number,
  most: number,
): number {
  const { scalar, point } = group.lengths;
  const count = Math.min(most, total - start);
  const half = count * halfTerm(group);
  to.write(at, scalars, count * scalar, start * scalar);
  to.write(at + half, points, count * point, start * point);
  return 2 * half;
}

function encodeResult(core: Core, group: GroupDescription): Bytes {
  core.move(Slot.result, Slot.point, coordinatesLength(group));
  requireDone(core.run(Op.fromCoordinates));
  return core.read(Slot.result, group.lengths.point);
}

/** On this thread, where all the terms share one set of buckets. */
export function sumVartimeOn(core: Core, group: GroupDescription, terms: Terms): Bytes {
  const most = mostTerms(group);
  core.reserve(Slot.chunk + Size.chunk);
  let start = 0;
  do {
    const length = writeChunk(core, Slot.chunk, group, terms, start, most);
    const ends =
      (start === 0 ? Command.first : 0) | (start + most >= terms.total ? Command.last : 0);
    const status = core.run(commandFor(terms.total) | ends, length);
    if (status !== Status.ok) {
      requireOk(status, 'INVALID_POINT', terms.nameOf(start + (core.bytes[Slot.result] as number)));
    }
    start += most;
  } while (start < terms.total);
  return encodeResult(core, group);
}

/** A thread keeps no buckets from one piece to the next, so a job sums blocks of one chunk each. */
function blocks(group: GroupDescription, terms: Terms, most: number): Batch<Bytes[]> {
  const result = coordinatesLength(group);
  const total = Math.ceil(terms.total / most);
  const kind = {
    withCore: group.withCore,
    command: commandFor(Math.min(most, terms.total)),
    ...{ secret: 0, extra: 0, point: 0, result },
    weight: Math.min(most, terms.total) * TERM_WEIGHT,
  };
  return {
    kind,
    total,
    pack(to) {
      const chunk = new Slots(temporary(2 * halfTerm(group) * Math.min(most, terms.total)));
      for (let block = 0; block < total; block++) {
        const length = writeChunk(chunk, 0, group, terms, block * most, most);
        const message = chunk.bytes.subarray(0, length);
        to.addAlone(length, (core) => core.stream(kind.command, message, length));
      }
    },
    // Blocks end in any order, so a refusal is kept as its status and index until all have.
    results: listOf(kind, total, (status, from, at) =>
      status === Status.ok
        ? from.read(at, result)
        : Uint8Array.of(status, from.bytes[at] as number),
    ),
  };
}

/** It is one batch. */
export function* sumVartime(steps: Steps, group: GroupDescription, terms: Terms): Program<Bytes> {
  if (!steps.isAsync) return steps.call((core) => sumVartimeOn(core, group, terms));
  const cost = steps.call((core) => core.pace.cost * TERM_WEIGHT);
  const most = Math.min(mostTerms(group), Math.ceil(BLOCK_COST / cost));
  const sums = yield* run(blocks(group, terms, most));
  return steps.call((core) => {
    // The sum of no terms is the neutral.
    requireDone(core.run(commandFor(0) | Command.first | Command.last));
    for (const [block, sum] of sums.entries()) {
      if (sum.length === 2) {
        requireOk(
          sum[0] as number,
          'INVALID_POINT',
          terms.nameOf(block * most + (sum[1] as number)),
        );
      }
      core.move(Slot.result, Slot.point, sum.length);
      core.writeOwn(Slot.extra, sum);
      requireDone(core.run(Op.coordinatesAdd));
    }
    return encodeResult(core, group);
  });
}
