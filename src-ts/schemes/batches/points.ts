// The batches whose results are packed points.

import { arrayLength, byteLength, itemLength, requireLength } from '../../arguments.js';
import { readItem, requireDone, temporary } from '../../backend/core.js';
import { Slots } from '../../backend/slots.js';
import { CurveError } from '../../errors.js';
import { Length, Op, Size, Slot, Status } from '../../generated/abi.js';
import type { Bytes, Products } from '../../types.js';
import type { GroupDescription } from '../descriptions.js';
import type { Batch, Results } from './batch.js';

const MAX_DOMAIN_BYTES = 255;

export function domainLength(domain: Uint8Array): number {
  return requireLength(domain, 'domain', 1, MAX_DOMAIN_BYTES);
}

function copyOf(bytes: Uint8Array, length: number): Uint8Array {
  const copy = new Slots(temporary(length));
  copy.write(0, bytes, length);
  return copy.bytes;
}

/** Points end to end, and the indices of the items that have none. */
function packed(total: number, size: number): Results<Products> {
  const points = new Uint8Array(total * size);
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

export function products(
  { withCore, lengths: { scalar, point } }: GroupDescription,
  command: number,
  k: Uint8Array,
  packedPoints: Uint8Array,
): Batch<Products> {
  requireLength(k, 'k', scalar);
  const length = byteLength(packedPoints, 'packedPoints');
  if (length % point !== 0) {
    const message = `packedPoints must be a multiple of ${point} bytes long, got ${length}`;
    throw new CurveError('INVALID_LENGTH', message);
  }

  return {
    kind: { withCore, command, secret: scalar, extra: 0, point, result: point, weight: 1 },
    total: length / point,

    pack(to) {
      const shared = copyOf(k, scalar);
      for (let start = 0; start < length; start += point) {
        const at = to.add(0, 0, shared);
        to.slots.write(at, packedPoints, point, start);
      }
    },

    results: packed(length / point, point),
  };
}

export function hashes(
  { withCore, lengths: { point } }: GroupDescription,
  messages: readonly Uint8Array[],
  domain: Uint8Array,
): Batch<Bytes> {
  const total = arrayLength(messages, 'messages');
  const extra = domainLength(domain);
  const { unpack, discard, get } = packed(total, point);
  const command = Op.hashToGroup;

  return {
    kind: { withCore, command, secret: 0, extra, point: 0, result: point, weight: 1 / 3 },
    total,

    pack(to) {
      const shared = copyOf(domain, extra);
      for (let index = 0; index < total; index++) {
        const message = readItem(messages, index) as Uint8Array;
        const length = itemLength(message, 'messages', index);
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

    results: {
      unpack(outcomes) {
        const { count, from, statusAt } = outcomes;
        for (let i = 0; i < count; i++) requireDone(from.bytes[statusAt + i] as number);
        unpack(outcomes);
      },
      discard,
      get: () => get().points,
    },
  };
}
