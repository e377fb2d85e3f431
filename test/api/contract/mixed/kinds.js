// Every public call of every curve, with the sorts of its arguments.
import { methods } from 'fast-curves/methods';
import { ENTRY_POINTS } from '../../curves.js';
import { kemRows, oprfRows, poprfRow } from './protocols.js';
import {
  exchangeRows,
  groupRows,
  groupSorts,
  keyFileRows,
  nonZero,
  signatureRows,
  signedSorts,
  withJob,
} from './schemes.js';
import {
  encodings,
  filled,
  flipBit,
  many,
  message,
  operand,
  options,
  pool,
  record,
  sized,
  upTo,
  wrongType,
} from './sorts.js';

const { fourq, qubic, gls254, ted127, b233, b409, e331 } = ENTRY_POINTS;

const GROUP_SORTS = Object.fromEntries(
  Object.entries(ENTRY_POINTS).map(([curve, { group }]) => [curve, group && groupSorts(group)]),
);

const publicKeysOf = (ecdh) =>
  encodings((random) => ecdh.getPublicKey(random.bytes(32)), ecdh.isValidPublicKey);

function qubicRows() {
  const letters = ({ random }) =>
    String.fromCharCode(...random.bytes(55).map((b) => 97 + (b % 26)));
  const seed = { good: letters, faults: { ...wrongType, 'bad seed': (s) => s.toUpperCase() } };
  const otherEnd = (text) => text.slice(0, -1) + (text.endsWith('A') ? 'B' : 'A');
  const identity = {
    good: ({ random }) => qubic.getIdentity(random.operand(32)),
    faults: { ...wrongType, 'bad checksum': otherEnd },
  };
  const signed = signedSorts((random) => {
    const [keys, digest] = [qubic.deriveKeys(letters({ random })), random.operand(32)];
    return { signature: qubic.sign(digest, keys), digest, publicKey: keys.publicKey };
  }, 'digest');
  const secretKey = nonZero(32, undefined, { 'zero key': filled(0) });
  const keys = record({ subseed: secretKey });
  const notDigest = (bytes) => (bytes.length === 32 ? bytes.subarray(1) : bytes);
  const text = {
    good: (draw) => notDigest(message.good(draw)),
    faults: { digest: () => new Uint8Array(32) },
  };
  const fields = record({
    destination: identity,
    amount: {
      good: ({ random }) => BigInt(random.below(1e9)),
      faults: { 'below zero': () => -1n },
    },
    tick: { good: ({ random }) => random.below(1e9), faults: { 'too late': () => 2 ** 32 } },
    input: upTo(0, 1024),
  });
  const transactions = pool((random) =>
    qubic.signTransaction(fields.good({ random }), keys.good({ random })),
  );
  const transaction = sized((draw) => transactions(draw, draw.entry));
  const verified = sized(transaction.good, { 'spoilt transaction': flipBit });
  const id = { ...identity, good: (draw) => identity.good(draw).toLowerCase() };
  const signatureText = {
    ...identity,
    good: ({ random }) => qubic.encodeSignature(random.bytes(64)),
  };
  return [
    ['generateSeed', 0, [], () => qubic.generateSeed().length],
    ['signMessage', 1, [text, keys]],
    ['verifyMessage', 1, [signed.signature, signed.digest, signed.publicKey]],
    ['encodeSignature', 0, [operand(64)]],
    ['parseSignature', 0, [signatureText]],
    ['signTransaction', 1, [fields, keys]],
    ['parseTransaction', 0, [transaction]],
    ['getTransactionId', 0, [transaction]],
    ['parseTransactionId', 0, [id]],
    ...withJob(['verifyTransaction', 1, [verified]]),
    ...withJob(['verifyTransactionBatch', 1, [many(verified)]]),
    ['deriveKeys', 1, [seed]],
    ['sign', 1, [operand(32), keys]],
    ...withJob(['verify', 1, [signed.signature, signed.digest, signed.publicKey]]),
    ...withJob(['verifyBatch', 1, [many(record(signed))]]),
    ['getSharedSecret', 1, [record({ privateKey: secretKey }), publicKeysOf(fourq.ecdh)]],
    ['getIdentity', 0, [operand(32)]],
    ['parseIdentity', 0, [identity]],
    [
      'k12',
      0,
      [
        message,
        { good: ({ random }) => 1 + random.below(400), faults: {} },
        options([undefined, { customization: Uint8Array.of(1, 2) }]),
      ],
    ],
  ];
}

