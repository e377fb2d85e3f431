// The batches of a group, whose arguments and results lie end to end.

import { byteLength, lengthOf, requireLength } from '../../arguments.js';
import { requireDone, temporary } from '../../backend/core.js';
import { Slots } from '../../backend/slots.js';
import { CurveError } from '../../errors.js';
import { Length, Op, Size, Slot, Status } from '../../generated/abi.js';
import type { Bytes, Products } from '../../types.js';
import type { GroupDescription } from '../descriptions.js';
import type { Batch, Kind, Results } from './batch.js';

const MAX_DOMAIN_BYTES = 255;

/** Gives the memory for a result. */
export type Allocate = (length: number) => Bytes;

const fresh: Allocate = (length) => new Uint8Array(length);

export function domainLength(domain: Uint8Array): number {
  return requireLength(domain, 'domain', 1, MAX_DOMAIN_BYTES);
}

/** How many things of `size` bytes lie end to end in `bytes`. */
export function countOf(bytes: Uint8Array, name: string, size: number): number {
  const length = byteLength(bytes, name);
  if (length % size === 0) return length / size;
  const message = `${name} must be a multiple of ${size} bytes long, got ${length}`;
  throw new CurveError('INVALID_LENGTH', message);
}

function copyOf(bytes: Uint8Array, length: number): Uint8Array {
  const copy = new Slots(temporary(length));
  copy.write(0, bytes, length);
  return copy.bytes;
}

/** Results end to end, and the indices of the items that have none. */
function packed(total: number, size: number, allocate: Allocate): Results<Products> {
  const points = allocate(total * size);
  const invalid: number[] = [];
  return {
    unpack({ index, count, from, statusAt, resultAt }) {
      from.copyOut(resultAt, count * size, points, index * size);
      for (let i = index; i < index + count; i++) {
        if (from.bytes[statusAt + i - index] === Status.ok) continue;
        points.fill(0xff, i * size, (i + 1) * size);
        invalid.push(i);
      }
    },
    discard: (start, end) => points.fill(0, start * size, end * size),
    get: () => ({ points, invalid: invalid.sort((a, b) => a - b) }),
  };
}

/** Results end to end. `check` throws unless an item's status is ok. */
function allPacked(
  total: number,
  size: number,
  allocate: Allocate,
  check: (status: number, index: number) => void = requireDone,
): Results<Bytes> {
  const { unpack, discard, get } = packed(total, size, allocate);
  return {
    unpack(outcomes) {
      const { index, count, from, statusAt } = outcomes;
      for (let i = 0; i < count; i++) check(from.bytes[statusAt + i] as number, index + i);
      unpack(outcomes);
    },
    discard,
    get: () => get().points,
  };
}

/** `k` is one scalar, or one for each point. */
export function products(
  { withCore, lengths: { scalar, point } }: GroupDescription,
  command: number,
  k: Uint8Array,
  packedPoints: Uint8Array,
  allocate = fresh,
): Batch<Products> {
  const length = byteLength(k, 'k');
  const total = countOf(packedPoints, 'packedPoints', point);
  if (length !== scalar && length !== total * scalar) {
    const message = `k must have ${scalar} bytes, or as many for each of the ${total} points, got ${length}`;
    throw new CurveError('INVALID_LENGTH', message);
  }

  return {
    kind: { withCore, command, secret: scalar, extra: 0, point, result: point, weight: 1 },
    total,

    pack(to) {
      const shared = length === scalar ? copyOf(k, scalar) : undefined;
      for (let index = 0; index < total; index++) {
        const at = to.add(0, 0, shared);
        if (!shared) to.slots.write(at - scalar, k, scalar, index * scalar);
        to.slots.write(at, packedPoints, point, index * point);
      }
    },

    results: packed(total, point, allocate),
  };
}

/** An operation on each of the numbers in `packedScalars`, which have `secret` bytes. */
export function onScalars(
  { withCore }: GroupDescription,
  shape: Pick<Kind, 'command' | 'secret' | 'result' | 'weight'>,
  packedScalars: Uint8Array,
  allocate = fresh,
  check?: (status: number, index: number) => void,
): Batch<Bytes> {
  const { secret, result } = shape;
  const total = countOf(packedScalars, 'packedScalars', secret);
  return {
    kind: { withCore, extra: 0, point: 0, ...shape },
    total,
    pack(to) {
      for (let index = 0; index < total; index++) {
        const at = to.add(0, 0);
        to.slots.write(at - secret, packedScalars, secret, index * secret);
      }
    },
    results: allPacked(total, result, allocate, check),
  };
}

/** The messages of a batch. `at` checks one, which is copied before the next is asked for. */
export interface Messages {
  total: number;
  at(index: number): Uint8Array;
}

/** `command` is one of the family `hashing`. A plain digest has no domain. */
export function hashes(
  { withCore, lengths }: GroupDescription,
  command: number,
  { total, at: messageAt }: Messages,
  domain: Uint8Array | undefined,
  allocate = fresh,
): Batch<Bytes> {
  const extra = command === Op.digest ? 0 : domainLength(domain as Uint8Array);
  const isPoint = command === Op.hashToGroup;
  const result = isPoint ? lengths.point : extra ? lengths.scalar : Size.digest;

  return {
    kind: {
      withCore,
      command,
      secret: 0,
      extra,
      point: 0,
      result,
      weight: isPoint ? 1 / 3 : 1 / 8,
    },
    total,

    pack(to) {
      const shared = copyOf(domain as Uint8Array, extra);
      for (let index = 0; index < total; index++) {
        const message = messageAt(index);
        const length = lengthOf.call(message);
        if (length <= Size.chunk) {
          const at = to.add(0, length, shared);
          to.slots.put(at, message, length);
        } else {
          to.addAlone(length, (core) => {
            core.writeCounted(Slot.extra, Length.extra, shared, extra);
            return core.stream(command, message, length);
          });
        }
      }
    },

    results: allPacked(total, result, allocate),
  };
}
