// Every method against its curve's group and model.

import fc from 'fast-check';
import * as fourq from 'fast-curves/fourq';
import * as gls254 from 'fast-curves/gls254';
import { methods } from 'fast-curves/methods';
import * as ted127 from 'fast-curves/ted127';
import { describe, expect, test } from 'vitest';
import { decode, smallCombinations } from '../model/gls254.js';
import { memoize } from '../model/memoize.js';
import { describeConventions } from './contract/conventions.js';
import { boundaryScalars, examples, powersOfTwo, scalarCodec } from './contract/group.js';
import {
  bytesOfLength,
  expectCurveError,
  expectNoSecret,
  expectSame,
  hex,
  noise,
  range,
  sample,
} from './contract/support.js';
import * as fourqDescriptions from './fourq-descriptions.js';
import * as gls254Descriptions from './gls254-descriptions.js';
import { NIST_CURVES } from './nist-descriptions.js';
import * as ted127Descriptions from './ted127-descriptions.js';

const nistEntry = ({ group, groupDescription, edgeScalars }) => ({
  group,
  description: groupDescription,
  required: {
    'variable-base': ['ladder, Karatsuba, AB,AC + AB+CD + lazy', 'halve-and-add, comb, plain'],
  },
  edgeScalars,
  isBrief: true,
});

const TED127_METHODS = {
  'variable-base': [
    'GLV-SAC in dimension 4',
    'extended GLV-SAC',
    'windowed GLV-SAC in dimension 2',
    'partitioned GLV-SAC',
    'GLV-SAC with dedicated addition',
    'regular window in dimension 4',
    'unprotected wNAF',
  ],
  'fixed-base': ['mLSB-set comb w=5 v=4', 'mLSB-set comb w=6 v=4', 'mLSB-set comb w=6 v=8'],
  'double-scalar': ['interleaved wNAF'],
};

/**
 * `required` has, for each kind that the curve must offer, the names that must be among them.
 * `edgeScalars` come on top of those of every curve. `exceptionalProducts(point)` lists a `label`,
 * `k` and `product` for scalars too many to multiply by in the model. Where `isBrief` is set, each
 * method gets a few scalars, and one method of each algorithm gets the bad input.
 */
const CURVES = {
  fourq: {
    group: fourq.group,
    description: fourqDescriptions.groupDescription,
    required: { 'variable-base': [], 'fixed-base': ['mLSB-set comb w=5 v=5'], 'double-scalar': [] },
  },
  gls254: {
    group: gls254.group,
    description: gls254Descriptions.groupDescription,
    required: { 'variable-base': ['1DT w=4', '1DT w=5', '2DT w=3', '2DT w=4'] },
    edgeScalars: gls254Descriptions.edgeScalars,
    exceptionalProducts: (point) => smallCombinations(decode(point), 32),
  },
  ted127: {
    group: ted127.group,
    description: ted127Descriptions.groupDescription,
    required: TED127_METHODS,
    edgeScalars: ted127Descriptions.edgeScalars,
  },
  ...Object.fromEntries(NIST_CURVES.map((curve) => [curve.id, nistEntry(curve)])),
};

/** For each kind, its arguments and the group's call that does the same. */
const KINDS = {
  'variable-base': { parameters: ['k', 'point'], call: 'multiply' },
  'fixed-base': { parameters: ['k'], call: 'multiplyBase' },
  'double-scalar': { parameters: ['k', 'l', 'point'], call: 'doubleMultiplyVartime' },
};

test('every method has a known curve and kind, and a name of its own', () => {
  for (const { curve, name, kind, constantTime } of methods) {
    expect(kind === 'chain' ? ['e331'] : Object.keys(CURVES), name).toContain(curve);
    expect([...Object.keys(KINDS), 'chain'], name).toContain(kind);
    expect(name).toMatch(/\S/);
    expect(constantTime, name).toBeTypeOf('boolean');
    if (kind === 'double-scalar') expect(constantTime, name).toBe(false);
  }
  expect(new Set(methods.map(({ curve, name }) => `${curve} ${name}`)).size).toBe(methods.length);
});

