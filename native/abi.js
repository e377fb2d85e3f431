// How a host calls the core: a scratch buffer, and a command word. Both are private to this
// package. generated/abi.h and abi.ts come from this file, by `npm run generate`.
//
// The host copies arguments into the scratch buffer, calls a module with a command word, copies the
// result out and wipes the buffer. The core allocates nothing and draws no randomness.

/** @type {(...names: string[]) => Record<string, number>} */
export const numbered = (...names) => Object.fromEntries(names.map((name, i) => [name, i]));

const Size = {
  ...{ alignment: 64, slot: 256, state: 1408, table: 16384 },
  chunk: 8192, // the most of a message that one call takes
  ...{ records: 16384, output: 8192 }, // the limits of a batch
  buckets: 768 * 1024,
  ...{ digest: 64, expandedSeed: 96 },
};

const MOST_ITEMS = 256;

/** The scratch buffer. Only `lengths`, `statuses`, `items`, `table` and `buckets` hold no secret. */
export const SLOTS = {
  result: Size.slot,
  secret: Size.slot, // a secret key, or a scalar
  point: Size.slot, // a public key, or a point
  extra: Size.slot, // a signature, or a second operand
  lengths: Size.alignment, // see Length
  state: Size.state, // what the core keeps between the chunks of a message
  statuses: MOST_ITEMS, // of a batch's items. Unless one is `ok`, its result is meaningless
  items: 4 * MOST_ITEMS, // see Item
  chunk: Size.records, // the current part of a message, the records of a batch, or a point's comb
  output: Size.output, // where a batch collects its results. The core clears it before it returns
  table: Size.table, // a prepared public key, in the kernel's own format
  buckets: Size.buckets, // of a sum of products. Memory that no sum has touched costs nothing
};

/** `Command.opMask` is FC_COMMAND_OP_MASK in C, and so on. */
export const CONSTANTS = {
  Size,

  // word = op | batch | first | last | variant << variantShift | length << lengthShift
  // All of it is public. `length` counts the bytes in `chunk`, and `first` and `last` say whether
  // that chunk starts or ends the message.
  Command: { opMask: 127, batch: 128, first: 256, last: 512, variantShift: 10, lengthShift: 18 },

  // Indices into `lengths`. The first two say how many bytes the named slot holds, where an
  // operation lets that vary. A batch needs all five.
  Length: numbered('secret', 'extra', 'point', 'result', 'skipped'),

  // With Command.batch, `length` counts items, and the operation gives each the `result` that a
  // single call would. The first `skipped` items are left out. `chunk` holds one record after
  // another: secret, extra, point, message. `lengths` has the sizes of the first three fields, and
  // a field of size 0 is read from its slot. Afterwards `chunk` holds the results, end to end.
  Batch: { mostItems: MOST_ITEMS },

  // The head of each item, in `items`: the length of its message; bits that are ORed into the
  // command's variant; and whether its record leaves out `secret` and `extra`, to use those of the
  // item before.
  Item: numbered('lengthLow', 'lengthHigh', 'flags', 'repeats', 'size'),

  // The head of a step in a piece of work, in words of 32 bits: see src-ts/backend/piece.ts.
  Step: numbered('command', 'size', 'kept', 'status', 'words'),

  // Variants of key exchange and signatures. The first four and `kx` are FourQ's, `xy` is E331's, and
  // `seeded` is GLS254's. In KT128, a `customized` message ends in that string and its length.
  Variant: numbered(
    'standard',
    'uncompressed',
    'circl',
    'qubic',
    'xy',
    'seeded',
    'customized',
    'kx',
  ),

  // On B-233 and B-409, a variant is a Hash and these bits.
  Flag: {
    hashMask: 7,
    digest: 8, // the message is a digest of that hash, in one chunk
    cofactor: 16,
    longKey: 32, // the public key has both coordinates
    longResult: 64, // the resulting public key is written with both coordinates
  },
  Hash: numbered('sha1', 'sha224', 'sha256', 'sha384', 'sha512'),

  // In methods/nist.h, a variant is 16 times an Algorithm, plus Negre and Robert's optimisations.
  Algorithm: numbered(
    'kimKim',
    'lopezDahab',
    'halveAndAdd',
    'parallel',
    'ladder',
    'halveAndAddLd',
    'parallelLd',
  ),
  Switch: {
    shareFactors: 1, // AB,AC: a common factor is split or tabulated once
    fuseSums: 2, // AB+CD: two products are put together and reduced as one
    reduceLazily: 4, // LR1, one reduction for a sum; and LR2 where the field allows it
    combVartime: 8,
  },

  // The variants of methods/ted127.h.
  Sac: numbered('plain', 'extended', 'windowed', 'partitioned', 'dedicated', 'regularWindow'),
};

/** What a call returns. C programs see these too, so a new one goes last. */
export const STATUSES = {
  ok: 'done; or for a signature, valid',
  badCommand: 'the core was asked for something that it does not have',
  zeroScalar: 'a scalar is 0 modulo the order',
  scalarTooLarge: 'a secret key is not below the order',
  notCanonical: 'a public key is not written in the one way that is allowed',
  notOnCurve: 'a public key is no point of the curve',
  neutral: 'a public key is the neutral element',
  smallOrder: 'a public key has a small order',
  notInGroup: 'a public key lies outside the group of prime order',
  badSignature: 'the signature is not valid',
  zeroKey: 'a secret key is all zeros',
  messageChanged: 'the message changed while it was being signed',
};
