// The core's operations. The C enum, each module's dispatch, abi.ts, and the lists of the fuzzer
// and of the constant-time checks all come from this table. Run `npm run generate` after a change.
// docs/internals/recipes.md says how to add one.
//
// The C of `scalarAdd` is the function op_scalar_add, and that of its batch op_scalar_add_batch.

/**
 * What a slot of the scratch buffer can hold. The lengths are the curve's.
 * @typedef {(
 *   | 'scalar' | 'expandedKey' | 'sharedSecret' | 'signature'
 *   | 'signingKey' // a scalar in ECDSA, and an expanded key elsewhere
 *   | 'point' // as the group writes it
 *   | 'coordinates' // of a point. Kernels may give different ones, and each reads the others'
 *   | 'keyPair' // a secret key for exchange, then its public key
 *   | 'digest' | 'expandedSeed'
 *   | 'element' // of the field
 *   | 'givenKey' | 'newKey' // public keys, in the form that the variant names
 *   | 'bytes' // as many as the slot's place in `lengths` says
 *   | 'tableSize' // the bytes of `table` in use, in 64 bits
 * )} Content
 * @typedef {Partial<Record<'result' | 'secret' | 'point' | 'extra', Content>>} Slots
 */

/**
 * @typedef {object} Operation
 * @property {string} [family] a module of manifest.js can take a whole family at once
 * @property {Slots} [in]
 * @property {Slots} [out]
 * @property {Slots} [overwrites] with bytes that mean nothing to the caller
 * @property {boolean} [streams] it takes a message, one chunk for each call, and may use `state`.
 *   The outputs and the verdict come with the last chunk.
 * @property {boolean} [table] it uses that slot
 * @property {boolean} [comb] it uses all of `chunk`, for a comb in the kernel's own format
 * @property {true | string[]} [batch] it can run as a batch, in any module with a `tile`. All of
 *   those have C for that, or only the listed ones; the others run the items one by one.
 * @property {boolean} [vartime] it sees only public data, and may branch on it. Every other
 *   operation is checked for constant time, and for what it leaves on the stack.
 * @property {boolean} [total] it takes any bytes, so the fuzzer expects no refusal
 */

/** @type {(family: string, rows: Record<string, Operation>) => Record<string, Operation>} */
const family = (family, rows) =>
  Object.fromEntries(Object.entries(rows).map(([name, row]) => [name, { family, ...row }]));

/** The modules that multiply the generator in lanes. */
const WITH_LANES = ['fourq', 'ted127', 'gls254'];

/** @type {Operation} */
const SCALAR_ARITHMETIC = {
  in: { secret: 'scalar', extra: 'scalar' },
  out: { result: 'scalar' },
  total: true,
};

/** @type {Operation} */
const PRODUCT = { in: { secret: 'scalar', point: 'point' }, out: { result: 'point' } };

/** @type {(slots: Slots) => Operation} */
const onCoordinates = (slots) => ({ in: slots, out: { result: 'coordinates' }, total: true });

/** @type {Operation} */
const VERIFICATION = {
  in: { point: 'givenKey', extra: 'signature' },
  overwrites: { result: 'point' },
  streams: true,
  vartime: true,
};

