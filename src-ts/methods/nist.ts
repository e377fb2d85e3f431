import b233Wasm from '#wasm/b233_methods';
import b409Wasm from '#wasm/b409_methods';
import { command } from '../backend/core.js';
import { defineModule } from '../backend/select.js';
import { describeGroup } from '../curves/nist.js';
import { Algorithm, Op, Switch } from '../generated/abi.js';
import { B233, B409, type BinaryCurveParameters } from '../keys/parameters.js';
import type { Method } from '../types.js';
import { method } from './method.js';

const ALGORITHMS = {
  'double-and-add KK': Algorithm.kimKim,
  'double-and-add LD': Algorithm.lopezDahab,
  'halve-and-add': Algorithm.halveAndAdd,
  'halve-and-add LD': Algorithm.halveAndAddLd,
  parallel: Algorithm.parallel,
  'parallel LD': Algorithm.parallelLd,
  ladder: Algorithm.ladder,
};

const SWITCHES = Object.entries({
  'AB,AC': Switch.shareFactors,
  'AB+CD': Switch.fuseSums,
  lazy: Switch.reduceLazily,
});

function curveMethods(
  curve: 'b233' | 'b409',
  parameters: BinaryCurveParameters,
  wasm: string,
): Method[] {
  const withCore = defineModule({ name: `${curve}_methods`, wasm });
  const source = { ...describeGroup(withCore, parameters), curve };
  return Object.entries(ALGORITHMS).flatMap(([algorithm, id]) =>
    Array.from({ length: 16 }, (_, switches) => {
      const comb = (switches & Switch.combVartime) !== 0;
      const op = id === Algorithm.ladder && !comb ? Op.multiply : Op.multiplyVartime;
      const on = SWITCHES.flatMap(([label, bit]) => (switches & bit ? [label] : [])).join(' + ');
      const name = `${algorithm}, ${comb ? 'comb' : 'Karatsuba'}, ${on || 'plain'}`;
      return method(source, name, 'variable-base', command(op, 16 * id + switches));
    }),
  );
}

export const nistMethods = (): Method[] => [
  ...curveMethods('b233', B233, b233Wasm),
  ...curveMethods('b409', B409, b409Wasm),
];
