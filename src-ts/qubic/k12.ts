import { byteLength, requireOptions, wrongType } from '../arguments.js';
import { type Core, command, requireDone } from '../backend/core.js';
import { NOTHING } from '../backend/slots.js';
import { withCore } from '../curves/fourq.js';
import { CurveError } from '../errors.js';
import { Command, Op, Size, Slot, Variant } from '../generated/abi.js';
import type { Bytes } from '../types.js';

export interface K12Options {
  /** Gives an unrelated hash for each use of the function. */
  customization?: Uint8Array | undefined;
}

function allocate(length: number): Bytes {
  if (typeof length !== 'number') throw wrongType('length', 'a number', length);
  if (!Number.isInteger(length) || length < 0) {
    throw new CurveError('INVALID_LENGTH', `length must be a whole number of bytes, got ${length}`);
  }
  try {
    return new Uint8Array(length);
  } catch (cause) {
    throw new CurveError('INVALID_LENGTH', `length ${length} is too large to allocate`, { cause });
  }
}

function squeeze(core: Core, output: Bytes): Bytes {
  for (let start = 0; start < output.length; start += Size.chunk) {
    const piece = Math.min(output.length - start, Size.chunk);
    requireDone(core.run(Op.xofSqueeze, piece));
    core.copyOut(Slot.chunk, piece, output, start);
  }
  return output;
}

/** Fills `output` with the hash of the first `length` bytes of `message`. */
export function hashInto(core: Core, output: Bytes, message: Uint8Array, length: number): Bytes {
  requireDone(core.stream(Op.xofAbsorb, message, length));
  return squeeze(core, output);
}

/** The number big-endian, with no leading zeros, and then the count of those bytes. */
function lengthEncoding(length: number): Uint8Array {
  const digits: number[] = [];
  for (let rest = length; rest > 0; rest = Math.floor(rest / 256)) digits.unshift(rest % 256);
  return Uint8Array.of(...digits, digits.length);
}

/** `length` bytes of KangarooTwelve (KT128 of RFC 9861). */
export function k12(message: Uint8Array, length: number, options?: K12Options): Bytes {
  requireOptions(options, ['customization']);
  const { customization = NOTHING } = options ?? {};
  const messageLength = byteLength(message, 'message');
  const customLength = byteLength(customization, 'options.customization');
  const output = allocate(length);
  return withCore((core) => {
    if (customLength === 0) return hashInto(core, output, message, messageLength);
    const absorb = command(Op.xofAbsorb, Variant.customized);
    const ending = lengthEncoding(customLength);
    requireDone(core.stream(absorb, message, messageLength, undefined, Command.first));
    requireDone(core.stream(absorb, customization, customLength, undefined, 0));
    requireDone(core.stream(absorb, ending, ending.length, undefined, Command.last));
    return squeeze(core, output);
  });
}
