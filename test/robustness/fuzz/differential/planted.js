// For `node --import`: makes wasm give a wrong sum of scalars for one first byte in 32.
const { Instance } = WebAssembly;
const [SCALAR_ADD, RESULT, SECRET] = process.env.PLANT.split(',').map(Number);

WebAssembly.Instance = class {
  constructor(module) {
    const { exports } = new Instance(module);
    if (!exports.run) return; // The loader's probe.
    const scratch = new Uint8Array(exports.memory.buffer, exports.scratch());
    function run(command) {
      const status = exports.run(command);
      if (command === SCALAR_ADD && scratch[SECRET] % 32 === 9) scratch[RESULT + 9] ^= 1;
      return status;
    }
    this.exports = { ...exports, run };
  }
};
