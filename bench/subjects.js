// What is timed of this package: its public calls for a key that is already loaded, on a pool of
// different inputs, so that no branch predictor learns them. The benchmark page loads this too.

/** @typedef {import('./measure.js').Operation} Operation */
/** @typedef {Record<'exchange' | 'sign' | 'verify', Operation>} Operations */

const POOL = 256;

/** @type {<T>(make: (index: number) => T) => (iteration: number) => T} */
export function pool(make) {
  const items = Array.from({ length: POOL }, (_, i) => make(i));
  return (iteration) => items[iteration % POOL];
}

export const message = pool(() => crypto.getRandomValues(new Uint8Array(32)));

/** @param {boolean} verdict */
export function accepted(verdict) {
  if (!verdict) throw new Error('a valid signature was refused');
}

/** @type {(ecdh: import('fast-curves').KeyExchange<{}>) => Operation} */
export function ourExchange(ecdh) {
  const party = ecdh.party(ecdh.keygen().secretKey);
  const peer = pool(() => ecdh.keygen().publicKey);
  return (i) => party.getSharedSecret(peer(i));
}

/**
 * @param {import('fast-curves').KeyExchange<{}>} ecdh
 * @param {import('fast-curves').SignatureScheme<{}, {}>} scheme
 * @returns {Operations}
 */
export function ourOperations(ecdh, scheme) {
  const signer = scheme.signer(scheme.keygen().secretKey);
  const signature = pool((i) => signer.sign(message(i)));
  return {
    exchange: ourExchange(ecdh),
    sign: (i) => signer.sign(message(i)),
    verify: (i) => accepted(scheme.verify(signature(i), message(i), signer.publicKey)),
  };
}

/** @param {{ group: import('fast-curves').Group }} curve */
export function methodInputs({ group }) {
  const k = pool(() => group.randomScalar());
  return { k, point: pool((i) => group.multiplyBase(k(i + 7))), isValid: group.isValidPoint };
}

/**
 * A method's call, and the decoding and checking that it starts with. The papers time bare
 * multiplications, so the second is to be taken off the first.
 * @param {import('fast-curves').Method} method
 * @param {ReturnType<typeof methodInputs>} inputs
 * @returns {{ run: Operation, decode: Operation | undefined }}
 */
export function methodOperations({ kind, run }, { k, point, isValid }) {
  if (kind === 'fixed-base') return { run: (i) => run(k(i)), decode: undefined };
  return {
    run:
      kind === 'double-scalar' ? (i) => run(k(i), k(i + 1), point(i)) : (i) => run(k(i), point(i)),
    decode: (i) => isValid(point(i)),
  };
}