/** @type {Record<string, Operation>} */
export const OPERATIONS = {
  // For a secret that depends on one's own public key, which `exchange` derives anew each time.
  exchangeExpanded: {
    in: { secret: 'keyPair', point: 'givenKey' },
    out: { result: 'sharedSecret' },
    batch: true,
  },

  ...family('exchange', {
    // `extra` is the domain. The result's slot is written up to a whole number of digests.
    expandSeed: {
      in: { extra: 'bytes' },
      out: { result: 'expandedSeed' },
      streams: true,
      total: true,
    },
    exchangePublicKey: { in: { secret: 'scalar' }, out: { result: 'newKey' }, batch: WITH_LANES },
    exchangeCheckKey: { in: { point: 'givenKey' } },
    exchange: {
      in: { secret: 'scalar', point: 'givenKey' },
      out: { result: 'sharedSecret' },
      batch: true,
    },
  }),

  ...family('signature', {
    signExpand: {
      in: { secret: 'scalar' },
      out: { result: 'newKey', secret: 'expandedKey' },
      batch: WITH_LANES,
    },
    // In a Schnorr scheme, this takes only a message that fits one chunk.
    signInOnePass: {
      in: { secret: 'signingKey' },
      out: { result: 'signature' },
      overwrites: { extra: 'scalar' },
      streams: true,
      batch: WITH_LANES,
    },
    verifyVartime: { ...VERIFICATION, batch: true },
    prepareKeyVartime: {
      in: { point: 'givenKey' },
      overwrites: { result: 'tableSize' },
      table: true,
      vartime: true,
    },
    verifyPreparedVartime: { ...VERIFICATION, table: true },
    checkKeyVartime: { in: { point: 'givenKey' }, vartime: true },
  }),

  ...family('schnorr', {
    // signExpand and then signInOnePass, so that a batch can have a secret key for each item.
    expandAndSign: {
      in: { secret: 'scalar' },
      out: { result: 'signature' },
      overwrites: { secret: 'expandedKey', extra: 'scalar' },
      streams: true,
      batch: true,
    },
    // A longer message is streamed twice, in the same chunks. The second pass reads what the first
    // left in the slots, and refuses the message if it has changed.
    signCommit: {
      in: { secret: 'expandedKey' },
      out: { result: 'point', extra: 'scalar' },
      streams: true,
      total: true,
    },
    signRespond: {
      in: { secret: 'expandedKey' },
      out: { result: 'signature' },
      overwrites: { extra: 'scalar' },
      streams: true,
    },
  }),

  // Its message is GLS254's seed. The signing that follows has the variant `seeded`.
  signSeed: { in: { secret: 'expandedKey' }, streams: true, total: true },
  convertKeyVartime: { in: { point: 'givenKey' }, out: { result: 'newKey' }, vartime: true },

  ...family('group', {
    scalarReduce: { in: { secret: 'bytes' }, out: { result: 'scalar' }, batch: [], total: true },
    scalarAdd: SCALAR_ARITHMETIC,
    scalarSubtract: SCALAR_ARITHMETIC,
    scalarMultiply: SCALAR_ARITHMETIC,
    scalarInvert: { in: { secret: 'scalar' }, out: { result: 'scalar' }, batch: true },
    pointCheck: { in: { point: 'point' } },
    pointAdd: { in: { point: 'point', extra: 'point' }, out: { result: 'point' } },
    pointNegate: { in: { point: 'point' }, out: { result: 'point' } },
    multiplyBase: {
      in: { secret: 'scalar' },
      out: { result: 'point' },
      batch: WITH_LANES,
      total: true,
    },
    multiply: { ...PRODUCT, batch: true },
    multiplyCleared: { ...PRODUCT, batch: true },
    // k*G + l*P, with k in `secret` and l in `extra`.
    doubleMultiplyVartime: {
      in: { secret: 'scalar', point: 'point', extra: 'scalar' },
      out: { result: 'point' },
      vartime: true,
    },
    sumOfProductsVartime: { out: { result: 'coordinates' }, streams: true, vartime: true },

    toCoordinates: { in: { point: 'point' }, out: { result: 'coordinates' } },
    fromCoordinates: { in: { point: 'coordinates' }, out: { result: 'point' }, total: true },
    coordinatesAdd: onCoordinates({ point: 'coordinates', extra: 'coordinates' }),
    coordinatesNegate: onCoordinates({ point: 'coordinates' }),
    coordinatesMultiply: onCoordinates({ secret: 'scalar', point: 'coordinates' }),
    combFill: { in: { point: 'coordinates' }, comb: true, total: true },
    combMultiply: { ...onCoordinates({ secret: 'scalar' }), comb: true },
  }),

  // Only `fast-curves/methods` uses these three. multiplyByChain is E331's, and gives a whole point.
  multiplyByHalfComb: { in: { secret: 'scalar' }, out: { result: 'point' }, total: true },
  multiplyVartime: { ...PRODUCT, vartime: true },
  multiplyByChain: PRODUCT,

  // `extra` is the domain. `digest` is SHA-512.
  ...family('hashing', {
    hashToGroup: {
      in: { extra: 'bytes' },
      out: { result: 'point' },
      streams: true,
      batch: true,
      total: true,
    },
    hashToScalar: {
      in: { extra: 'bytes' },
      out: { result: 'scalar' },
      streams: true,
      batch: [],
      total: true,
    },
    digest: { out: { result: 'digest' }, streams: true, batch: true, total: true },
  }),
  hashToCurve: { out: { result: 'point' }, streams: true, total: true },
  mapToCurve: { in: { point: 'element' }, out: { result: 'point' }, total: true },

  // KT128. The first leaves its sponge in `state`, and the second fills the chunk from there.
  ...family('xof', {
    xofAbsorb: { streams: true, total: true },
    xofSqueeze: { streams: true, total: true },
  }),
};
