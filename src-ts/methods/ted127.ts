import wasm from '#wasm/ted127_methods';
import { command } from '../backend/core.js';
import { defineModule } from '../backend/select.js';
import { groupDescription } from '../curves/ted127.js';
import { Op, Sac } from '../generated/abi.js';
import type { Method } from '../types.js';
import { type MethodSource, method } from './method.js';

const FORMS = {
  'GLV-SAC in dimension 4': Sac.plain,
  'extended GLV-SAC': Sac.extended,
  'windowed GLV-SAC in dimension 2': Sac.windowed,
  'partitioned GLV-SAC': Sac.partitioned,
  'GLV-SAC with dedicated addition': Sac.dedicated,
  'regular window in dimension 4': Sac.regularWindow,
};

/** In the order of PAPER_COMBS. */
const COMBS = ['w=5 v=4', 'w=6 v=4', 'w=6 v=8'];

export function ted127Methods(): Method[] {
  const own: MethodSource = { ...groupDescription, curve: 'ted127' };
  const source = { ...own, withCore: defineModule({ name: 'ted127_methods', wasm }) };
  return [
    ...Object.entries(FORMS).map(([name, form]) =>
      method(source, name, 'variable-base', command(Op.multiply, form)),
    ),
    method(source, 'unprotected wNAF', 'variable-base', Op.multiplyVartime),
    ...COMBS.map((shape, i) =>
      method(source, `mLSB-set comb ${shape}`, 'fixed-base', command(Op.multiplyBase, i)),
    ),
    method(own, 'interleaved wNAF', 'double-scalar', Op.doubleMultiplyVartime),
  ];
}
