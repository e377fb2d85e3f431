// Copying bytes into and out of the package's own memory.
import { lengthOf, view } from '../arguments.js';
import { type Length, Slot } from '../generated/abi.js';
import type { Bytes } from '../types.js';

const SHORT = 128;

export const NOTHING: Uint8Array = /* @__PURE__ */ new Uint8Array(0);

/**
 * An array for a secret. It gets an explicit buffer, since the garbage collector would otherwise
 * move a small array and leave the old copy unwiped.
 */
export function secretBytes(length: number): Bytes {
  return new Uint8Array(new ArrayBuffer(length));
}

/** A scratch buffer, or bytes that are on their way to one. */
export class Slots {
  bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  /**
   * Copies exactly `length` bytes, the length that was checked: another thread can grow a shared
   * array at any time. A view of a short array would make V8 allocate a buffer for it.
   */
  write(slot: number, bytes: Uint8Array, length: number, start = 0): void {
    const own = this.bytes;
    if (length > SHORT) {
      own.set(view(bytes, start, length), slot);
      return;
    }
    let i = 0;
    // Four at a time take half as long.
    for (; i + 4 <= length; i += 4) {
      own[slot + i] = bytes[start + i] as number;
      own[slot + i + 1] = bytes[start + i + 1] as number;
      own[slot + i + 2] = bytes[start + i + 2] as number;
      own[slot + i + 3] = bytes[start + i + 3] as number;
    }
    for (; i < length; i++) own[slot + i] = bytes[start + i] as number;
  }

  /**
   * Like `write` for a whole array, but faster. If the array has grown, this clears all from `at` on
   * and throws, so nothing that is still needed may lie there.
   */
  put(at: number, bytes: Uint8Array, length: number): void {
    this.bytes.set(bytes, at);
    if (lengthOf.call(bytes) === length) return;
    this.bytes.fill(0, at);
    throw new TypeError('an item grew while it was in use');
  }

  /** Like `write`, for an operation that reads the slot's length at this place of `lengths`. */
  writeCounted(slot: number, place: Length, bytes: Uint8Array, length: number): void {
    this.write(slot, bytes, length);
    this.bytes[Slot.lengths + place] = length;
  }

  /** `put`, after a few bytes of the package's own. */
  putMessage(at: number, prefix: Uint8Array, message: Uint8Array, length: number): void {
    this.write(at, prefix, prefix.length);
    this.put(at + prefix.length, message, length);
  }

  /** Faster, for an array that the package made and no other thread can reach. */
  writeOwn(slot: number, bytes: Uint8Array): void {
    this.bytes.set(bytes, slot);
  }

  move(from: number, to: number, length: number): void {
    this.bytes.copyWithin(to, from, from + length);
  }

  clear(slot: number, length: number): void {
    this.bytes.fill(0, slot, slot + length);
  }

  /** Writes a point that no curve accepts. */
  spoil(slot: number, length: number): void {
    this.bytes.fill(0xff, slot, slot + length);
  }

  read(slot: number, length: number): Bytes {
    return this.bytes.slice(slot, slot + length);
  }

  /** Like `read`, into an array that is given. */
  copyOut<T extends Uint8Array>(slot: number, length: number, target: T, start = 0): T {
    target.set(this.bytes.subarray(slot, slot + length), start);
    return target;
  }
}
