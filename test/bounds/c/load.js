import { prove } from './contracts.js';
import { unproved } from './coverage.js';
import { compile } from './ir/compile.js';
import { statedIn } from './operations.js';

/** Compiles an entry of KERNELS from `tree`, which is native/ or a copy of it. */
export function load({ module: name, target, p, contractsWith }, tree = 'native') {
  const module = compile(tree, name, target);
  const contracts = contractsWith(statedIn(tree));
  const reached = new Set();
  return {
    files: [...module.functions.values()].map(({ file }) => file),
    /** Proves the contracts of one function, or of all. A module lacks those that it never calls. */
    prove(only) {
      for (const contract of contracts) {
        const isWanted = !contract.assumed && contract.name === (only ?? contract.name);
        if (isWanted && module.functions.has(contract.name)) {
          prove(module, { p, contracts }, contract, reached);
        }
      }
    },
    unproved: () => unproved(module, contracts, reached),
  };
}