// E331 has no group to compare them with, so their results are tested with that curve.
test('there are two chains', () => {
  expect(methods.filter(({ kind }) => kind === 'chain')).toHaveLength(2);
});

function instances({ kind, run }, { description, timesG }) {
  const { write } = scalarCodec(description);

  /** The arguments for scalars a and b and the point m·G, and the model's result. */
  function instance(a, b, m) {
    const values = { k: write(a), l: write(b), point: timesG(m) };
    const total = { 'variable-base': a * m, 'fixed-base': a, 'double-scalar': a + b * m }[kind];
    return { args: KINDS[kind].parameters.map((name) => values[name]), expected: timesG(total) };
  }

  function expectRight(a, b, m) {
    const { args, expected } = instance(a, b, m);
    expectSame(run(...args), expected, `k = ${a}, l = ${b}, point = ${m}·G`);
  }

  return { instance, expectRight };
}

function declareBadInputTests(method, curve) {
  const { kind, run } = method;
  const { description } = curve;
  const { write } = scalarCodec(description);
  const { parameters } = KINDS[kind];
  const { k, l } = examples(description);
  const { instance, expectRight } = instances(method, curve);

  const typical = instance(k, l, l);
  describeConventions([
    {
      name: 'run',
      run,
      args: parameters.map((name, i) => ({
        name,
        value: typical.args[i],
        secret: name !== 'point',
      })),
      expected: typical.expected,
    },
  ]);

  if (parameters.includes('point')) {
    test('refuses a point that is not in the group, and works afterwards', () => {
      for (const { why, bytes, cause } of [
        ...description.badPoints,
        ...description.outsidePoints,
      ]) {
        const refusal = { code: 'INVALID_POINT', argument: 'point', cause };
        for (const a of [k, 0n]) {
          const args = instance(a, a, l).args.with(-1, bytes);
          expectNoSecret(
            expectCurveError(() => run(...args), refusal, why),
            write(k),
          );
        }
      }
      expectRight(k, l, l);
    });
  }
}

function declareResultTests(method, curve) {
  const { kind, run } = method;
  const { group, description, timesG, byGroup, exceptions, edgeScalars = [] } = curve;
  const { order, lengths } = description;
  const { read, write } = scalarCodec(description);
  const { parameters, call } = KINDS[kind];
  const { k, l } = examples(description);
  const { instance, expectRight } = instances(method, curve);

  test('agrees with the group and the model on random input', () => {
    const scalars = bytesOfLength(lengths.scalar).map(read);
    for (const values of sample(fc.tuple(scalars, scalars, scalars), 25)) {
      const { args, expected } = instance(...values);
      expectSame([run(...args), group[call](...args)], [expected, expected], `${values}`);
    }
  });

  test('agrees with the model at the boundaries', () => {
    for (const a of boundaryScalars(description)) expectRight(a, a, l);
  });

  test("agrees with the group at the powers of two and the curve's own edges", () => {
    for (const a of [...powersOfTwo(description), ...edgeScalars]) {
      const args = parameters.map((name) => (name === 'point' ? timesG(l) : write(a)));
      expect(hex(run(...args)), `${a}`).toBe(hex(byGroup(call, ...args)));
    }
  });

  test('is right on the neutral and ±G, where terms vanish, coincide or cancel', () => {
    const values = [0n, 1n, order - 2n, order - 1n, k % order, order - (k % order)];
    const seconds = parameters.includes('l') ? values : [0n];
    for (const m of [0n, 1n, order - 1n]) {
      for (const a of values) for (const b of seconds) expectRight(a, b, m);
    }
  });

  if (curve.exceptionalProducts) {
    test('is right for the scalars that meet exceptional additions', () => {
      const [zero, G] = [write(0n), timesG(1n)];
      const ways = {
        'variable-base': [(a) => run(a, G)],
        'fixed-base': [(a) => run(a)],
        'double-scalar': [(a) => run(a, zero, G), (a) => run(zero, a, G)],
      }[kind];
      const wrong = exceptions(1n).filter(({ k, product }) =>
        ways.some((multiply) => hex(multiply(write(k))) !== hex(product)),
      );
      expect(wrong.map(({ label }) => label)).toEqual([]);
    });
  }
}

