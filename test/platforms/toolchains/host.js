// Takes the place of `#host`, with an "addon" whose modules run in a driver. It has no thread pool,
// so jobs run on this thread.
import { afterAll } from 'vitest';
import { MODULES } from '../../../scripts/lib/modules.js';
import { nativeBackend } from '../../../src-ts/backend/native.ts';
import { Size } from '../../../src-ts/generated/abi.ts';
import { opName, startRemote } from './remote.js';

export {
  coreCount,
  decodeWasm,
  KERNEL_RANKS,
  nextTurn,
  readEnvironment,
  retryAfter,
  startWorker,
} from '../../../src-ts/backend/host-node.ts';

const scratch = new Uint8Array(Size.scratch);
let current;
let remote;
let standIn;

export const operationsSeen = new Set();

function stopRemote() {
  remote?.stop();
  remote = undefined;
}

afterAll(stopRemote);

/** Points later calls at a driver that compileModules gave, and names the check that it makes. */
export function useDriver(driver, check) {
  stopRemote();
  current = { ...driver, check };
}

/** While `run` runs, calls go to `serve(module, command, scratch)` and not to a driver. */
export function withStandIn(serve, run) {
  standIn = serve;
  try {
    run();
  } finally {
    standIn = undefined;
  }
}

function call(module, command) {
  if (standIn) return standIn(module, command, scratch);
  const number = current.modules.indexOf(module);
  if (number < 0) throw new Error(`this driver lacks ${module}`);
  remote ??= startRemote(current.command, { scratch, check: current.check });
  operationsSeen.add(`${module} ${opName(command)}`);
  return remote.call(command, number);
}

export function loadNative(rank, newCore) {
  const modules = MODULES.map((module) => [module, (command) => call(module, command)]);
  const kernels = [{ name: 'remote', modules: Object.fromEntries(modules) }];
  return nativeBackend(() => ({ scratch, kernels }), rank, newCore);
}
