// Every call that can be given a secret, for the checks of constant time and of wiping. Each has a
// name, and returns whether its result was right.
import { concatBytes } from '@noble/hashes/utils.js';
import { methods } from 'fast-curves/methods';
import { ABOUT, CURVES, ENTRY_POINTS } from '../curves.js';
import { changingBetweenPasses } from './changing-messages.js';
import { hex, noise, thrownBy } from './support.js';

const same = (a, b) => hex(a) === hex(b);
const refuses = (call, code) => thrownBy(call).code === code;

/**
 * A source of secrets, of which `label` tells one from another. `bytes` may give anything, `scalar`
 * anything but a multiple of the curve's order, and `key` a secret key of the curve.
 */
export function seededSecrets(seed) {
  const bytes = (length, label) => noise(length, label + Math.imul(seed, 0x9e3779b9));
  const key = (length, label, curve) => {
    const { topByte } = ABOUT[curve];
    return topByte ? bytes(length, label).with(...topByte) : bytes(length, label);
  };
  return { bytes, scalar: bytes, key };
}

const curveOf = (name) => name.split('.')[0];

/** Long enough to be streamed. */
const longMessage = (secrets) => secrets.bytes(20_000, 7);

/** Enough to fill the lanes, with a bad item among them, and one more. */
const batchOf = (good, bad) => Array.from({ length: 17 }, (_, i) => (i === 2 ? bad : good));

function makesKeys(scheme, count = 3) {
  const { secretKey, publicKey } = scheme.keygenBatch(count)[2];
  return same(scheme.getPublicKey(secretKey), publicKey);
}

function exchangeCalls(name, ecdh, secrets) {
  const [a, b] = [1, 2].map((label) => secrets.key(ecdh.lengths.secretKey, label, curveOf(name)));
  const badKey = new Uint8Array(ecdh.lengths.publicKey).fill(0xff);
  const exchangesBatch = (keys) => () => {
    const peer = ecdh.getPublicKey(b);
    const shared = ecdh.getSharedSecretBatch(keys, batchOf(peer, badKey));
    return shared[2] === null && same(shared[16], ecdh.getSharedSecret(a, peer));
  };
  return Object.entries({
    'exchanges in a batch': exchangesBatch(a),
    'exchanges in a batch of secret keys': exchangesBatch(batchOf(a, b)),
    'exchanges in a batch of one': () => {
      const peer = ecdh.getPublicKey(b);
      return same(ecdh.getSharedSecretBatch(a, [peer])[0], ecdh.getSharedSecret(a, peer));
    },
    'makes keys in a batch': () => makesKeys(ecdh),
    'derives a key from a seed': () => {
      const pair = ecdh.keygen(secrets.bytes(32, 15));
      return same(ecdh.getPublicKey(pair.secretKey), pair.publicKey);
    },
    'is symmetric': () =>
      same(
        ecdh.getSharedSecret(a, ecdh.getPublicKey(b)),
        ecdh.party(b).getSharedSecret(ecdh.getPublicKey(a)),
      ),
    'checks a key': () => ecdh.isValidPublicKey(ecdh.getPublicKey(a)),
    'refuses a key': () => refuses(() => ecdh.getSharedSecret(a, badKey), 'INVALID_PUBLIC_KEY'),
    'refuses a wiped key among others': () => {
      const [keys, peer] = [batchOf(a, new Uint8Array(a.length)), ecdh.getPublicKey(b)];
      const call = () => ecdh.getSharedSecretBatch(keys, batchOf(peer, peer));
      return refuses(call, 'INVALID_SECRET_KEY');
    },
  }).map(([what, call]) => [`${name} ${what}`, call]);
}

function signatureCalls(name, scheme, secrets) {
  const key = secrets.key(scheme.lengths.secretKey, 3, curveOf(name));
  const long = longMessage(secrets);
  const sign = (message) => scheme.sign(message, key);
  return Object.entries({
    signs: () => same(sign(long), scheme.signer(key).sign(long)),
    'signs as a signer': () => same(scheme.signer(key).sign(key), sign(key)),
    'signs validly': () => scheme.verify(sign(key), key, scheme.getPublicKey(key)),
    // ECDSA's traces compare only where equally many nonces were rejected, so there are several.
    'signs batches of one': () =>
      [1, 2, 3].every((label) => {
        const message = secrets.bytes(32, label);
        return same(scheme.signBatch([message], key)[0], sign(message));
      }),
    'makes keys in a batch': () => makesKeys(scheme),
    ...(name.endsWith('schnorr') && {
      'signs a batch': () => same(scheme.signBatch([key, long, key, key], key)[3], sign(key)),
      'signs a batch of middling messages': () => {
        const message = long.subarray(0, 1500);
        return same(scheme.signBatch(Array(5).fill(message), key)[4], sign(message));
      },
      'refuses a message that changes': () => {
        const message = long.slice();
        const change = () => message[9000]++;
        return refuses(() => changingBetweenPasses(message, change, sign), 'MESSAGE_CHANGED');
      },
    }),
  }).map(([what, call]) => [`${name} ${what}`, call]);
}