/** For a curve with too many methods for the above. Each takes its turn at the edge scalars. */
function declareBriefTests({ run }, turn, { description, timesG, product, edgeScalars }) {
  const { order, lengths, badPoints, outsidePoints } = description;
  const { read, write } = scalarCodec(description);
  const [P, neutral] = [examples(description).k, 0n].map((m) => timesG(m));
  const inTurn = (cases) => cases[(37 * turn) % cases.length];
  const random = [1, 2].map((seed) => read(noise(lengths.scalar, seed + 2 * (turn % 8))));

  test('agrees with the group', () => {
    const powers = range(0, 8 * lengths.scalar - 1).map((n) => 2n ** BigInt(n));
    const edges = [powers, powers.toReversed(), edgeScalars, boundaryScalars(description)];
    for (const k of [0n, 1n, 2n, order - 1n, ...random, ...edges.map(inTurn)]) {
      expectSame(run(write(k), P), product(k, P), `${k}`);
    }
    expectSame(run(write(random[0]), neutral), neutral);
  });

  test('refuses a point that is not in the group', () => {
    for (const { why, bytes, cause } of [badPoints, outsidePoints].map(inTurn)) {
      const refusal = { code: 'INVALID_POINT', argument: 'point', cause };
      expectCurveError(() => run(write(random[0]), bytes), refusal, why);
    }
  });
}

const algorithmOf = ({ name }) => name.split(', ')[0];

describe.each(Object.entries(CURVES))('%s', (id, curve) => {
  const own = methods.filter((method) => method.curve === id);
  const timesG = memoize(curve.description.model.multiplyBase);
  const exceptions = memoize((m) => curve.exceptionalProducts(timesG(m)));
  const { write } = scalarCodec(curve.description);
  const byGroup = memoize((call, ...args) => curve.group[call](...args));
  const product = (k, point) => byGroup('multiply', write(k), point);
  const context = { ...curve, timesG, byGroup, exceptions, product };

  test.each(Object.entries(curve.required))('has its %s methods', (kind, required) => {
    const names = own.filter((method) => method.kind === kind).map(({ name }) => name);
    expect(names).not.toEqual([]);
    expect(names).toEqual(expect.arrayContaining(required));
  });

  describe.each(own)('$name', (method) => {
    if (!curve.isBrief) declareResultTests(method, context);
    else declareBriefTests(method, own.indexOf(method), context);
    if (
      !curve.isBrief ||
      method === own.find((other) => algorithmOf(other) === algorithmOf(method))
    ) {
      declareBadInputTests(method, context);
    }
  });
});

test('ted127 has no other methods, and only its two wNAFs take variable time', () => {
  const own = methods.filter(({ curve }) => curve === 'ted127');
  expect(own).toHaveLength(Object.values(TED127_METHODS).flat().length);
  for (const { name, constantTime } of own) expect(constantTime, name).toBe(!name.endsWith('wNAF'));
});

test.each(['b233', 'b409'])('%s has every setting of each algorithm and multiplier', (id) => {
  const own = methods.filter(({ curve }) => curve === id);
  const parts = own.map(({ name }) => name.split(', '));
  const distinct = (i) => new Set(parts.map((part) => part[i])).size;
  expect([own.length, ...[0, 1, 2].map(distinct)]).toEqual([112, 7, 2, 8]);
  for (const { name, kind, constantTime } of own) {
    expect(kind, name).toBe('variable-base');
    expect(constantTime, name).toBe(name.startsWith('ladder, Karatsuba, '));
  }
});

// n − 6 ends in the digit −3, which is added to a sum that is −3P already.
test.each(NIST_CURVES)('$id: an addition that turns out to be a doubling', ({ id, group }) => {
  const { write } = scalarCodec(CURVES[id].description);
  const k = write(group.order - 6n);
  for (const { name, run } of methods.filter(({ curve }) => curve === id)) {
    expectSame(run(k, group.generator), group.multiplyBase(k), name);
  }
});
