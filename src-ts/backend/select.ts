// Which backend is in use. Nothing loads before the first call that needs one.
import { KERNEL_RANKS, loadNative, readEnvironment, retryAfter } from '#host';
import { CurveError, messageOf } from '../errors.js';
import type { BackendChoice, BackendInfo } from '../types.js';
import { type Backend, Core, type Module, useCore } from './core.js';
import { loadWasm } from './wasm.js';

interface Selection {
  backend: Backend;
  reason: string;
  choice: string;
  /** If the addon failed for a temporary reason, says whether this call should try it again. */
  isRetryDue: (() => boolean) | undefined;
}

const loaded: Partial<Record<BackendInfo['name'], Backend>> = {};
let selection: Selection | undefined;

/**
 * Throws the engine's `RangeError` unless 64 KiB of its stack are free. If the stack ran out while
 * a backend loads, that would look like a fault of the backend, and Node's own code might hide it.
 */
function requireStack(): void {
  Reflect.apply(() => {}, undefined, new Array(8192));
}

function highestRank(): number {
  const cap = readEnvironment('FAST_CURVES_KERNEL');
  const rank = cap === undefined ? Number.POSITIVE_INFINITY : KERNEL_RANKS.get(cap);
  if (rank !== undefined) return rank;
  const names = [...KERNEL_RANKS.keys()].join(', ');
  throw new CurveError('INVALID_OPTION', `FAST_CURVES_KERNEL must be one of ${names}`);
}

function select(choice: string, source: string): Selection {
  if (choice !== 'auto' && choice !== 'native' && choice !== 'wasm') {
    throw new CurveError('INVALID_OPTION', `${source} must be 'auto', 'native' or 'wasm'`);
  }
  const rank = highestRank();
  const failures: string[] = [];
  for (const name of choice === 'auto' ? (['native', 'wasm'] as const) : ([choice] as const)) {
    try {
      loaded[name] ??=
        name === 'native' ? loadNative(rank, (...args) => new Core(...args)) : loadWasm();
      const reason =
        choice === 'auto' ? (failures[0] ?? 'the addon loaded') : `chosen by ${source}`;
      return { backend: loaded[name], reason, choice, isRetryDue: retryAfter(reason) };
    } catch (error) {
      failures.push(messageOf(error));
    }
  }
  const subject =
    choice === 'auto' ? 'no backend is available' : `the ${choice} backend is unavailable`;
  throw new CurveError('BACKEND_UNAVAILABLE', `${subject}: ${failures.join('; ')}`);
}

function current(): Selection {
  if (selection && !selection.isRetryDue?.()) return selection;
  requireStack();
  const choice = selection?.choice ?? readEnvironment('FAST_CURVES_BACKEND') ?? 'auto';
  selection = select(choice, 'FAST_CURVES_BACKEND');
  return selection;
}

/** The backend that calls use now, and why. Throws `BACKEND_UNAVAILABLE` if none can run. */
export function getBackend(): BackendInfo {
  const { backend, reason } = current();
  return { name: backend.name, kernel: backend.kernel, reason };
}

/**
 * Chooses the backend for this thread. `auto` takes the addon where it loads, else wasm. Parties,
 * signers and verifiers keep working. On `BACKEND_UNAVAILABLE` the choice stays as it was.
 */
export function setBackend(name: BackendChoice): void {
  requireStack();
  selection = select(name, 'setBackend(name)');
}

/** `useCore` with a module's core on the current backend. */
export type WithCore = <T>(work: (core: Core) => T) => T;

/** By module. Several entry points may each define one module, and then share its cores. */
const opened: Record<string, Partial<Record<BackendInfo['name'], Core>>> = {};

export function defineModule(module: Module): WithCore {
  opened[module.name] ??= {};
  const cores = opened[module.name] as (typeof opened)[string];

  function open(backend: Backend): Core {
    requireStack();
    try {
      cores[backend.name] = backend.open(module);
      return cores[backend.name] as Core;
    } catch (cause) {
      const message = `the ${backend.name} backend cannot load ${module.name}: ${messageOf(cause)}`;
      throw new CurveError('BACKEND_UNAVAILABLE', message, { cause });
    }
  }

  function currentCore(): Core {
    const { backend, choice } = current();
    try {
      return cores[backend.name] ?? open(backend);
    } catch (error) {
      if (choice !== 'auto' || backend.name !== 'native' || !(error instanceof CurveError))
        throw error;
      // The other curves move to wasm too, but only once that has worked for this one.
      const wasm = select('wasm', '').backend;
      const core = cores.wasm ?? open(wasm);
      const reason = messageOf(error.cause);
      selection = { backend: wasm, reason, choice, isRetryDue: retryAfter(reason) };
      return core;
    }
  }

  return (work) => useCore(currentCore, work);
}
