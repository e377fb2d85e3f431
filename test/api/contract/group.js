// The tests of the Group interface, for any curve.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { invert, mod, readInteger, writeInteger } from '../../model/integers.js';
import { describeConventions, expectFresh } from './conventions.js';
import { declareProtocolTests } from './group-protocols.js';
import {
  bytesOfLength,
  check,
  expectCurveError,
  expectNoSecret,
  expectSame,
  flipBit,
  hex,
  MESSAGE_LENGTHS,
  messages,
  noise,
  range,
  runsOn,
  thin,
} from './support.js';

/**
 * @typedef {object} GroupDescription
 * @property {{ scalar: number, point: number }} lengths
 * @property {'little' | 'big'} byteOrder Of scalars.
 * @property {bigint} order
 * @property {bigint} cofactor
 * @property {object} model Has `isValidPoint`, `add`, `negate`, `multiplyBase`, `multiply` and,
 *   where the curve has it, `hashToGroup`. Its scalars are BigInts, which `multiply` must not
 *   reduce, and its points are bytes.
 * @property {BadPoint[]} badPoints Bytes of full length that encode no point of the curve.
 * @property {BadPoint[]} outsidePoints Points of the curve outside the prime-order group.
 * @property {number} [stride] See support.js.
 *
 * @typedef {{ why: string, bytes: Uint8Array, cause: RegExp }} BadPoint
 */

export function scalarCodec({ lengths, byteOrder }) {
  return {
    write: (value) => writeInteger(value, lengths.scalar, byteOrder),
    read: (bytes) => readInteger(bytes, byteOrder),
    largest: 2n ** BigInt(8 * lengths.scalar) - 1n,
  };
}

/** Two unremarkable scalars, and the points that they give. */
export function examples(curve) {
  const { read } = scalarCodec(curve);
  const [k, l] = [1, 2].map((seed) => read(noise(curve.lengths.scalar, seed)));
  return { k, l, P: curve.model.multiplyBase(k), Q: curve.model.multiplyBase(l) };
}

/** The scalars around 0, the order, its last multiple that fits, and the top of the range. */
export function boundaryScalars(curve) {
  const { order } = curve;
  const { largest } = scalarCodec(curve);
  return [0n, order / 2n, order, 2n * order, largest - (largest % order), largest]
    .flatMap((value) => [value - 2n, value - 1n, value, value + 1n, value + 2n])
    .filter((value) => value >= 0n && value <= largest);
}

/** Every 2^n and 2^n − 1 that fits in a scalar. */
export function powersOfTwo(curve) {
  return range(0, 8 * curve.lengths.scalar - 1).flatMap((n) => [
    2n ** BigInt(n),
    2n ** BigInt(n + 1) - 1n,
  ]);
}

/** Every call of the interface that takes bytes, as conventions.js describes calls. */
export function groupCalls(group, /** @type {GroupDescription} */ curve) {
  const { model, order } = curve;
  const { read, write } = scalarCodec(curve);
  const { k, l, P, Q } = examples(curve);
  const scalar = (name, value) => ({ name, value: write(value), secret: true });
  const point = (name, value) => ({ name, value });
  const call = (name, args, expected, options) => {
    return { name, run: (...values) => group[name](...values), args, expected, options };
  };
  const wide = { name: 'bytes', value: noise(64), secret: true, wrongLengths: [129, 256] };

  const calls = [
    call('reduceScalar', [wide], write(read(wide.value) % order)),
    call('addScalars', [scalar('a', k), scalar('b', l)], write((k + l) % order)),
    call('subtractScalars', [scalar('a', k), scalar('b', l)], write(mod(k - l, order))),
    call('multiplyScalars', [scalar('a', k), scalar('b', l)], write((k * l) % order)),
    call('invertScalar', [scalar('a', k)], write(invert(k, order))),
    call('isValidPoint', [{ ...point('point', P), onWrongLength: false }], true),
    call('add', [point('p', P), point('q', Q)], model.add(P, Q)),
    call('negate', [point('p', P)], model.negate(P)),
    call('multiplyBase', [scalar('k', k)], P),
    call('multiply', [scalar('k', k), point('point', Q)], model.multiply(k, Q), ['clearCofactor']),
    call(
      'doubleMultiplyVartime',
      [scalar('k', k), scalar('l', l), point('point', Q)],
      model.add(P, model.multiply(l, Q)),
    ),
  ];
  if (model.hashToGroup) {
    const message = { name: 'message', value: noise(45), wrongLengths: [] };
    const domain = { name: 'domain', value: noise(20, 2), wrongLengths: [0, 256, 257, 1000] };
    calls.push(
      call('hashToGroup', [message, domain], model.hashToGroup(message.value, domain.value)),
    );
  }
  return calls;
}

