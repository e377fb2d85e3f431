// A model's group behind the interface of @noble/curves, so that noble's protocols run on none of the
// package's code.
import { expand_message_xmd } from '@noble/curves/abstract/hash-to-curve.js';
import { Field } from '@noble/curves/abstract/modular.js';
import { createOPRF } from '@noble/curves/abstract/oprf.js';
import { sha512 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { readInteger } from './integers.js';

/** `model` takes and gives points as bytes. */
export function modelOprf(name, model, order) {
  class Point {
    static Fn = Field(order, { isLE: true, BITS: 256 });
    static Fp = Point.Fn;
    static BASE = new Point(model.multiplyBase(1n));
    static ZERO = new Point(model.multiplyBase(0n));
    static fromHex = (hex) => Point.fromBytes(hexToBytes(hex));

    static fromAffine() {
      throw new Error('the model has no coordinates');
    }

    static fromBytes(bytes) {
      if (!model.isValidPoint(bytes)) throw new Error('the model refuses this point');
      return new Point(bytes);
    }

    constructor(bytes) {
      this.toBytes = () => bytes.slice();
    }

    add = (q) => new Point(model.add(this.toBytes(), q.toBytes()));
    double = () => this.add(this);
    negate = () => new Point(model.negate(this.toBytes()));
    subtract = (q) => this.add(q.negate());
    multiply = (k) => new Point(model.multiply(k, this.toBytes()));
    multiplyUnsafe = this.multiply;
    equals = (q) => bytesToHex(this.toBytes()) === bytesToHex(q.toBytes());
    is0 = () => this.equals(Point.ZERO);
  }

  return createOPRF({
    name,
    Point,
    hash: sha512,
    hashToScalar: (message, { DST }) =>
      readInteger(expand_message_xmd(message, DST, 64, sha512)) % order,
    hashToGroup: (message, { DST }) => new Point(model.hashToGroup(message, DST)),
  });
}
