import { byteLength, wrongType } from '../arguments.js';
import { Op } from '../backend/abi.js';
import { withCore } from '../curves/fourq.js';
import { CurveError } from '../errors.js';
import type { Bytes } from '../types.js';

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

/** `length` bytes of KangarooTwelve (KT128 of RFC 9861), with no customisation string. */
export function k12(message: Uint8Array, length: number): Bytes {
  byteLength(message, 'message');
  const output = allocate(length);
  withCore((core) => {
    core.stream(Op.xofAbsorb, message);
    core.drain(Op.xofSqueeze, output);
  });
  return output;
}
