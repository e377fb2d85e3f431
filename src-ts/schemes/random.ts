// The package's only source of randomness.
import type { Bytes } from '../types.js';

export function randomBytes(length: number): Bytes {
  return crypto.getRandomValues(new Uint8Array(length));
}
