// Private copies of the arguments of an oblivious PRF, a column of them at a time.
import { arrayLength, byteLength, quietLength, requireLength, wrongType } from '../../arguments.js';
import { readItem } from '../../backend/core.js';
import { Slots } from '../../backend/slots.js';
import { CurveError } from '../../errors.js';
import type { Allocate, Messages } from '../batches/points.js';

/** Of an element, and of a scalar. */
export const SIZE = 32;

/** The protocol writes a length, and an item's index, in two bytes. */
export const MOST = 65535;

/** Says what an error calls the value at an index. */
export type Namer = (index: number) => string;

/** Where a call's values come from: its own arguments, arrays of them, or an array of items. */
export interface Source {
  readonly total: number;
  /** What an error calls all of them. */
  readonly name: string;
  read(field: string, index: number): Uint8Array;
  namer(field: string): Namer;
}

export function alone(fields: Record<string, Uint8Array>): Source {
  return {
    total: 1,
    name: '',
    read: (field) => fields[field] as Uint8Array,
    namer: (field) => () => field,
  };
}

export function listed(list: readonly Uint8Array[], name: string): Source {
  return {
    total: arrayLength(list, name),
    name,
    read: (_, index) => readItem(list, index) as Uint8Array,
    namer: () => (index) => `${name}[${index}]`,
  };
}

export function itemized(items: readonly object[]): Source {
  return {
    total: arrayLength(items, 'items'),
    name: 'items',
    read(field, index) {
      const item = readItem(items, index) as Record<string, Uint8Array>;
      if (typeof item === 'object' && item !== null) return readItem(item, field) as Uint8Array;
      throw wrongType(`items[${index}]`, 'an object', item);
    },
    namer: (field) => (index) => `items[${index}].${field}`,
  };
}

/** Elements or scalars, end to end. */
export interface Column {
  readonly total: number;
  readonly bytes: Uint8Array;
  readonly nameOf: Namer;
}

/** With `isLenient`, a value of another length becomes one that is no element. */
export function columnOf(source: Source, field: string, keep: Allocate, isLenient = false): Column {
  const { total } = source;
  const nameOf = source.namer(field);
  const slots = new Slots(keep(total * SIZE));
  for (let index = 0; index < total; index++) {
    const value = source.read(field, index);
    if (quietLength(value) === SIZE) {
      slots.write(index * SIZE, value, SIZE);
    } else if (isLenient) {
      byteLength(value, nameOf(index));
      slots.spoil(index * SIZE, SIZE);
    } else {
      slots.write(index * SIZE, value, requireLength(value, nameOf(index), SIZE));
    }
  }
  return { total, bytes: slots.bytes, nameOf };
}

export interface Inputs extends Messages {
  readonly longest: number;
}

export function inputsOf(source: Source, keep: Allocate): Inputs {
  const { total } = source;
  const nameOf = source.namer('input');
  const ends = [0];
  let slots = new Slots(keep(0));
  let longest = 0;
  for (let index = 0, used = 0; index < total; index++) {
    const input = source.read('input', index);
    let length = quietLength(input);
    if (length === 0 || length > MOST) length = requireLength(input, nameOf(index), 0, MOST);
    if (used + length > slots.bytes.length) {
      // The first input is a guess at the others, so that equal ones need one array.
      const room = Math.max(2 * used + length, Math.min(length, 2 * SIZE) * total);
      slots = new Slots(slots.copyOut(0, used, keep(room)));
    }
    slots.write(used, input, length);
    used += length;
    ends.push(used);
    longest = Math.max(longest, length);
  }
  return { total, longest, at: (index) => slots.bytes.subarray(ends[index], ends[index + 1]) };
}

/** For a call under one proof. */
export function requireProvable({ total, name }: Source): void {
  if (total >= 1 && total <= MOST) return;
  throw new CurveError('INVALID_LENGTH', `${name} must have 1 to ${MOST} items, got ${total}`);
}