function groupCalls(name, group, secrets) {
  const [k, l] = [4, 5].map((label) => secrets.scalar(group.lengths.scalar, label, curveOf(name)));
  const [long, wide] = [longMessage(secrets), secrets.bytes(128, 1)];
  const base = group.multiplyBase;
  const last = (points) => points.subarray(-group.lengths.point);
  const multipliesBatch = (options) => () => {
    const packed = concatBytes(...batchOf(base(l), base(l).fill(0xff)));
    const { points, invalid } = group.multiplyBatch(k, packed, options);
    return String(invalid) === '2' && same(last(points), group.multiply(k, base(l), options));
  };
  const hashing = {
    'hashes to a scalar': () => group.isValidScalar(group.hashToScalar(long, k)),
    hashes: () => group.isValidPoint(group.hashToGroup(long, k)),
    'hashes a batch': () =>
      same(
        last(group.hashToGroupBatch([long, ...batchOf(l, secrets.bytes(200, 1))], k)),
        group.hashToGroup(l, k),
      ),
  };
  return Object.entries({
    'multiplies a batch': multipliesBatch(),
    'clears a batch': multipliesBatch({ clearCofactor: true }),
    'multiplies by a scalar each': () => {
      const scalars = concatBytes(k, l, l, k);
      const { points } = group.multiplyBatch(
        group.invertScalars(scalars),
        group.multiplyBaseBatch(scalars),
      );
      return same(last(points), group.generator);
    },
    'draws scalars': () => group.randomScalars(3).length === 3 * k.length,
    'computes on Points': () => {
      const p = group.Point.fromBytes(base(l));
      const product = p.multiply(k);
      return p.precompute().multiply(k).equals(product);
    },
    adds: () => same(group.add(base(k), base(l)), base(group.addScalars(k, l))),
    subtracts: () => same(group.add(base(group.subtractScalars(k, l)), base(l)), base(k)),
    multiplies: () => same(group.multiply(k, base(l)), base(group.multiplyScalars(k, l))),
    inverts: () => same(group.multiply(group.invertScalar(k), base(k)), group.generator),
    negates: () => same(group.add(group.negate(base(k)), base(group.addScalars(k, k))), base(k)),
    reduces: () => same(group.reduceScalar(group.reduceScalar(wide)), group.reduceScalar(wide)),
    clears: () => group.isValidPoint(group.multiply(k, base(l), { clearCofactor: true })),
    ...(group.hashToGroup && hashing),
  }).map(([what, call]) => [`${name} ${what}`, call]);
}

function protocolCalls(name, { kem, poprf }, secrets) {
  const inputs = [16, 17, 18].map((label) => secrets.bytes(20, label));
  return Object.entries({
    'kem decapsulates': () => {
      const { secretKey, publicKey } = kem.keygen(secrets.bytes(32, 15));
      const { cipherText, sharedSecret } = kem.encapsulate(publicKey, secrets.bytes(32, 16));
      return same(kem.decapsulate(cipherText, secretKey), sharedSecret);
    },
    // This mode takes every step that the other two do. Its blinds and its nonce are fresh each time.
    'poprf runs': () => {
      const scheme = poprf(Uint8Array.of(1));
      const { secretKey, publicKey } = scheme.deriveKeyPair(secrets.bytes(32, 15), noise(1));
      const blinds = scheme.blindBatch(inputs, publicKey);
      const { evaluated, proof } = scheme.blindEvaluateBatch(
        secretKey,
        blinds.map(({ blinded }) => blinded),
      );
      const items = blinds.map((each, i) => ({
        ...each,
        input: inputs[i],
        evaluated: evaluated[i],
      }));
      return same(
        scheme.finalizeBatch(items, proof, blinds[0].tweakedKey)[0],
        scheme.evaluate(secretKey, inputs[0]),
      );
    },
  }).map(([what, call]) => [`${name}.${what}`, call]);
}