function declareScalarTests(group, curve) {
  const { order } = curve;
  const { read, write } = scalarCodec(curve);
  const scalars = bytesOfLength(curve.lengths.scalar).map(read);

  function expectArithmetic(a, b) {
    const label = `${a} and ${b}`;
    expectSame(group.addScalars(write(a), write(b)), write((a + b) % order), label);
    expectSame(group.subtractScalars(write(a), write(b)), write(mod(a - b, order)), label);
    expectSame(group.multiplyScalars(write(a), write(b)), write((a * b) % order), label);
  }

  function expectInverse(a) {
    const inverse = () => group.invertScalar(write(a));
    if (a % order !== 0n) expectSame(inverse(), write(invert(a, order)), `${a}`);
    else expectCurveError(inverse, { code: 'INVALID_SCALAR', argument: 'a' }, `${a}`);
  }

  test('randomScalar is new, reduced and not zero, and spans the range', () => {
    const drawn = range(1, 200).map(() => group.randomScalar());
    const values = drawn.map(read);
    expectFresh(drawn);
    expect(drawn.every((bytes) => bytes.length === curve.lengths.scalar)).toBe(true);
    expect(values.every((value) => value > 0n && value < order)).toBe(true);
    expect(new Set(values).size).toBe(values.length);
    // A fair source misses a quarter of the range with a probability below 2^−80.
    expect(new Set(values.map((value) => (4n * value) / order)).size).toBe(4);
  });

  test('reduceScalar takes every length from 0 to 128 bytes', () => {
    for (const length of range(0, 128)) {
      for (const bytes of [noise(length, length), new Uint8Array(length).fill(0xff)]) {
        expectSame(group.reduceScalar(bytes), write(read(bytes) % order), hex(bytes));
      }
    }
  });

  test('reduceScalar is right next to multiples of the order', () => {
    for (const length of range(curve.lengths.scalar, 128)) {
      const multiple = (2n ** BigInt(8 * length) / order) * order;
      for (const value of [multiple - 1n, multiple, multiple + 1n]) {
        const bytes = writeInteger(value, length, curve.byteOrder);
        expectSame(group.reduceScalar(bytes), write(value % order), hex(bytes));
      }
    }
  });

  test('sums, differences, products and inverses agree with BigInt', () => {
    check(
      fc.property(scalars, scalars, (a, b) => {
        expectArithmetic(a, b);
        expectInverse(a);
      }),
      200,
    );
  });

  test('they do at the boundaries, where 0 modulo the order has no inverse', () => {
    const values = boundaryScalars(curve);
    for (const a of values) {
      expectInverse(a);
      for (const b of values) expectArithmetic(a, b);
    }
  });

  test('they do at the powers of two', () => {
    for (const a of thin(curve, powersOfTwo(curve))) {
      expectInverse(a);
      expectArithmetic(a, a);
      expectArithmetic(a, order - 1n);
    }
  });
}

