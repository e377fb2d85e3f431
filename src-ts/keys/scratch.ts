import type { Bytes } from '../types.js';

/** Registers a buffer to be zeroed, and returns it. */
export type WipeLater = (bytes: Bytes) => Bytes;

/** Runs `work`, then zeroes the buffers that it registered, whether it returns or throws. */
export function withScratch<T>(work: (wipeLater: WipeLater) => T): T {
  const buffers: Bytes[] = [];
  try {
    return work((bytes) => {
      buffers.push(bytes);
      return bytes;
    });
  } finally {
    for (const bytes of buffers) bytes.fill(0);
  }
}