// Lists of options have 1, 2, 4 or 8 entries: see VARIANTS in mixed-calls.js.
const HASH_NAMES = [undefined, { hashName: 'blake2s' }];
const GLS254 = { top: { at: 31, bits: 0x1f } };
const GLS254_SIGNATURES = {
  ...GLS254,
  options: HASH_NAMES,
  signingOptions: [...HASH_NAMES, ...HASH_NAMES.map((o) => ({ ...o, seed: Uint8Array.of(1, 2) }))],
};
const NIST = { top: { at: 0, bits: 0 }, forms: [true, false] };
const ECDSA_OPTIONS = [
  undefined,
  { format: 'der' },
  { hash: 'sha512', prehash: false },
  ...['sha1', 'sha224', 'sha256', 'sha384', 'sha512'].map((hash) => ({ hash })),
];

const nistParts = (curve) => ({
  ecdh: exchangeRows(curve.ecdh, { ...NIST, options: [undefined, { cofactor: true }] }),
  ecdsa: signatureRows(curve.ecdsa, { ...NIST, options: ECDSA_OPTIONS }),
  keys: keyFileRows(curve, NIST),
});

/** The rows of each export but `group`. Those of an entry point's own functions are under ''. */
const PARTS = {
  fourq: {
    ecdh: exchangeRows(fourq.ecdh),
    ecdhUncompressed: exchangeRows(fourq.ecdhUncompressed),
    ecdhCircl: exchangeRows(fourq.ecdhCircl),
    kx: exchangeRows(fourq.kx),
    kem: kemRows(fourq),
    oprf: oprfRows(fourq, 'oprf'),
    voprf: oprfRows(fourq, 'voprf'),
    schnorr: signatureRows(fourq.schnorr),
    '': [['mapToCurve', 0, [operand(32)]], poprfRow(fourq)],
  },
  qubic: { '': qubicRows() },
  gls254: {
    ecdh: exchangeRows(gls254.ecdh, GLS254),
    kx: exchangeRows(gls254.kx, GLS254),
    kem: kemRows(gls254, GLS254),
    oprf: oprfRows(gls254, 'oprf'),
    voprf: oprfRows(gls254, 'voprf'),
    schnorr: signatureRows(gls254.schnorr, GLS254_SIGNATURES),
    '': [['hashToCurve', 0, [message, options(HASH_NAMES)]], poprfRow(gls254)],
  },
  ted127: {
    ecdh: exchangeRows(ted127.ecdh),
    schnorr: signatureRows(ted127.schnorr),
  },
  b233: nistParts(b233),
  b409: nistParts(b409),
  e331: { ecdh: exchangeRows(e331.ecdh), ecdhXY: exchangeRows(e331.ecdhXY) },
};

/** One row for each kind of method. Its first argument picks among those of that kind. */
function methodRows(curve) {
  const { scalar, point } = GROUP_SORTS[curve] ?? {};
  const sorts = {
    'variable-base': [scalar, point],
    'fixed-base': [scalar],
    'double-scalar': [scalar, scalar, point],
    chain: [operand(32), publicKeysOf(e331.ecdh)],
  };
  return Object.entries(sorts).flatMap(([kind, args]) => {
    const ofKind = methods.filter((method) => method.curve === curve && method.kind === kind);
    const method = { good: ({ random }) => random.pick(ofKind), faults: {} };
    return ofKind.length ? [[kind, 1, [method, ...args], ({ run }, ...rest) => run(...rest)]] : [];
  });
}

export const KINDS = Object.entries(ENTRY_POINTS).flatMap(([curve, exports]) => {
  const group = exports.group ? groupRows(exports.group, GROUP_SORTS[curve]) : [];
  return Object.entries({ ...PARTS[curve], group, methods: methodRows(curve) }).flatMap(
    ([part, rows]) =>
      rows.map(([operation, multiplications, sorts, call]) => ({
        curve,
        operation,
        name: [curve, part, operation].filter(Boolean).join('.'),
        multiplications,
        isBatch: /Batch|invertScalars|multiScalar/.test(operation),
        isAsync: operation.endsWith('Async'),
        sorts,
        call: call ?? (part ? exports[part] : exports)[operation],
      })),
  );
});
