// Finds pieces of secrets in bytes.

const PIECE = 8;
const ZEROS = Buffer.alloc(2 ** 21);

/** Gives the names of the secrets of which some bytes hold any 8 in a row, in either order. */
export function finder(secrets) {
  const pieces = new Map();
  for (const [name, secret] of Object.entries(secrets)) {
    for (const bytes of [Buffer.from(secret), Buffer.from(secret).reverse()]) {
      for (let i = 0; i + PIECE <= bytes.length; i++) {
        pieces.set(bytes.readInt32LE(i), { name, rest: bytes.readInt32LE(i + 4) });
      }
    }
  }
  return (bytes) => {
    const names = new Set();
    if (bytes.equals(ZEROS.subarray(0, bytes.length))) return [];
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    for (let i = 0; i + PIECE <= bytes.length; i++) {
      const piece = pieces.get(view.getInt32(i, true));
      if (piece?.rest === view.getInt32(i + 4, true)) names.add(piece.name);
    }
    return [...names];
  };
}

export const buffersOf = (value) =>
  typeof value === 'object' && value
    ? (value.buffer ?? Object.values(value).flatMap(buffersOf))
    : [];