function declarePointTests(group, curve) {
  const { cofactor, model, order } = curve;
  const { read, write } = scalarCodec(curve);
  const { k, l, P, Q } = examples(curve);
  const [neutral, generator] = [0n, 1n].map(model.multiplyBase);
  const scalars = bytesOfLength(curve.lengths.scalar).map(read);
  const points = scalars.map(model.multiplyBase);

  test('add and negate agree with the model', () => {
    check(
      fc.property(points, points, (p, q) => {
        expectSame(group.add(p, q), model.add(p, q));
        expectSame(group.negate(p), model.negate(p));
      }),
      runsOn(curve),
    );
  });

  test('add has no exceptions', () => {
    const special = [neutral, generator, P, model.negate(P), model.add(P, P)];
    for (const p of special) {
      for (const q of special) expectSame(group.add(p, q), model.add(p, q), `${hex(p)} ${hex(q)}`);
    }
  });

  test('the neutral element is a valid point', () => {
    expect(group.isValidPoint(neutral)).toBe(true);
    expectSame(group.negate(neutral), neutral);
    expectSame(group.multiply(write(k), neutral), neutral);
    expectSame(group.multiply(write(k), neutral, { clearCofactor: true }), neutral);
    expectSame(group.doubleMultiplyVartime(write(k), write(l), neutral), P);
  });

  test('a result is fresh even where it equals an input', () => {
    const results = [
      group.add(P, neutral),
      group.negate(neutral),
      group.multiply(write(1n), P),
      group.multiplyBase(write(1n)),
    ];
    expectFresh(results, [P, neutral, group.generator]);
  });

  test('the multiplications agree with the model', () => {
    check(
      fc.property(scalars, scalars, points, (a, b, point) => {
        const [aG, bP] = [model.multiplyBase(a), model.multiply(b, point)];
        expectSame(group.multiplyBase(write(a)), aG);
        expectSame(group.multiply(write(b), point), bP);
        expectSame(group.multiply(write(b), point, { clearCofactor: false }), bP);
        const cleared = group.multiply(write(b), point, { clearCofactor: true });
        expectSame(cleared, model.multiply(cofactor, bP));
        expectSame(group.doubleMultiplyVartime(write(a), write(b), point), model.add(aG, bP));
      }),
      runsOn(curve, 50),
    );
  });

  test.each([
    ['the boundaries', boundaryScalars],
    ['the powers of two', () => thin(curve, powersOfTwo(curve))],
  ])('the multiplications are right at %s', (_, listScalars) => {
    for (const a of listScalars(curve)) {
      const [aG, aQ] = [a, a * l].map(model.multiplyBase);
      expectSame(group.multiplyBase(write(a)), aG, `${a}`);
      expectSame(group.multiply(write(a), Q), aQ, `${a}`);
      expectSame(group.doubleMultiplyVartime(write(a), write(a), Q), model.add(aG, aQ), `${a}`);
    }
  });

  test('doubleMultiplyVartime is right when its terms vanish, coincide or cancel', () => {
    const values = [0n, 1n, order - 1n, k % order, order - (k % order)];
    for (const m of [1n, order - 1n, l]) {
      const point = model.multiplyBase(m);
      for (const [a, b] of values.flatMap((a) => values.map((b) => [a, b]))) {
        const total = group.doubleMultiplyVartime(write(a), write(b), point);
        expectSame(total, model.multiplyBase(a + b * m), `${a}·G + ${b}·(${m}·G)`);
      }
    }
  });

  test('isValidPoint agrees with the model on damaged points', () => {
    expect(group.isValidPoint(P)).toBe(true);
    for (const byte of range(0, P.length - 1)) {
      const damaged = flipBit(P, 8 * byte + (byte % 8));
      expect(group.isValidPoint(damaged), hex(damaged)).toBe(model.isValidPoint(damaged));
    }
  });

  test('no call takes a point that is not in the group', () => {
    const uses = [
      ['p', (point) => group.add(point, P)],
      ['q', (point) => group.add(P, point)],
      ['p', (point) => group.negate(point)],
      ['point', (point) => group.multiply(write(k), point)],
      ['point', (point) => group.multiply(write(0n), point)],
      ['point', (point) => group.multiply(write(k), point, { clearCofactor: false })],
      ['point', (point) => group.multiply(write(k), point, { clearCofactor: undefined })],
      ['point', (point) => group.doubleMultiplyVartime(write(k), write(l), point)],
      ['point', (point) => group.doubleMultiplyVartime(write(k), write(0n), point)],
    ];
    for (const { why, bytes, cause } of [...curve.badPoints, ...curve.outsidePoints]) {
      expect(group.isValidPoint(bytes), why).toBe(false);
      for (const [argument, use] of uses) {
        expectCurveError(() => use(bytes), { code: 'INVALID_POINT', argument, cause }, why);
      }
    }
  });

  test('clearCofactor takes any point of the curve, and nothing else', () => {
    const multiply = (point) => group.multiply(write(k), point, { clearCofactor: true });
    for (const { why, bytes } of curve.outsidePoints) {
      expectSame(multiply(bytes), model.multiply(k * cofactor, bytes), why);
    }
    for (const { why, bytes, cause } of curve.badPoints) {
      const refusal = { code: 'INVALID_POINT', argument: 'point', cause };
      const error = expectCurveError(() => multiply(bytes), refusal, why);
      expectNoSecret(error, write(k));
    }
  });

  test('clearCofactor must be a boolean', () => {
    for (const clearCofactor of [0, 1, 'true', '', null, {}]) {
      const multiply = () => group.multiply(write(k), P, { clearCofactor });
      const refusal = { code: 'INVALID_OPTION', cause: /clearCofactor/ };
      expectCurveError(multiply, refusal, `set to ${clearCofactor}`);
    }
  });

  test('the generator is never read back', () => {
    const exposed = group.generator;
    exposed.set(Q);
    try {
      expectSame(group.multiplyBase(write(k)), P);
      expectSame(group.doubleMultiplyVartime(write(k), write(1n), Q), model.add(P, Q));
    } finally {
      exposed.set(generator);
    }
  });
}

