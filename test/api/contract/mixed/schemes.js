// The calls of each kind of scheme, as rows: a name, the scalar multiplications for each item, the
// sorts of the arguments, and the function if it is not the scheme's own of that name. Calls that
// draw randomness give a verdict on their result, which is the same in every run.
import {
  encodings,
  filled,
  flipBit,
  isDestroyed,
  many,
  message,
  messageOf,
  operand,
  options,
  packed,
  pool,
  record,
  sized,
  upTo,
  wrongType,
} from './sorts.js';

export const withJob = ([name, ...rest]) => [name, `${name}Async`].map((each) => [each, ...rest]);

const count = { good: ({ items }) => items, faults: { 'no count': () => -1 } };

/** No seed at all is no fault. */
export const seed = {
  ...upTo(32, 1024),
  faults: { 'wrong type': () => 7, short: (bytes) => bytes.subarray(0, 31) },
};

/** Bytes that are not zero, and whose byte `top.at` has only `top.bits`. */
export function nonZero(length, top, faults) {
  return sized(({ random }) => {
    const bytes = random.operand(length);
    bytes[8] |= 1;
    if (top) bytes[top.at] &= top.bits;
    return bytes;
  }, faults);
}

export function keysOf(scheme, { top, forms = [] }) {
  const secretKey = nonZero(scheme.lengths.secretKey, top, {
    'zero key': filled(0),
    ...(top && { 'key too large': filled(0xff) }),
  });
  const derive = (key, random) => scheme.getPublicKey(key, random.pick(forms));
  const publicKey = encodings(
    (random) => derive(secretKey.good({ random }), random),
    scheme.isValidPublicKey,
  );
  const isPair = (pair) => String(scheme.getPublicKey(pair.secretKey)) === String(pair.publicKey);
  const arePairs = (pairs) => [pairs.length, pairs.every(isPair)];
  const form = { good: ({ random }) => random.pick(forms), faults: {} };
  const rows = [
    ['keygen', 2, [], () => isPair(scheme.keygen())],
    ['keygenFromSeed', 1, [seed], scheme.keygen],
    ['keygenBatch', 2, [count], (count) => arePairs(scheme.keygenBatch(count))],
    ['keygenBatchAsync', 2, [count], (count) => scheme.keygenBatchAsync(count).then(arePairs)],
    ['getPublicKey', 1, [secretKey, form]],
    ['isValidPublicKey', 0, [publicKey]],
  ];
  return { secretKey, publicKey, derive, rows };
}

/** Makes a party or signer, uses it once and destroys it. */
const once =
  (make, use) =>
  (secretKey, destroyFirst, ...args) => {
    const holder = make(secretKey);
    try {
      if (destroyFirst) holder.destroy();
      return [holder.publicKey, holder[use](...args)];
    } finally {
      holder.destroy();
    }
  };

/** A row for such a use, and one for its async twin, whose key is destroyed while it waits. */
function withHolder(name, make, use, sorts) {
  const twin = once(make, `${use}Async`);
  return [
    [name, 2, sorts, once(make, use)],
    [`${name}Async`, 2, sorts, async (...args) => Promise.all(twin(...args))],
  ];
}

export function exchangeRows(ecdh, traits = {}) {
  const { secretKey, publicKey, rows } = keysOf(ecdh, traits);
  const chosen = options(traits.options);
  return [
    ...rows,
    ...withJob(['getSharedSecret', 1, [secretKey, publicKey, chosen]]),
    ...withHolder('party', ecdh.party, 'getSharedSecret', [
      secretKey,
      isDestroyed,
      publicKey,
      chosen,
    ]),
    ...[secretKey, many(secretKey)].flatMap((keys) =>
      withJob(['getSharedSecretBatch', 1, [keys, many(publicKey), chosen]]),
    ),
  ];
}

/** The sorts of a valid signature and what it belongs to. `sign` gives an object of those. */
export function signedSorts(sign, messageName = 'message') {
  const signed = pool(sign);
  const field = (name) => (draw) => signed(draw, draw.entry)[name];
  const longer = (bytes) => Uint8Array.from([...bytes, 0]);
  return {
    [messageName]: { good: field(messageName), faults: { ...wrongType, 'other message': longer } },
    publicKey: sized(field('publicKey'), { 'not canonical': filled(0xff) }),
    signature: sized(field('signature'), { 'spoilt signature': flipBit }),
  };
}

