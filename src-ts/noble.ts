/**
 * This package's groups for the protocols of @noble/curves, such as `createFROST` and `createOPRF`.
 * Those hold scalars as `bigint`, **whose arithmetic is not constant-time and which cannot be wiped**.
 */
import type { CurvePoint, CurvePointCons } from '@noble/curves/abstract/curve.js';
import { Field } from '@noble/curves/abstract/modular.js';
import { wrongType } from './arguments.js';
import { CurveError } from './errors.js';
import { bytesToHex, hexToBytes } from './hex.js';
import type { Bytes, Group, Point } from './types.js';

/** An element of a group of prime order. It has no affine coordinates. */
export interface NoblePoint extends CurvePoint<bigint, NoblePoint> {
  toBytes(): Bytes;
}

function noCoordinates(): never {
  throw new TypeError("a group's elements have no affine coordinates: use toBytes and fromBytes");
}

/**
 * @example
 * const frost = createFROST({ name: 'my-app FourQ v1', Point: noblePoint(group), hash: sha512 });
 */
export function noblePoint(group: Group): CurvePointCons<NoblePoint> {
  if (typeof group?.Point !== 'function') throw wrongType('group', "a curve's group", group);
  const isLE = group.reduceScalar(Uint8Array.of(1))[0] === 1;
  const Fn = Field(group.order, { isLE, BITS: 8 * group.lengths.scalar });

  class Element implements NoblePoint {
    static readonly BASE = new Element(group.Point.BASE);
    static readonly ZERO = new Element(group.Point.ZERO);
    static readonly Fn = Fn;
    /** noble asks for a field of coordinates, though its protocols on groups use none. */
    static readonly Fp = Fn;
    static readonly fromAffine = noCoordinates;

    static fromBytes(bytes: Uint8Array): Element {
      return new Element(group.Point.fromBytes(bytes));
    }

    static fromHex(hex: string): Element {
      return Element.fromBytes(hexToBytes(hex));
    }

    static #inner(other: NoblePoint): Point {
      if (other instanceof Element) return other.#point;
      throw wrongType('other', 'a point of the same noblePoint', other);
    }

    readonly #point: Point;

    constructor(point: Point) {
      this.#point = point;
    }

    get x(): bigint {
      return noCoordinates();
    }

    get y(): bigint {
      return noCoordinates();
    }

    toAffine(): never {
      return noCoordinates();
    }

    add(other: NoblePoint): Element {
      // noble's sums start from ZERO, and its buckets are full of it.
      if (this === Element.ZERO && other instanceof Element) return other;
      if (other === Element.ZERO) return this;
      return new Element(this.#point.add(Element.#inner(other)));
    }

    subtract(other: NoblePoint): Element {
      return new Element(this.#point.subtract(Element.#inner(other)));
    }

    double(): Element {
      return this.add(this);
    }

    negate(): Element {
      return new Element(this.#point.negate());
    }

    equals(other: NoblePoint): boolean {
      return this.#point.equals(Element.#inner(other));
    }

    /** As in noble, 0 is refused here and taken by `multiplyUnsafe`. */
    multiply(scalar: bigint): Element {
      if (scalar === 0n) throw new CurveError('INVALID_SCALAR', 'scalar is 0');
      return this.multiplyUnsafe(scalar);
    }

    multiplyUnsafe(scalar: bigint): Element {
      if (typeof scalar !== 'bigint') throw wrongType('scalar', 'a bigint', scalar);
      if (!Fn.isValid(scalar)) {
        throw new CurveError(
          'INVALID_SCALAR',
          'scalar is negative, or not below the order of the group',
        );
      }
      const k = Fn.toBytes(scalar);
      try {
        return new Element(this.#point.multiply(k));
      } finally {
        k.fill(0);
      }
    }

    precompute(): Element {
      this.#point.precompute();
      return this;
    }

    is0(): boolean {
      return this.#point.is0();
    }

    // A point was checked to lie in the group when it was decoded.
    assertValidity(): void {}

    isTorsionFree(): boolean {
      return true;
    }

    isSmallOrder(): boolean {
      return this.is0();
    }

    clearCofactor(): Element {
      return this;
    }

    toBytes(): Bytes {
      return this.#point.toBytes();
    }

    toHex(): string {
      return bytesToHex(this.toBytes());
    }
  }

  return Element;
}
