// Every module that is proved: the target that it is compiled for, its prime, and its contracts.
import { e331 } from './e331.js';
import { acrossLanes, curve, serial } from './edwards.js';
import { batchAvx2, batchIfma, batchNeon } from './kernels/batch.js';
import { P, p331, p331OnX64 } from './kernels/p331.js';
import { batchSimd128, simd128 } from './kernels/pairs.js';
import { interleaved, portable26 } from './kernels/radix26.js';
import { ifma, x64 } from './kernels/vectors.js';
import { portable64 } from './kernels/words.js';
import { assumed, prime } from './operations.js';

const pointerBytes = (target) => (target.endsWith('64') ? 8 : 4);

function edwards(module, target, makeField, makeLaw, inAssembly) {
  const p = prime(module.startsWith('fourq') ? 1 : 5997);
  const contractsWith = (stated) => {
    const field = makeField(p, stated);
    const law = makeLaw(field, pointerBytes(target), inAssembly);
    const own = module.includes('methods')
      ? assumed('the main module', field.contracts)
      : field.contracts;
    return [...own, ...law.contracts, ...curve(field, law, pointerBytes(target))];
  };
  return { module, target, p, contractsWith };
}

const chains = (module, target, field) => ({
  module,
  target,
  p: P,
  contractsWith: () => [...field, ...e331(pointerBytes(target))],
});

export const KERNELS = [
  ...['fourq', 'ted127'].flatMap((name) => [
    edwards(`${name}_portable`, 'arm64', portable64, serial),
    edwards(`${name}_portable`, 'narrow', portable26, serial),
    edwards(`${name}_simd128`, 'simd128', simd128, acrossLanes),
    edwards(`${name}_x64`, 'x64', x64, acrossLanes, true),
    edwards(`${name}_armv7`, 'armv7', interleaved, serial, /^point_/),
    edwards(`${name}_avx512`, 'x64', ifma, acrossLanes),
    edwards(`${name}_lanes_simd128`, 'simd128', batchSimd128, serial),
    edwards(`${name}_lanes_x64`, 'x64', batchAvx2, serial),
    edwards(`${name}_lanes_avx512`, 'x64', batchIfma, serial),
  ]),
  edwards('ted127_methods_simd128', 'simd128', portable26, serial),
  edwards('ted127_methods_armv7', 'armv7', interleaved, serial, /^point_/),
  edwards('fourq_lanes_arm64', 'arm64', batchNeon, serial, /^addend_select/),
  chains('e331_portable', 'arm64', p331(56)),
  chains('e331_portable', 'narrow', p331(28)),
  chains('e331_simd128', 'simd128', p331(28)),
  chains('e331_arm64', 'arm64', p331(56)),
  chains('e331_x64', 'x64', p331OnX64()),
];
