// host-node.ts for the CommonJS files. They hold the wasm once, in the text that browsers get.
export * from './host-node.js';
export { decodeWasm } from './host-web.js';
