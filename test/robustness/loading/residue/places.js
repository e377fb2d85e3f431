// The memory that the package can reach on this thread. Importing this starts watching it.
import { SLOTS } from '../../../../native/abi.js';

const SCRATCH_BYTES = Object.values(SLOTS).reduce((sum, bytes) => sum + bytes);

/** The memories of wasm instances and the addon's scratch buffer, and where their tables lie. */
const cores = [];
let touched = new Set();

WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(module) {
    super(module);
    const { memory, scratch } = this.exports;
    if (memory)
      cores.push({ name: 'wasm memory', bytes: Buffer.from(memory.buffer), at: scratch() });
  }
};

const { dlopen } = process;
process.dlopen = (module, file) => {
  dlopen(module, file);
  const { buffer, byteOffset } = module.exports.scratch;
  cores.push({ name: 'scratch buffer', bytes: Buffer.from(buffer), at: byteOffset });
};

// As the species, this also sees `slice`, `subarray` and `map`. Arrays that outlive a call are seen
// again when they are written.
globalThis.Uint8Array = Uint8Array.prototype.constructor = new Proxy(Uint8Array, {
  construct(Class, args) {
    const array = new Class(...args);
    touched.add(array.buffer);
    return array;
  },
});
for (const name of ['set', 'fill']) {
  const write = Uint8Array.prototype[name];
  Uint8Array.prototype[name] = function (...args) {
    touched.add(this.buffer);
    return write.apply(this, args);
  };
}

/** The buffers that were made, viewed or written since this was last asked, the cores' aside. */
export function takeTouched() {
  const buffers = touched;
  touched = new Set();
  for (const { bytes } of cores) buffers.delete(bytes.buffer);
  return buffers;
}

/** The table and the buckets are the last slots. */
const tableOf = ({ bytes, at }) =>
  bytes.subarray(at, at + SCRATCH_BYTES).subarray(-SLOTS.table - SLOTS.buckets);

/** Call this once wasm has computed its public tables. No later call may change a byte. */
export function settle() {
  for (const core of cores) {
    const scratch = core.bytes.subarray(core.at, core.at + SCRATCH_BYTES);
    scratch.fill(0);
    core.pristine = Buffer.from(core.bytes);
  }
}

/**
 * Copies of the cores that are not as they were, which are then put right. `tables` are those in
 * which no more than the slot for a verifier's table has changed.
 */
export function takeChanged() {
  const [changed, tables] = [[], []];
  for (const core of cores.filter(({ bytes, pristine }) => !bytes.equals(pristine))) {
    const place = { name: core.name, bytes: Buffer.from(core.bytes) };
    tableOf(core).fill(0);
    (core.bytes.equals(core.pristine) ? tables : changed).push(place);
    core.pristine.copy(core.bytes);
  }
  return { changed, tables };
}
