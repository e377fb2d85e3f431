// `group.Point`: a point that is held as coordinates, which every backend can read.
import { requireLength, wrongType } from '../arguments.js';
import { type Core, requireDone } from '../backend/core.js';
import { secretBytes } from '../backend/slots.js';
import { Op, Size, Slot } from '../generated/abi.js';
import { hexToBytes } from '../hex.js';
import type { Bytes, PointConstructor, Point as PublicPoint } from '../types.js';
import { coordinatesLength, type GroupDescription, isNeutralAt } from './descriptions.js';
import { requireOk } from './refusals.js';

/** Points share a buffer, since allocating one costs more than an addition does. */
const POINTS_TO_A_BUFFER = 16;

export function pointClass(group: GroupDescription): PointConstructor {
  const { withCore, lengths } = group;
  const size = coordinatesLength(group);
  /** Only this module has it, so nobody else can make a point that was never checked. */
  const key = Symbol();
  let base: Point | undefined;
  let zero: Point | undefined;
  let buffer = new ArrayBuffer(0);
  let used = 0;

  function resultOf(core: Core, op: number): Point {
    requireOk(core.run(op), 'INVALID_POINT', 'bytes');
    if (used >= buffer.byteLength) [buffer, used] = [new ArrayBuffer(POINTS_TO_A_BUFFER * size), 0];
    const coordinates = new Uint8Array(buffer, used, size);
    used += size;
    return new Point(key, core.copyOut(Slot.result, size, coordinates));
  }

  class Point implements PublicPoint {
    readonly #coordinates: Uint8Array;
    /** After `precompute`. A comb is in its kernel's own format, so each backend makes its own. */
    #combs: Map<Core, Uint8Array> | undefined;

    constructor(given: symbol, coordinates: Uint8Array) {
      if (given !== key) throw new TypeError('Point has no constructor: use Point.fromBytes');
      this.#coordinates = coordinates;
    }

    static get BASE(): Point {
      base ??= Point.fromBytes(hexToBytes(group.generatorHex)).precompute();
      return base;
    }

    static get ZERO(): Point {
      zero ??= Point.BASE.subtract(Point.BASE);
      return zero;
    }

    static fromBytes(bytes: Uint8Array): Point {
      return withCore((core) => {
        core.write(Slot.point, bytes, requireLength(bytes, 'bytes', lengths.point));
        return resultOf(core, Op.toCoordinates);
      });
    }

    static #checked(q: PublicPoint): Point {
      if (typeof q === 'object' && q !== null && #coordinates in q) return q;
      throw wrongType('q', 'a Point of the same curve', q);
    }

    #with<T>(work: (core: Core) => T): T {
      return withCore((core) => {
        core.writeOwn(Slot.point, this.#coordinates);
        return work(core);
      });
    }

    add(q: PublicPoint): Point {
      const other = Point.#checked(q).#coordinates;
      return this.#with((core) => {
        core.writeOwn(Slot.extra, other);
        return resultOf(core, Op.coordinatesAdd);
      });
    }

    /** Gives `work` a core in which this point and −q wait to be added. */
    #less<T>(q: PublicPoint, work: (core: Core) => T): T {
      return Point.#checked(q).#with((core) => {
        requireDone(core.run(Op.coordinatesNegate));
        core.move(Slot.result, Slot.point, size);
        core.writeOwn(Slot.extra, this.#coordinates);
        return work(core);
      });
    }

    subtract(q: PublicPoint): Point {
      return this.#less(q, (core) => resultOf(core, Op.coordinatesAdd));
    }

    double(): Point {
      return this.add(this);
    }

    negate(): Point {
      return this.#with((core) => resultOf(core, Op.coordinatesNegate));
    }

    equals(q: PublicPoint): boolean {
      return this.#less(q, (core) => {
        requireDone(core.run(Op.coordinatesAdd));
        core.move(Slot.result, Slot.point, size);
        return isNeutral(core);
      });
    }

    is0(): boolean {
      return this.#with(isNeutral);
    }

    toBytes(): Bytes {
      return this.#with((core) => {
        requireDone(core.run(Op.fromCoordinates));
        return core.read(Slot.result, lengths.point);
      });
    }

    multiply(k: Uint8Array): Point {
      return this.#with((core) => {
        core.write(Slot.secret, k, requireLength(k, 'k', lengths.scalar));
        if (!this.#combs) return resultOf(core, Op.coordinatesMultiply);
        core.reserve(Slot.table);
        const comb = this.#combs.get(core);
        if (comb) {
          core.writeOwn(Slot.chunk, comb);
        } else {
          requireDone(core.run(Op.combFill));
          this.#combs.set(core, core.copyOut(Slot.chunk, Size.records, secretBytes(Size.records)));
        }
        return resultOf(core, Op.combMultiply);
      });
    }

    precompute(): Point {
      this.#combs ??= new Map();
      return this;
    }
  }

  function isNeutral(core: Core): boolean {
    requireDone(core.run(Op.fromCoordinates));
    return isNeutralAt(group, core.bytes, Slot.result);
  }

  return Point;
}
