// One call of an oblivious PRF: the group's operations, the suite's hashes and the checks of
// arguments, all in memory that is wiped when the call ends.
import { requireDone } from '../../backend/core.js';
import { CurveError, type CurveErrorCode } from '../../errors.js';
import { Length, Op, Size, Slot, Status } from '../../generated/abi.js';
import { asciiBytes } from '../../hex.js';
import type { Bytes } from '../../types.js';
import { hashes, type Messages, products } from '../batches/points.js';
import { type Program, run, type Steps } from '../batches/steps.js';
import { type GroupDescription, isNeutralAt } from '../descriptions.js';
import { requireOk } from '../refusals.js';
import { rangeTest } from '../scalars.js';
import { alone, type Column, columnOf, SIZE, type Source } from './columns.js';

export const twoBytes = (count: number): Uint8Array => Uint8Array.of(count >> 8, count);

/** Each part after its length. */
export const framed = (...parts: Uint8Array[]): Uint8Array[] =>
  parts.flatMap((part) => [twoBytes(part.length), part]);

export interface Suite {
  readonly group: GroupDescription;
  readonly isInRange: (bytes: Uint8Array, at: number) => boolean;
  /** A label, and then the RFC's `contextString`. */
  domain(label: string): Uint8Array;
}

export function suiteOf(group: GroupDescription, identifier: string, mode: number): Suite {
  const context = `OPRFV1-${String.fromCharCode(mode)}-${identifier}`;
  const domains: Record<string, Uint8Array> = {};
  return {
    group,
    isInRange: rangeTest(group),
    domain(label) {
      domains[label] ??= asciiBytes(label + context);
      return domains[label];
    },
  };
}

export function isZero(bytes: Uint8Array, at = 0): boolean {
  let bits = 0;
  for (let i = 0; i < SIZE; i++) bits |= bytes[at + i] as number;
  return bits === 0;
}

type Operands = Partial<Record<'secret' | 'extra' | 'point', Uint8Array>>;

export class Session {
  readonly steps: Steps;
  readonly suite: Suite;

  constructor(steps: Steps, suite: Suite) {
    this.steps = steps;
    this.suite = suite;
  }

  /** A single operation of the group, on operands that it cannot refuse. */
  apply(op: number, { secret, extra, point }: Operands): Bytes {
    return this.steps.call((core) => {
      if (secret) core.writeOwn(Slot.secret, secret);
      if (extra) core.writeOwn(Slot.extra, extra);
      if (point) core.writeOwn(Slot.point, point);
      requireDone(core.run(op));
      return core.copyOut(Slot.result, SIZE, this.steps.keep(SIZE));
    });
  }

  join(parts: Uint8Array[]): Bytes {
    const whole = this.steps.keep(parts.reduce((sum, part) => sum + part.length, 0));
    let at = 0;
    for (const part of parts) {
      whole.set(part, at);
      at += part.length;
    }
    return whole;
  }

  /** SHA-512 of the parts; or with a label, the scalar that they hash to under that. */
  hash(parts: Uint8Array[], label?: string): Bytes {
    const message = this.join(parts);
    const domain = label === undefined ? undefined : this.suite.domain(label);
    const size = domain ? SIZE : Size.digest;
    return this.steps.call((core) => {
      if (domain) core.writeCounted(Slot.extra, Length.extra, domain, domain.length);
      requireDone(core.stream(domain ? Op.hashToScalar : Op.digest, message, message.length));
      return core.copyOut(Slot.result, size, this.steps.keep(size));
    });
  }

  hashAll(op: number, messages: Messages, label?: string): Program<Bytes> {
    const domain = label === undefined ? undefined : this.suite.domain(label);
    return run(hashes(this.suite.group, op, messages, domain, this.steps.keep));
  }

  /** `k` is one scalar, or one for each point. A point that is not in the group throws. */
  *multiplyAll(k: Uint8Array, { bytes, nameOf }: Omit<Column, 'total'>): Program<Bytes> {
    const { points, invalid } = yield* run(
      products(this.suite.group, Op.multiply, k, bytes, this.steps.keep),
    );
    const [index] = invalid;
    if (index === undefined) return points;
    // The single check says why.
    this.#requireInGroup(bytes, index, 'INVALID_POINT', nameOf(index));
    throw new CurveError('INVALID_POINT', `${nameOf(index)} is not in the group`);
  }

  #requireInGroup(bytes: Uint8Array, index: number, code: CurveErrorCode, name: string): void {
    this.steps.call((core) => {
      core.write(Slot.point, bytes, SIZE, index * SIZE);
      requireOk(core.run(Op.pointCheck), code, name);
    });
  }

  isNeutral(bytes: Uint8Array, index = 0): boolean {
    return isNeutralAt(this.suite.group, bytes, index * SIZE);
  }

  /** It refuses the neutral. Whatever uses the elements refuses those outside the group. */
  elements(source: Source, field: string, code: CurveErrorCode = 'INVALID_POINT'): Column {
    const column = columnOf(source, field, this.steps.keep);
    for (let index = 0; index < column.total; index++) {
      if (this.isNeutral(column.bytes, index))
        requireOk(Status.neutral, code, column.nameOf(index));
    }
    return column;
  }

  /** Scalars from 1 to the order less 1. */
  scalars(source: Source, field: string, code: CurveErrorCode): Column {
    const column = columnOf(source, field, this.steps.keep);
    const { total, bytes, nameOf } = column;
    for (let index = 0; index < total; index++) {
      if (!this.suite.isInRange(bytes, index * SIZE))
        requireOk(Status.scalarTooLarge, code, nameOf(index));
      if (isZero(bytes, index * SIZE)) throw new CurveError(code, `${nameOf(index)} is all zeros`);
    }
    return column;
  }

  secretKey(secretKey: Uint8Array): Uint8Array {
    return this.scalars(alone({ secretKey }), 'secretKey', 'INVALID_SECRET_KEY').bytes;
  }

  publicKey(key: Uint8Array, name: string): Uint8Array {
    const { bytes } = this.elements(alone({ [name]: key }), name, 'INVALID_PUBLIC_KEY');
    this.#requireInGroup(bytes, 0, 'INVALID_PUBLIC_KEY', name);
    return bytes;
  }
}
