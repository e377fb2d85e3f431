import { groupDescription } from '../curves/fourq.js';
import { Op } from '../generated/abi.js';
import type { Method } from '../types.js';
import { type MethodSource, method } from './method.js';

/** FourQ's own calls use all of these but the smaller comb. */
export function fourqMethods(): Method[] {
  const source: MethodSource = { ...groupDescription, curve: 'fourq' };
  return [
    method(source, 'GLV-SAC in dimension 4', 'variable-base', Op.multiply),
    method(source, 'mLSB-set comb', 'fixed-base', Op.multiplyBase),
    method(source, 'mLSB-set comb w=5 v=5', 'fixed-base', Op.multiplyByHalfComb),
    method(source, 'interleaved wNAF', 'double-scalar', Op.doubleMultiplyVartime),
  ];
}