function gls254Calls({ ecdh, group, hashToCurve, schnorr }, secrets) {
  const key = secrets.key(32, 6, 'gls254');
  const long = longMessage(secrets);
  const hashName = 'sha256';
  const signsWith = (seed) => () => {
    const signature = schnorr.sign(key, key, { hashName, seed });
    return (
      same(signature, schnorr.signer(key).sign(key, { hashName, seed })) &&
      same(signature, schnorr.signBatch([key, key], key, { hashName, seed })[1]) &&
      schnorr.verify(signature, key, schnorr.getPublicKey(key), { hashName })
    );
  };
  // Without a carry-less instruction, only long batches run across lanes.
  const many = (item) => Array(61).fill(item);
  return Object.entries({
    'ecdh exchanges across lanes': () => {
      const shared = ecdh.getSharedSecretBatch(many(key), many(group.generator));
      return same(shared[60], ecdh.getSharedSecret(key, group.generator));
    },
    'schnorr signs across lanes': () =>
      same(schnorr.signBatch(many(key), key)[60], schnorr.sign(key, key)),
    'schnorr makes keys across lanes': () => makesKeys(schnorr, 61),
    'group multiplies the generator across lanes': () => {
      const k = secrets.bytes(32, 1);
      const points = group.multiplyBaseBatch(concatBytes(...many(k)));
      return same(points.subarray(-32), group.multiplyBase(k));
    },
    'group multiplies across lanes': () => {
      const packed = concatBytes(new Uint8Array(32), ...many(group.generator));
      return same(group.multiplyBatch(key, packed).points.subarray(-32), group.multiplyBase(key));
    },
    'ecdh refuses a secret key': () =>
      refuses(
        () => ecdh.getSharedSecret(key.with(-1, 0xff), group.generator),
        'INVALID_SECRET_KEY',
      ),
    'schnorr signs with a seed': signsWith(secrets.bytes(32, 8)),
    'schnorr signs with a long seed': signsWith(long),
    'hashToCurve takes a digest': () => group.isValidPoint(hashToCurve(key, { hashName })),
    'hashToCurve takes a long message': () => group.isValidPoint(hashToCurve(long)),
  }).map(([what, call]) => [`gls254.${what}`, call]);
}

const DIGEST_LENGTHS = { sha1: 20, sha224: 28, sha256: 32, sha384: 48, sha512: 64 };

function nistCalls(name, { ecdh, ecdsa }, secrets) {
  const [a, b] = [11, 12].map((label) => secrets.key(ecdh.lengths.secretKey, label, name));
  const tooLarge = a.with(0, 0xff);
  const signs = (message, options) => () => {
    const signature = ecdsa.sign(message, a, options);
    return (
      same(signature, ecdsa.signer(a).sign(message, options)) &&
      ecdsa.verify(signature, message, ecdsa.getPublicKey(a), options)
    );
  };

  const inForm = (form, isCompressed) => {
    const publicKey = (scheme, key) => scheme.getPublicKey(key, isCompressed);
    const exchanges = (options) => () =>
      same(
        ecdh.getSharedSecret(a, publicKey(ecdh, b), options),
        ecdh.party(b).getSharedSecret(publicKey(ecdh, a), options),
      );
    const refusesPeer = (spoil) => () =>
      refuses(() => ecdh.getSharedSecret(a, spoil(publicKey(ecdh, b))), 'INVALID_PUBLIC_KEY');
    return Object.entries({
      'ecdh exchanges': exchanges(),
      'ecdh exchanges in the cofactor form': exchanges({ cofactor: true }),
      'ecdh exchanges a batch in the cofactor form': () => {
        const [peer, options] = [publicKey(ecdh, b), { cofactor: true }];
        const [secret] = ecdh.getSharedSecretBatch(a, [peer, peer, peer], options);
        return same(secret, ecdh.getSharedSecret(a, peer, options));
      },
      'ecdh checks a key': () => ecdh.isValidPublicKey(publicKey(ecdh, a)),
      'ecdh refuses a prefix': refusesPeer((key) => key.with(0, 5)),
      'ecdh refuses x = 1': refusesPeer((key) => key.fill(0, 1, a.length).with(a.length, 1)),
      'ecdh refuses a secret key': () =>
        refuses(() => ecdh.getSharedSecret(tooLarge, publicKey(ecdh, b)), 'INVALID_SECRET_KEY'),
      'ecdsa checks a key': () => ecdsa.isValidPublicKey(publicKey(ecdsa, a)),
      'ecdsa verifies': () => {
        const [signature, key] = [ecdsa.sign(b, a), publicKey(ecdsa, a)];
        return ecdsa.verify(signature, b, key) && ecdsa.verifier(key).verify(signature, b);
      },
    }).map(([what, call]) => [`${what}, ${form}`, call]);
  };

  const withHash = ([hash, length]) => [
    [`ecdsa signs with ${hash}`, signs(b, { hash })],
    [`ecdsa signs a long message with ${hash}`, signs(longMessage(secrets), { hash })],
    [`ecdsa signs a digest of ${hash}`, signs(secrets.bytes(length, 13), { hash, prehash: false })],
  ];

  const own = [
    ...inForm('compressed', true),
    ...inForm('uncompressed', false),
    ...Object.entries(DIGEST_LENGTHS).flatMap(withHash),
    ['ecdsa signs in DER', signs(b, { format: 'der' })],
    [
      'ecdsa refuses a secret key',
      () => refuses(() => ecdsa.sign(b, tooLarge), 'INVALID_SECRET_KEY'),
    ],
    [
      'ecdh pads a short key',
      () => same(ecdh.getPublicKey(a.subarray(1)), ecdh.getPublicKey(a.with(0, 0))),
    ],
  ];
  return own.map(([what, call]) => [`${name}.${what}`, call]);
}

