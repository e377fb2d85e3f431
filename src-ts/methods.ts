/** The papers' competing algorithms, for study and benchmarks. Applications need none of this. */
import wasm from '#wasm/gls254_methods';
import { defineModule } from './backend/select.js';
import { groupDescription as fourq } from './curves/fourq.js';
import { groupDescription as gls254 } from './curves/gls254.js';
import { primeGroup } from './schemes/group.js';
import type { Bytes, Method } from './types.js';

function method(
  curve: Method['curve'],
  name: string,
  kind: Method['kind'],
  run: (...args: Uint8Array[]) => Bytes,
): Method {
  return Object.freeze({ curve, name, kind, constantTime: kind !== 'double-scalar', run });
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
  const description = { ...gls254, withCore: defineModule({ name: 'gls254_methods', wasm }) };
  const shapes = [
    [1, 4],
    [1, 5],
    [2, 3],
    [2, 4],
  ] as const;
  return shapes.map(([dimension, width]) => {
    const group = primeGroup(description, 16 * dimension + width);
    const name = `${dimension}DT w=${width}`;
    return method('gls254', name, 'variable-base', (k, p) => group.multiply(k, p));
  });
}

/**
 * Each method gives what the same call of its curve's `group` gives.
 * @example
 * const twoDimensional = methods.find(({ name }) => name === '2DT w=3');
 * twoDimensional.run(group.randomScalar(), group.generator);
 */
export const methods: readonly Method[] = Object.freeze([...fourqMethods(), ...gls254Methods()]);