function declareHashTests(group, { model }) {
  function expectHash(message, domain) {
    const label = `message of ${message.length} bytes, domain of ${domain.length}`;
    expectSame(group.hashToGroup(message, domain), model.hashToGroup(message, domain), label);
  }

  test('agrees with the model, and lands in the group', () => {
    const domains = fc.uint8Array({ minLength: 1, maxLength: 255, size: 'max' });
    check(
      fc.property(messages, domains, (message, domain) => {
        expectHash(message, domain);
        expect(group.isValidPoint(group.hashToGroup(message, domain))).toBe(true);
      }),
    );
  });

  test('takes domains of 1 to 255 bytes', () => {
    for (const length of range(1, 255)) expectHash(noise(3), noise(length, 2));
  });

  test.each(MESSAGE_LENGTHS)('takes messages of %s', (_, lengths) => {
    for (const length of lengths) expectHash(noise(length + 1).subarray(1), noise(16, 2));
  });
}

/** Declares the tests of the whole interface. */
export function describeGroup(group, /** @type {GroupDescription} */ curve) {
  declareProtocolTests(group, curve, scalarCodec(curve), boundaryScalars(curve));

  test('has the stated lengths, order and generator', () => {
    expect(group.lengths).toEqual(curve.lengths);
    expect(group.order).toBe(curve.order);
    expectSame(group.generator, curve.model.multiplyBase(1n));
  });

  describeConventions(groupCalls(group, curve));
  describe('scalars', () => declareScalarTests(group, curve));
  describe('points', () => declarePointTests(group, curve));
  if (curve.model.hashToGroup) describe('hashToGroup', () => declareHashTests(group, curve));
}
