// The speed that each row aims at, as times faster than its peer in the same run: libsodium, or
// node:crypto for B-233, B-409 and the hashes.

export const PEERS = { native: 'sodium-native', wasm: 'libsodium-wrappers' };

/** @type {Record<string, number>} a kernel's column below */
const COLUMNS = { 'x64-avx512': 0, 'x64-vpclmul': 1, 'x64-avx2': 1, simd128: 2 };

/** @type {Record<string, number[]>} with AVX-512, with AVX2, and in wasm */
const TARGETS = {
  'FourQ exchange': [4.5, 3.1, 3.4],
  'FourQ sign': [3.3, 3.0, 3.2],
  'FourQ verify': [4.8, 4.2, 3.6],
  'GLS254 exchange': [7.2, 4.8, 0.82],
  'GLS254 sign': [5.4, 4.6, 0.82],
  'GLS254 verify': [10.5, 9.2, 1.25],
  'Ted127 exchange': [3.2, 2.2, 2.7],
  'Ted127 sign': [2.4, 2.0, 2.4],
  'Ted127 verify': [3.3, 2.6, 2.6],
  'B-233 exchange': [28, 27, 2.2],
  'B-233 sign': [20, 20, 2.9],
  'B-233 verify': [22, 21, 2.3],
  'B-409 exchange': [21, 19, 1.4],
  'B-409 sign': [18, 18, 2.1],
  'B-409 verify': [16, 14.5, 1.6],
  'E331 exchange': [0.88, 0.82, 0.88],
  'FourQ getSharedSecretBatch': [12, 4.5, 4.4],
  'FourQ getSharedSecretBatch, a key each': [11.5, 4.4, 4.3],
  'FourQ verifyBatch': [11, 5.5, 4.4],
  'FourQ signBatch': [9, 4.5, 4.5],
  'FourQ keygenBatch': [10.5, 4.5, 4.5],
  'GLS254 getSharedSecretBatch': [17, 10.5, 2.2],
  'GLS254 getSharedSecretBatch, a key each': [14.5, 7.5, 1.4],
  'GLS254 verifyBatch': [20, 14, 2],
  'GLS254 signBatch': [12, 8, 1.8],
  'GLS254 keygenBatch': [14, 9, 1.8],
  'Ted127 getSharedSecretBatch': [8, 3.4, 3.5],
  'Ted127 verifyBatch': [7, 3.4, 3.3],
  'Ted127 signBatch': [6, 3, 3.3],
  'SHA-512': [0.95, 0.95],
  KT128: [1.7, 1.7],
};

/** @type {(row: string, kernel: string, figure: number) => string} empty if the row has no target */
export function targetCell(row, kernel, figure) {
  const target = TARGETS[row]?.[COLUMNS[kernel]];
  return target === undefined ? '' : `${figure < target ? 'misses ' : ''}${target}`;
}