export function signatureRows(scheme, traits = {}) {
  const { secretKey, derive, rows } = keysOf(scheme, traits);
  const chosen = options(traits.options);
  const signing = options(traits.signingOptions ?? traits.options);
  const messageFor = (random, variant) =>
    chosen.good({ variant })?.prehash === false ? random.operand(64) : messageOf(random);
  const toSign = { ...message, good: ({ random, variant }) => messageFor(random, variant) };
  const signed = signedSorts((random, variant) => {
    const [key, message] = [secretKey.good({ random }), messageFor(random, variant)];
    const signature = scheme.sign(message, key, signing.good({ variant }));
    return { signature, message, publicKey: derive(key, random) };
  });
  const verifier = (publicKey, ...args) => scheme.verifier(publicKey).verify(...args);
  return [
    ...rows,
    ...withJob(['sign', 1, [toSign, secretKey, signing]]),
    ...withJob(['signBatch', 1, [many(toSign), secretKey, signing]]),
    ...withHolder('signer', scheme.signer, 'sign', [secretKey, isDestroyed, toSign, signing]),
    ...withHolder('signerBatch', scheme.signer, 'signBatch', [
      secretKey,
      isDestroyed,
      many(toSign),
      signing,
    ]),
    ...withJob(['verify', 1, [signed.signature, signed.message, signed.publicKey, chosen]]),
    ['verifier', 1, [signed.publicKey, signed.signature, signed.message, chosen], verifier],
    ...withJob(['verifyBatch', 1, [many(record(signed)), chosen]]),
  ];
}

export function groupSorts(group) {
  const scalar = operand(group.lengths.scalar);
  const derive = (random) => group.multiplyBase(scalar.good({ random }));
  return { scalar, point: encodings(derive, group.isValidPoint) };
}

export function groupRows(group, { scalar, point }) {
  const { lengths } = group;
  // A spoilt point may still be on the curve, which is all that `clearCofactor` asks.
  const onCurve = sized(point.good, { 'not canonical': filled(0xff) });
  const multiplications = (points, chosen) => [
    ['multiply', 1, [scalar, points, chosen]],
    ...withJob(['multiplyBatch', 1, [scalar, packed(points, lengths.point), chosen]]),
  ];
  const reduced = sized((draw) => group.reduceScalar(scalar.good(draw)), {
    'too large': filled(0xff),
  });
  const scalars = packed(scalar, lengths.scalar);
  const divisor = nonZero(lengths.scalar, undefined, { 'zero scalar': filled(0) });
  function onPoints(a, b, k) {
    const [p, q] = [a, b].map(group.Point.fromBytes);
    const results = [p.add(q), p.subtract(q), p.double().multiply(k), q.precompute().multiply(k)];
    return results.map((each) => each.toBytes());
  }
  const domain = upTo(1, 255);
  const hashing = [
    ['hashToScalar', 0, [message, domain]],
    ['hashToGroup', 0, [message, domain]],
    ...withJob(['hashToGroupBatch', 0, [many(message), domain]]),
  ];
  return [
    ['randomScalar', 0, [], () => group.randomScalar().length === lengths.scalar],
    ['reduceScalar', 0, [upTo(0, 128)]],
    ['addScalars', 0, [scalar, scalar]],
    ['subtractScalars', 0, [scalar, scalar]],
    ['multiplyScalars', 0, [scalar, scalar]],
    ['invertScalar', 0, [divisor]],
    ['randomScalars', 0, [count], (count) => group.randomScalars(count).length],
    ['isValidScalar', 0, [reduced]],
    ['negateScalar', 0, [scalar]],
    ['invertScalars', 0, [packed(divisor, lengths.scalar)]],
    ['Point', 4, [point, point, scalar], onPoints],
    ...withJob(['multiplyBaseBatch', 1, [scalars]]),
    ...withJob(['multiScalarMultiplyVartime', 1, [scalars, packed(point, lengths.point)]]),
    ...withJob(['multiplyBatch', 1, [scalars, packed(point, lengths.point)]]),
    ['isValidPoint', 0, [point]],
    ['add', 0, [point, point]],
    ['negate', 0, [point]],
    ['multiplyBase', 1, [scalar]],
    ['doubleMultiplyVartime', 1, [scalar, scalar, point]],
    ...multiplications(point, options()),
    ...multiplications(onCurve, options([{ clearCofactor: true }])),
    ...(group.hashToGroup ? hashing : []),
  ];
}

export function keyFileRows({ keys, ecdh }, traits) {
  const { secretKey, publicKey } = keysOf(ecdh, traits);
  const format = { good: ({ variant }) => (variant % 2 ? 'pem' : 'der'), faults: {} };
  const file = (write, key) => {
    const files = pool((random, variant) =>
      write(key(secretKey.good({ random })), format.good({ variant })),
    );
    return {
      good: (draw) => files(draw, draw.entry),
      faults: { ...wrongType, 'truncated file': (good) => good.slice(0, good.length >> 1) },
    };
  };
  return [
    ['exportSecretKey', 1, [secretKey, format]],
    ['exportPublicKey', 0, [publicKey, format]],
    ['importSecretKey', 1, [file(keys.exportSecretKey, (key) => key)]],
    ['importPublicKey', 0, [file(keys.exportPublicKey, ecdh.getPublicKey)]],
  ];
}
