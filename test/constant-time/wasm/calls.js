// Records the calls that the public API makes to its wasm, and makes them again on another instance.
import { readFileSync } from 'node:fs';
import { vi } from 'vitest';
import { MODULES } from '../../../scripts/lib/modules.js';
import { inRoot } from '../../../scripts/lib/project.js';
import { Slot } from '../../../src-ts/generated/abi.ts';
import { isVartime, opName } from '../../platforms/toolchains/remote.js';

/** Each module's bytes. */
export const WASM = Object.fromEntries(
  MODULES.map((name) => [name, readFileSync(inRoot(`${process.env.WASM_FOLDER}/${name}.wasm`))]),
);

const scratchOf = ({ memory, scratch }) => Buffer.from(memory.buffer, scratch(), Slot.buckets);

const { Module, Instance } = WebAssembly;
const names = new WeakMap();
let recorded = [];

/** `history` has the commands that made the core's state, and then this one. */
function recording(module, exports) {
  const scratch = scratchOf(exports);
  let history = [];
  return (command) => {
    const before = Buffer.from(scratch);
    const continues = before.subarray(Slot.state, Slot.statuses).some((byte) => byte !== 0);
    history = [...(continues ? history : []), command];
    const status = exports.run(command);
    const after = Buffer.from(scratch.subarray(0, Slot.table));
    const operation = opName(command);
    const isSecret = !isVartime(command);
    recorded.push({ module, command, operation, isSecret, history, before, status, after });
    return status;
  };
}

// The loader's modules are known by their bytes, so it is the files of WASM that the API runs.
vi.spyOn(WebAssembly, 'Module').mockImplementation(function compile(bytes) {
  const compiled = new Module(bytes);
  const name = MODULES.find((name) => WASM[name].equals(bytes));
  names.set(compiled, name);
  return compiled;
});

vi.spyOn(WebAssembly, 'Instance').mockImplementation(function instantiate(compiled) {
  const { exports } = new Instance(compiled);
  if (!exports.run) return { exports }; // The loader's probe.
  if (!names.get(compiled)) throw new Error('the loader compiled bytes that are in no .wasm file');
  return { exports: { ...exports, run: recording(names.get(compiled), exports) } };
});

/** The core's calls under a list like SECRET_CALLS, each with the name of its cause. */
export function record(calls) {
  return calls.flatMap(([cause, call]) => {
    recorded = [];
    if (!call()) throw new Error(`${cause} gave a wrong result`);
    return recorded.map((made) => ({ ...made, cause }));
  });
}

/** The state may hold padding, which is whatever the stack held. */
const OUTCOME = [
  [0, Slot.state],
  [Slot.statuses, Slot.table],
];

/** An instance whose `replay` throws unless it does what the recorded call did. */
export function open(compiled) {
  const { exports } = new Instance(compiled);
  const scratch = scratchOf(exports);
  const stackTop = exports.__stack_pointer.value;

  function run({ before, command }) {
    exports.__stack_pointer.value = stackTop;
    scratch.set(before);
    return exports.run(command);
  }

  function replay(call) {
    const differs = (range) => scratch.compare(call.after, ...range, ...range) !== 0;
    if (run(call) !== call.status || OUTCOME.some(differs)) {
      throw new Error(`${call.cause}: the instrumented module gave another result`);
    }
  }

  return { memory: Buffer.from(exports.memory.buffer), scratch, run, replay };
}
