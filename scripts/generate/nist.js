// The constants and tables of B-233 and B-409, from their parameters in FIPS 186-4.
import { binaryField } from './binary.js';
import { block, header, inline, orderConstants, parameters, table, words } from './c-text.js';
import { generatorTables, tableShapeConstants } from './tables.js';

/** @typedef {{ x: bigint, y: bigint }} Point on y^2 + xy = x^3 + x^2 + b */

const CURVES = {
  b233: {
    degree: 233,
    middle: 74,
    b: 0x66647ede6c332c7f8c0923bb58213b333b20e9ce4281fe115f7d8f90adn,
    x: 0xfac9dfcbac8313bb2139f1bb755fef65bc391f8b36f8f8eb7371fd558bn,
    y: 0x1006a08a41903350678e58528bebf8a0beff867a7ca36716f7e01f81052n,
    order: 0x1000000000000000000000000000013e974e72f8a6922031d2603cfe0d7n,
    shape: { rows: 5, tables: 12, spacing: 4 },
  },
  b409: {
    degree: 409,
    middle: 87,
    b: 0x21a5c2c8ee9feb5c4b9a753b7b476b7fd6422ef1f3dd674761fa99d6ac27c8a9a197b272822f6cd57a55aa4f50ae317b13545fn,
    x: 0x15d4860d088ddb3496b0c6064756260441cde4af1771d4db01ffe5b34e59703dc255a868a1180515603aeab60794e54bb7996a7n,
    y: 0x61b1cfab6be5f32bbfa78324ed106a7636b9c5a7bd198d0158aa4f5488d08f38514f1fdf4b4f40d2181b3681c364ba0273c706n,
    order:
      0x10000000000000000000000000000000000000000000000000001e2aad6a612f33307be5fa47c3c9e052f838164cd37d9a21173n,
    shape: { rows: 5, tables: 21, spacing: 4 },
  },
};

/** @param {bigint} a */
const exponents = (a) => [...a.toString(2)].reverse().flatMap((bit, i) => (bit === '1' ? [i] : []));

/** @type {(name: string, curve: typeof CURVES.b233) => Record<string, string>} */
function generateCurve(name, { degree, middle, b, order, shape, ...generator }) {
  const F = binaryField((1n << BigInt(degree)) | (1n << BigInt(middle)) | 1n);
  const vectors = Math.ceil(degree / 128);
  const beta = F.squareTimes(b, degree - 2);
  /** @type {(a: bigint, c: bigint) => bigint} */
  const div = (a, c) => F.mul(a, F.invert(c));

  /** @type {(p: Point, q: Point) => Point} for a sum that is finite */
  function add(p, q) {
    const slope = p === q ? p.x ^ div(p.y, p.x) : div(p.y ^ q.y, p.x ^ q.x);
    const x = F.mul(slope, slope) ^ slope ^ p.x ^ q.x ^ 1n;
    return { x, y: F.mul(slope, p.x ^ x) ^ x ^ p.y };
  }

  /** @param {bigint} a */
  const element = (a) =>
    `{${inline(Array.from({ length: vectors }, (_, i) => words(a >> BigInt(128 * i), 2)))}}`;

  /** @param {Point} point as in curve/nist/complete.h, with Z = 1 */
  const entry = ({ x, y }) => [div(beta, x), F.mul(div(beta, x), x ^ div(y, x))].map(element);

  const halfTraces = F.matrix(F.halfTrace, degree);
  const traces = F.matrix((a) => a, degree).map(
    (a, i) => F.mul(halfTraces[i], halfTraces[i] ^ 1n) ^ a,
  );
  const [, traceBit = 0, ...more] = traces.flatMap((trace, i) => (trace ? [i] : []));
  if (more.length > 0) throw new Error('the trace has more than two bits');
  /** @type {(rows: number, exponentOf: (bit: number) => number) => string} of 16 entries each */
  const halfTraceTable = (rows, exponentOf) =>
    block(
      Array.from({ length: 16 * rows }, (_, i) =>
        exponents(BigInt(i % 16)).reduce(
          (sum, bit) => sum ^ (halfTraces[exponentOf(4 * (i >> 4) + bit)] ?? 0n),
          0n,
        ),
      ).map(element),
    );
  const everyBit = halfTraceTable(Math.ceil(degree / 4), (bit) => bit);
  const oddBits = halfTraceTable(1 + Math.ceil(degree / 8), (bit) => (bit < 4 ? bit : 2 * bit - 7));

  const longRun = F.matrix((a) => F.squareTimes(a, (degree - 1) / 4), degree);

  const macros = {
    FIELD_DEGREE: degree,
    FIELD_MIDDLE: middle,
    FIELD_VECTORS: vectors,
    FIELD_PARTIAL: Number(degree % 128 > 64),
    FIELD_TRACE_BIT: traceBit,
    FIELD_ROOT_OF_Z: exponents(F.squareTimes(2n, degree - 1)).join(', '),
    CURVE_B_WORDS: element(b),
    CURVE_BETA_WORDS: element(beta),
    GENERATOR_WORDS: inline(entry(generator)),
    SCALAR_BIG_ENDIAN_BYTES: Math.ceil(degree / 8),
  };
  return {
    ...parameters(name, [
      Object.entries(macros)
        .map(([macro, value]) => `#define ${macro} ${value}`)
        .join('\n'),
      orderConstants(order),
      tableShapeConstants(shape),
    ]),
    ...header(
      `${name}/tables.h`,
      `Multiples of the generator of B-${degree}.`,
      ['curve/law.h'],
      generatorTables(add, (point) => block(entry(point)), generator, shape, { curve: name }),
    ),
    ...header(
      `${name}/long_run.h`,
      'The matrix of field/trinomial/invert.h.',
      ['field/trinomial/reduce.h'],
      table('gf', 'long_run_matrix', block(longRun.map(element)), name),
    ),
    ...header(
      `${name}/half_traces.h`,
      'Entry 16j + u is the half-trace of u z^(4j).',
      ['field/trinomial/reduce.h'],
      table('gf', 'half_trace_table', everyBit, name),
    ),
    ...header(
      `${name}/odd_half_traces.h`,
      'The table of methods/nist_half_trace_vartime.h.',
      ['field/trinomial/reduce.h'],
      table('gf', 'half_trace_table', oddBits, `${name}_odd`),
    ),
  };
}

/** @returns {Record<string, string>} */
export const generateNist = () =>
  Object.assign({}, ...Object.entries(CURVES).map(([name, curve]) => generateCurve(name, curve)));
