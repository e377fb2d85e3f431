/** The papers' competing algorithms, for study and benchmarks. Applications need none of this. */
import b233Wasm from '#wasm/b233_methods';
import b409Wasm from '#wasm/b409_methods';
import gls254Wasm from '#wasm/gls254_methods';
import { Algorithm, Op } from './backend/abi.js';
import { command } from './backend/core.js';
import { defineModule } from './backend/select.js';
import { groupDescription as fourq } from './curves/fourq.js';
import { groupDescription as gls254 } from './curves/gls254.js';
import { describeGroup } from './curves/nist.js';
import { B233, B409, type BinaryCurveParameters } from './keys/parameters.js';
import { primeGroup } from './schemes/group.js';
import type { Bytes, Method } from './types.js';

function method(
  curve: Method['curve'],
  name: string,
  kind: Method['kind'],
  run: (...args: Uint8Array[]) => Bytes,
  constantTime = kind !== 'double-scalar',
): Method {
  return Object.freeze({ curve, name, kind, constantTime, run });
}

/** These three are the ones that FourQ's own calls use. */
function fourqMethods(): Method[] {
  const group = primeGroup(fourq);
  return [
    method('fourq', 'GLV-SAC in dimension 4', 'variable-base', (k, p) => group.multiply(k, p)),
    method('fourq', 'mLSB-set comb', 'fixed-base', group.multiplyBase),
    method('fourq', 'interleaved wNAF', 'double-scalar', group.doubleMultiplyVartime),
  ];
}

function gls254Methods(): Method[] {
  const description = {
    ...gls254,
    withCore: defineModule({ name: 'gls254_methods', wasm: gls254Wasm }),
  };
  const shapes = [
    [1, 4],
    [1, 5],
    [2, 3],
    [2, 4],
  ] as const;
  return shapes.map(([dimension, width]) => {
    const group = primeGroup(description, command(Op.multiply, 16 * dimension + width));
    const name = `${dimension}DT w=${width}`;
    return method('gls254', name, 'variable-base', (k, p) => group.multiply(k, p));
  });
}

const NIST_ALGORITHMS = {
  'double-and-add KK': Algorithm.kimKim,
  'double-and-add LD': Algorithm.lopezDahab,
  'halve-and-add': Algorithm.halveAndAdd,
  parallel: Algorithm.parallel,
  ladder: Algorithm.ladder,
};

/** By their bits in native/field/trinomial/products.h. The next bit is the comb. */
const NIST_SWITCHES = ['AB,AC', 'AB+CD', 'lazy'];

function nistMethods(
  curve: 'b233' | 'b409',
  parameters: BinaryCurveParameters,
  wasm: string,
): Method[] {
  const description = describeGroup(defineModule({ name: `${curve}_methods`, wasm }), parameters);
  return Object.entries(NIST_ALGORITHMS).flatMap(([algorithm, id]) =>
    Array.from({ length: 16 }, (_, switches) => {
      const comb = switches >= 8;
      const constantTime = id === Algorithm.ladder && !comb;
      const op = constantTime ? Op.multiply : Op.multiplyVartime;
      const group = primeGroup(description, command(op, 16 * id + switches));
      const on = NIST_SWITCHES.filter((_, bit) => (switches >> bit) & 1).join(' + ');
      const name = `${algorithm}, ${comb ? 'comb' : 'Karatsuba'}, ${on || 'plain'}`;
      return method(curve, name, 'variable-base', (k, p) => group.multiply(k, p), constantTime);
    }),
  );
}

/**
 * Each method gives what the same call of its curve's `group` gives.
 * @example
 * const twoDimensional = methods.find(({ name }) => name === '2DT w=3');
 * twoDimensional.run(group.randomScalar(), group.generator);
 */
export const methods: readonly Method[] = Object.freeze([
  ...fourqMethods(),
  ...gls254Methods(),
  ...nistMethods('b233', B233, b233Wasm),
  ...nistMethods('b409', B409, b409Wasm),
]);
