// The package's only source of randomness.

/** WebCrypto gives no more at a time. */
const MOST_BYTES = 65536;

export function fillRandom(bytes: Uint8Array): void {
  for (let at = 0; at < bytes.length; at += MOST_BYTES) {
    crypto.getRandomValues(bytes.subarray(at, at + MOST_BYTES) as Uint8Array<ArrayBuffer>);
  }
}
