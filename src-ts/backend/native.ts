// The addon as a backend. Only host-node.ts imports this, which keeps it out of browsers.
import { Size } from '../generated/abi.js';
import { KERNEL_RANKS, NATIVE_MODULES, type NativeModule } from '../generated/modules.js';
import type { Backend, Core } from './core.js';
import { type Pool, threadPool } from './pool.js';
import type { selfTest } from './self-test.js';

export interface Addon extends Partial<Pool> {
  scratch: Uint8Array;
  /** Those that the CPU can run, slowest first. The pool takes a module by its key's index. */
  kernels: { name: string; modules: Record<string, (command: number) => number> }[];
  selfTest?: typeof selfTest;
}

/** host-node.ts is bundled on its own and must not hold a second `Core` class, so it gets this. */
export type NewCore = (...args: ConstructorParameters<typeof Core>) => Core;

export const MAIN_ADDON = 'fast_curves';

const MISMATCH = "the addon is from another version; run the package's scripts/build-addon.js";

/** An addon's fastest kernel up to a rank. */
function backendOf(addon: Addon, rank: number, newCore: NewCore): Backend {
  const kernel = addon.kernels.filter(({ name }) => (KERNEL_RANKS.get(name) ?? 0) <= rank).pop();
  if (!kernel || addon.scratch.length !== Size.scratch) throw new Error(MISMATCH);
  const pool = addon.runOnPool && threadPool(addon as Pool, addon.kernels.indexOf(kernel));
  return {
    name: 'native',
    kernel: kernel.name,
    open(module) {
      const call = kernel.modules[module.name];
      if (!call) throw new Error(MISMATCH);
      addon.selfTest?.(addon.scratch, call, module.name, kernel.name);
      const number = Object.keys(kernel.modules).indexOf(module.name);
      const pace = NATIVE_MODULES[module.name]?.paces?.[kernel.name];
      return newCore(addon.scratch, call, pace, pool?.(number));
    },
  };
}

/** Loads the curves' addon now, and the methods' at their first call. Throws if it cannot. */
export function nativeBackend(
  load: (name: string) => Addon,
  rank: number,
  newCore: NewCore,
): Backend {
  const main = backendOf(load(MAIN_ADDON), rank, newCore);
  const backends: Record<string, Backend> = { [MAIN_ADDON]: main };
  return {
    ...main,
    open(module) {
      const { addon } = NATIVE_MODULES[module.name] as NativeModule;
      backends[addon] ??= backendOf(load(addon), rank, newCore);
      return backends[addon].open(module);
    },
  };
}
