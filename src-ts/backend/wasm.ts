import { decodeWasm } from '#host';
import { messageOf } from '../errors.js';
import { Size } from '../generated/abi.js';
import { WASM_PACES } from '../generated/modules.js';
import { type Backend, Core, type Module } from './core.js';
import { isEdge } from './edge.js';
import { workersFor } from './workers.js';

interface Exports {
  memory: WebAssembly.Memory;
  __stack_pointer: WebAssembly.Global<'i32'>;
  scratch(): number;
  run(command: number): number;
}

/**
 * A wasm file with one function type, which takes a v128. It ends with the head of a section that
 * engines skip, which pads it to PROBE_BYTES: more than old Chromium compiles on its main thread.
 */
const PROBE = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 1, 0x7b, 0, 0, 0x80, 0x20];
const PROBE_BYTES = 18 + 4096;

function compile({ wasm }: Module): WebAssembly.Module {
  if (typeof wasm !== 'string') return wasm;
  if (wasm === '') throw new Error('`npm start` leaves it to `npm run build`');
  try {
    return new WebAssembly.Module(decodeWasm(wasm));
  } catch (error) {
    if (!isEdge()) throw error;
    const advice =
      "this runtime compiles no bytes; bundle with the 'workerd' export condition, or 'edge-light' for Vercel, which import .wasm files";
    throw new Error(`${advice} (${messageOf(error)})`, { cause: error });
  }
}

function open(module: Module): Core {
  const compiled = compile(module);
  const instance = new WebAssembly.Instance(compiled);
  const { memory, __stack_pointer, scratch, run } = instance.exports as unknown as Exports;
  const stack = new Uint8Array(memory.buffer, 0, __stack_pointer.value);

  function resetStack(): void {
    __stack_pointer.value = stack.length;
    stack.fill(0);
  }

  const buffer = new Uint8Array(memory.buffer, scratch(), Size.scratch);
  const threads = isEdge() ? undefined : workersFor(module.name, compiled);
  return new Core(buffer, run, WASM_PACES[module.name], threads, resetStack);
}

function probeEngine(): void {
  const probe = new Uint8Array(PROBE_BYTES);
  probe.set(PROBE);
  if (!WebAssembly.validate(probe)) throw new Error("this engine's WebAssembly lacks SIMD128");
  try {
    // Under a content security policy, Safari refuses only the instance.
    new WebAssembly.Instance(new WebAssembly.Module(probe));
  } catch (error) {
    const cause = messageOf(error).includes('main thread')
      ? 'Chromium before 115 compiles at most 4 kB of WebAssembly on its main thread; use a worker'
      : "WebAssembly may not be compiled here; a content security policy must allow 'wasm-unsafe-eval'";
    throw new Error(`${cause} (${messageOf(error)})`, { cause: error });
  }
}

/** Throws an error that says why, if this engine cannot run the modules. */
export function loadWasm(): Backend {
  if (typeof WebAssembly === 'undefined') throw new Error('this runtime has no WebAssembly');
  if (!isEdge()) probeEngine();
  return { name: 'wasm', kernel: 'simd128', open };
}
