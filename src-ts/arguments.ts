// Every check of an argument's type and length.
import { CurveError } from './errors.js';

/** A built-in getter of typed arrays. It works across realms, and no subclass can override it. */
function intrinsic<T>(name: PropertyKey): (this: unknown) => T {
  const prototype: object = Object.getPrototypeOf(Uint8Array.prototype);
  return Object.getOwnPropertyDescriptor(prototype, name)?.get as () => T;
}

const kindOf = /* @__PURE__ */ intrinsic<string | undefined>(Symbol.toStringTag);
export const lengthOf = /* @__PURE__ */ intrinsic<number>('length');
const offsetOf = /* @__PURE__ */ intrinsic<number>('byteOffset');
const bufferOf = /* @__PURE__ */ intrinsic<ArrayBufferLike>('buffer');

/** Names the type of a value, never the value. */
export function wrongType(name: string, wanted: string, value: unknown): TypeError {
  // A built-in object's tag is its class, such as ArrayBuffer or Promise. Any may claim to be bytes.
  const tag = Object.prototype.toString.call(value).slice(8, -1);
  const isNamed = typeof value === 'object' && tag !== 'Object' && tag !== 'Uint8Array';
  const found = value === null ? 'null' : (kindOf.call(value) ?? (isNamed ? tag : typeof value));
  const advice = found.endsWith('ArrayBuffer') ? '; wrap it in a Uint8Array' : '';
  return new TypeError(`${name} must be ${wanted}, got ${found}${advice}`);
}

/** The length of a `Uint8Array`. Anything else is a `TypeError`. */
export function byteLength(value: Uint8Array, name: string): number {
  if (kindOf.call(value) !== 'Uint8Array') throw wrongType(name, 'a Uint8Array', value);
  const length = lengthOf.call(value);
  if (length === 0) {
    try {
      Uint8Array.prototype.at.call(value, 0);
    } catch {
      // It would pass for an empty message.
      throw new TypeError(`${name} is detached from its buffer`);
    }
  }
  return length;
}

/** The length of a `Uint8Array`, and 0 for anything else. */
export function quietLength(value: Uint8Array): number {
  return kindOf.call(value) === 'Uint8Array' ? lengthOf.call(value) : 0;
}

/** `byteLength` of `array[index]`, or of a field of that. The name is built only for an error. */
export function itemLength(value: Uint8Array, array: string, index: number, field = ''): number {
  return quietLength(value) || byteLength(value, `${array}[${index}]${field && `.${field}`}`);
}

export function arrayLength(value: readonly unknown[], name: string): number {
  if (!Array.isArray(value)) throw wrongType(name, 'an array', value);
  return value.length >>> 0; // a proxy can answer anything
}

/** For an array that is copied some time after its check, when getters of the caller's have run. */
export function requireStill(value: Uint8Array, name: string, length: number): void {
  if (byteLength(value, name) < length) throw new TypeError(`${name} shrank while it was in use`);
}

export function wrongLength(name: string, wanted: string | number, length: number): string {
  return `${name} must be ${wanted} bytes long, got ${length}`;
}

export function requireLength(
  value: Uint8Array,
  name: string,
  least: number,
  most = least,
): number {
  const length = byteLength(value, name);
  if (length < least || length > most) {
    const wanted = least === most ? least : `${least} to ${most}`;
    throw new CurveError('INVALID_LENGTH', wrongLength(name, wanted, length));
  }
  return length;
}

/** Like `subarray`, without running any code of a subclass. */
export function view(bytes: Uint8Array, start: number, length: number): Uint8Array {
  return new Uint8Array(bufferOf.call(bytes), offsetOf.call(bytes) + start, length);
}

export function requireCount(count: number, most: number): void {
  if (typeof count !== 'number') throw wrongType('count', 'a number', count);
  if (Number.isInteger(count) && count >= 0 && count <= most) return;
  throw new CurveError(
    'INVALID_LENGTH',
    `count must be a whole number from 0 to ${most}, got ${count}`,
  );
}

export function requireString(value: string, name: string): void {
  if (typeof value !== 'string') throw wrongType(name, 'a string', value);
}

export function requireOptionsObject(options: object): void {
  if (typeof options !== 'object' || !options || Array.isArray(options) || kindOf.call(options)) {
    throw new CurveError('INVALID_OPTION', wrongType('options', 'an object', options).message);
  }
}

/**
 * Refuses options other than the `known` ones. Getters may run here, so it comes before the checks
 * of byte arguments.
 */
export function requireOptions(options: object | undefined, known: readonly string[] = []): void {
  if (options === undefined) return;
  requireOptionsObject(options);
  for (const [key, value] of Object.entries(options)) {
    if (value !== undefined && !known.includes(key)) {
      throw new CurveError('INVALID_OPTION', `options.${key} is not an option of this call`);
    }
  }
}

export function choiceOption<T extends string>(
  value: T | undefined,
  name: string,
  choices: readonly T[],
): T | undefined {
  if (value === undefined || choices.includes(value)) return value;
  throw new CurveError('INVALID_OPTION', `options.${name} must be one of ${choices.join(', ')}`);
}

export function booleanOption(value: boolean | undefined, name: string): boolean | undefined {
  if (value === undefined || typeof value === 'boolean') return value;
  throw new CurveError('INVALID_OPTION', wrongType(`options.${name}`, 'a boolean', value).message);
}
