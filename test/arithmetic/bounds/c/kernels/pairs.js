import { advance, load } from '../ir/memory.js';
import { integer } from '../ir/reader.js';
import {
  assumed,
  conversions,
  fourLanes,
  linear,
  partsOf,
  prime,
  products,
  squarings,
} from '../operations.js';
import { array, bit, constant, digits, limbs, struct, times, upTo } from '../types.js';
import { portable26 } from './radix26.js';

const starts = upTo(10).map((i) => Math.ceil((127 * i) / 10));
const LAYOUT = {
  bits: 16,
  starts,
  lanes: 4,
  parts: 2,
  index: (lane, part, i) => 8 * i + 2 * lane + part,
};

/** How the batch kernel holds an fp. */
const REAL = { imaginary: starts.map(() => [0n, 0n]) };

function pairs(p, stated, more = {}) {
  const isCyclic = p === prime(1);
  const slack = BigInt(stated('p127/pairs.h', 'FP2X4_SLACK'));
  const reduced = digits(starts, 127).map(([, ones], i) => {
    const off = i < (isCyclic ? 2 : 3) ? slack : 0n;
    return [-(ones + 1n) / 2n - off, ones / 2n + off];
  });
  // The cyclic product doubles the difference of these two limbs.
  const close = (m) => isCyclic && [2, 7, BigInt(m) * (bit(13) - 1n)];
  return {
    lanes: 4,
    reduced: limbs({ ...LAYOUT, ...more, ranges: reduced }),
    multiple: (m) => limbs({ ...LAYOUT, ...more, ranges: times(m, reduced), close: close(m) }),
  };
}

function product(type, stated) {
  const each = Math.floor(Math.sqrt(stated('p127/pairs.h', 'FP2X4_MAX_MULTIPLE')));
  return products('fp2x4_mul', type, [[each, each]]);
}

export function simd128(p, stated) {
  const { fp2, largest, contracts } = portable26(p, stated);
  const fp2x4 = pairs(p, stated);
  return {
    fp2,
    fp2x4,
    contracts: [
      ...assumed('the portable module', contracts),
      ...fourLanes(fp2x4.reduced, array(4, largest), fp2.reduced, fp2x4.multiple(1)),
      ...(p === prime(1) ? product(pairs(p, stated, REAL), stated) : []),
      ...product(fp2x4, stated),
    ],
  };
}

/** Limbs, and then the count of their multiple, which is `most` at most. */
function counted(type, most) {
  const full = type.multiple(most);
  const { bytes, fill } = struct(full, constant(4, most), constant(12, 0));
  const misfit = (pointer) => {
    const count = Number(load(advance(pointer, full.bytes), integer(32)));
    return count <= most ? type.multiple(count).misfit(pointer) : `the count is ${count}`;
  };
  return { ...full, bytes, fill, misfit };
}

/** Larger sums are carried, so no operation gives more than 2, and each takes that. */
function settling(type) {
  const [one, two] = [1, 2].map((most) => counted(type, most));
  return { lanes: 4, reduced: one, multiple: (m) => (m > 1 ? two : one) };
}

export function batchSimd128(p, stated) {
  const fp2 = settling(pairs(p, stated));
  const real = pairs(p, stated, REAL);
  const fp = settling(real);
  const counts = [
    [1, 1],
    [1, 2],
    [2, 1],
    [2, 2],
  ];
  return {
    fp2: { lanes: 4, multiple: () => fp2.multiple(2) },
    contracts: [
      ...assumed('the module of single calls', [
        ...product(real, stated),
        ...product(pairs(p, stated), stated),
      ]),
      ...counts.flatMap(([m, n]) => [...linear('fp2', fp, m, n), ...linear('fp2', fp2, m, n)]),
      ...[1, 2].flatMap((m) => partsOf(fp.multiple(m), fp2.multiple(m))),
      ...conversions(p, fp.multiple(2), fp.multiple(2)),
      squarings(fp, 2),
    ],
    stored: pairs(p, stated).multiple(1),
  };
}
