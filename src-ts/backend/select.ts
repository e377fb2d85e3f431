// Which backend is in use. Nothing loads before the first call that needs one.
import { readEnvironment } from '#host';
import { CurveError, messageOf } from '../errors.js';
import type { BackendChoice, BackendInfo } from '../types.js';
import type { Backend, Core, Module } from './core.js';
import { KERNEL_LEVELS, loadNative } from './native.js';
import { loadWasm } from './wasm.js';

interface Selection {
  backend: Backend;
  reason: string;
  choice: string;
}

const loaded: Partial<Record<BackendInfo['name'], Backend>> = {};
let selection: Selection | undefined;

function kernelLevel(): number {
  const cap = readEnvironment('FAST_CURVES_KERNEL');
  const level = cap === undefined ? Number.POSITIVE_INFINITY : KERNEL_LEVELS.get(cap);
  if (level !== undefined) return level;
  const names = [...KERNEL_LEVELS.keys()].join(', ');
  throw new CurveError('INVALID_OPTION', `FAST_CURVES_KERNEL must be one of ${names}`);
}

function select(choice: string, source: string): Selection {
  if (choice !== 'auto' && choice !== 'native' && choice !== 'wasm') {
    throw new CurveError('INVALID_OPTION', `${source} must be 'auto', 'native' or 'wasm'`);
  }
  const level = kernelLevel();
  const failures: string[] = [];
  for (const name of choice === 'auto' ? (['native', 'wasm'] as const) : ([choice] as const)) {
    try {
      loaded[name] ??= name === 'native' ? loadNative(level) : loadWasm();
      const reason =
        choice === 'auto' ? (failures[0] ?? 'the addon loaded') : `chosen by ${source}`;
      return { backend: loaded[name], reason, choice };
    } catch (error) {
      failures.push(messageOf(error));
    }
  }
  const subject =
    choice === 'auto' ? 'no backend is available' : `the ${choice} backend is unavailable`;
  throw new CurveError('BACKEND_UNAVAILABLE', `${subject}: ${failures.join('; ')}`);
}

function current(): Selection {
  selection ??= select(readEnvironment('FAST_CURVES_BACKEND') ?? 'auto', 'FAST_CURVES_BACKEND');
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
  selection = select(name, 'setBackend(name)');
}

/** Lends a module's core to `job`, and wipes it afterwards. No code of the caller's may run in it. */
export type WithCore = <T>(job: (core: Core) => T) => T;

export function defineModule(module: Module): WithCore {
  const cores: Partial<Record<BackendInfo['name'], Core>> = {};

  function currentCore(): Core {
    const { backend, choice } = current();
    try {
      cores[backend.name] ??= backend.open(module);
      return cores[backend.name] as Core;
    } catch (cause) {
      if (choice === 'auto' && backend.name === 'native') {
        selection = { ...select('wasm', ''), reason: messageOf(cause) };
        return currentCore();
      }
      const message = `the ${backend.name} backend cannot load ${module.name}: ${messageOf(cause)}`;
      throw new CurveError('BACKEND_UNAVAILABLE', message, { cause });
    }
  }

  return (job) => {
    const core = currentCore();
    try {
      return job(core);
    } finally {
      core.wipe();
    }
  };
}
