/** What all curves share. Each curve has its own entry point, such as `fast-curves/fourq`. */
export { getBackend, setBackend } from './backend/select.js';
export { CurveError, type CurveErrorCode } from './errors.js';
export { bytesToHex, hexToBytes } from './hex.js';
export type * from './schemes/oprf/types.js';
export type * from './types.js';
