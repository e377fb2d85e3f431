// The tags and lengths of DER. Nothing here looks into the content of a primitive element.
import type { Bytes } from '../types.js';
import { badFile, malformed, truncated } from './refusals.js';

export const INTEGER = 0x02;
export const BIT_STRING = 0x03;
export const OCTET_STRING = 0x04;
export const OID = 0x06;
export const SEQUENCE = 0x30;
export const CONSTRUCTED_0 = 0xa0;
export const CONSTRUCTED_1 = 0xa1;
export const PRIMITIVE_1 = 0x81;

const CONSTRUCTED = 0x20;
const LONG_TAG = 0x1f;
const LONG_LENGTH = 0x80;

// A key with explicit parameters has 5 levels and about 20 elements. The rest is for attributes.
const MAX_DEPTH = 16;
const MAX_ELEMENTS = 4096;

export interface DerElement {
  readonly tag: number;
  /** A view of the input. */
  readonly content: Uint8Array;
  /** Empty if the element is primitive. */
  readonly children: readonly DerElement[];
}

/** Reads the elements that `bytes` holds one after another. A file may end in a line break. */
export function parseDer(bytes: Uint8Array, isFile: boolean): DerElement[] {
  let count = 0;

  function parseLevel(input: Uint8Array, depth: number): DerElement[] {
    if (depth > MAX_DEPTH) throw badFile(`is nested more than ${MAX_DEPTH} levels deep`);
    const overrun = () =>
      depth === 1
        ? truncated('its DER ends early')
        : malformed('a DER element is longer than the one around it');
    const elements: DerElement[] = [];
    let at = 0;
    const next = (): number => {
      if (at === input.length) throw overrun();
      return input[at++] as number;
    };

    while (at < input.length && !(isFile && depth === 1 && isLineBreak(input.subarray(at)))) {
      if (++count > MAX_ELEMENTS) throw badFile(`has more than ${MAX_ELEMENTS} DER elements`);
      const tag = next();
      if ((tag & LONG_TAG) === LONG_TAG) throw malformed('a DER tag is of no known type');
      let length = next();
      if (length >= LONG_LENGTH) {
        const digits = length - LONG_LENGTH;
        if (digits > 4) throw malformed('a DER length is out of range');
        length = 0;
        for (let i = 0; i < digits; i++) length = length * 256 + next();
        if (lengthOctets(length).length !== 1 + digits || digits === 0) {
          throw malformed('a length is indefinite or padded, which DER forbids');
        }
      }
      if (length > input.length - at) throw overrun();
      const content = input.subarray(at, at + length);
      const children = tag & CONSTRUCTED ? parseLevel(content, depth + 1) : [];
      elements.push({ tag, content, children });
      at += length;
    }
    return elements;
  }

  return parseLevel(bytes, 1);
}

function isLineBreak(rest: Uint8Array): boolean {
  return rest.length <= 2 && rest.every((byte) => byte === 0x0a || byte === 0x0d);
}

/** Reads the one element that `bytes` holds, or if `mayGoOn`, the first. */
export function parseOne(bytes: Uint8Array, mayGoOn = false): DerElement {
  const [element, extra] = parseDer(bytes, false);
  if (!element) throw truncated('its key is empty');
  if (extra && !mayGoOn) throw malformed('other data follows its key');
  return element;
}

/** Takes the fields of a SEQUENCE in order. */
export class Fields {
  readonly #fields: readonly DerElement[];
  readonly #structure: string;
  #at = 0;

  /** `structure` names the SEQUENCE in refusals. */
  constructor(element: DerElement, structure: string) {
    this.#fields = element.children;
    this.#structure = structure;
    if (element.tag !== SEQUENCE) throw this.#unexpected();
  }

  optional(tag: number): DerElement | undefined {
    return this.#fields[this.#at]?.tag === tag ? this.#fields[this.#at++] : undefined;
  }

  required(tag: number): DerElement {
    const field = this.optional(tag);
    if (!field) throw this.#unexpected();
    return field;
  }

  /** The element inside an optional field with an explicit tag. */
  wrapped(tag: number): DerElement | undefined {
    const field = this.optional(tag);
    if (field && field.children.length !== 1) throw this.#unexpected();
    return field?.children[0];
  }

  end(): void {
    if (this.#at !== this.#fields.length) throw this.#unexpected();
  }

  #unexpected(): Error {
    return malformed(`a field of its ${this.#structure} is missing or unexpected`);
  }
}

/** Bytes as they are, or an element as its tag and the parts of its content. */
export type DerNode = Uint8Array | readonly [number, ...DerNode[]];

function lengthOctets(length: number): number[] {
  if (length < LONG_LENGTH) return [length];
  const digits: number[] = [];
  for (let rest = length; rest > 0; rest >>>= 8) digits.unshift(rest & 0xff);
  return [LONG_LENGTH + digits.length, ...digits];
}

function totalLength(pieces: readonly Uint8Array[]): number {
  return pieces.reduce((sum, piece) => sum + piece.length, 0);
}

function piecesOf(node: DerNode): Uint8Array[] {
  if ('buffer' in node) return [node];
  const [tag, ...parts] = node;
  const pieces = parts.flatMap(piecesOf);
  return [Uint8Array.of(tag, ...lengthOctets(totalLength(pieces))), ...pieces];
}

/** Copies each part once, into the result, so that no other buffer needs wiping. */
export function encodeDer(
  node: DerNode,
  allocate = (length: number): Bytes => new Uint8Array(length),
): Bytes {
  const pieces = piecesOf(node);
  const der = allocate(totalLength(pieces));
  let at = 0;
  for (const piece of pieces) {
    der.set(piece, at);
    at += piece.length;
  }
  return der;
}