function methodCall({ curve, name, kind, run }, secrets) {
  const { ecdh, group } = CURVES[curve];
  const draw = kind === 'chain' ? secrets.key : secrets.scalar;
  const [k, l] = [9, 10].map((label) => draw(group?.lengths.scalar ?? 32, label, curve));
  const calls = {
    chain: () => same(run(k, ecdh.getPublicKey(l)), run(l, ecdh.getPublicKey(k))),
    'fixed-base': () => same(run(k), group.multiplyBase(k)),
    'variable-base': () =>
      same(run(k, group.multiplyBase(l)), group.multiplyBase(group.multiplyScalars(k, l))),
  };
  return [`${curve} method ${name}`, calls[kind]];
}

function fourqCalls({ fourq, qubic }, secrets) {
  const letters = secrets.bytes(55, 14).map((byte) => 97 + (byte % 26));
  const keys = () => qubic.deriveKeys(String.fromCharCode(...letters));
  const element = secrets.bytes(32, 1);
  const long = longMessage(secrets);
  return Object.entries({
    'fourq.mapToCurve': () => fourq.group.isValidPoint(fourq.mapToCurve(element)),
    'qubic.sign': () => qubic.verify(qubic.sign(element, keys()), element, keys().publicKey),
    'qubic.signMessage': () =>
      qubic.verifyMessage(qubic.signMessage(long, keys()), long, keys().publicKey),
    'qubic.signTransaction': () => {
      const fields = { destination: keys().identity, amount: 1n, tick: 1, input: element };
      return qubic.verifyTransaction(qubic.signTransaction(fields, keys()));
    },
    'qubic.k12 with a customisation string': () =>
      !same(qubic.k12(long, 40, { customization: element }), qubic.k12(long, 40)),
    'qubic.k12': () => same(qubic.k12(long, 9000).subarray(0, 40), qubic.k12(long, 40)),
  });
}

/** The calls that an export shares with all of its kind. */
function schemeCalls(name, scheme, secrets) {
  if (scheme.getSharedSecret) return exchangeCalls(name, scheme, secrets);
  if (scheme.sign) return signatureCalls(name, scheme, secrets);
  return scheme.multiplyBase ? groupCalls(name, scheme, secrets) : [];
}

/** The calls on a source like `seededSecrets`. Their names and all lengths are the same for any. */
export const secretCalls = (secrets) => [
  ...Object.entries(CURVES).flatMap(([curve, api]) => [
    ...Object.entries(api).flatMap(([name, scheme]) =>
      name === 'kx' && scheme === api.ecdh ? [] : schemeCalls(`${curve}.${name}`, scheme, secrets),
    ),
    ...(api.kem ? protocolCalls(curve, api, secrets) : []),
    ...(api.ecdsa ? nistCalls(curve, api, secrets) : []),
  ]),
  ...fourqCalls(ENTRY_POINTS, secrets),
  ...gls254Calls(CURVES.gls254, secrets),
  ...methods
    .filter(({ constantTime }) => constantTime)
    .map((method) => methodCall(method, secrets)),
];

export const SECRET_CALLS = secretCalls(seededSecrets(0));
