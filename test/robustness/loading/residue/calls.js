// Every call of the package with good arguments, and the secrets that it sees or derives.
import { createHash } from 'node:crypto';
import { ENTRIES } from '../../../api/compatibility/entries.js';
import { derivedBy } from './derived.js';

const bytesFor = (label, length) =>
  new Uint8Array(createHash('shake256', { outputLength: length }).update(label).digest());

/** With both ends cut, these bytes are below the order of every curve. */
const keyFor = (label, length) => bytesFor(label, length).with(0, 0).with(-1, 0x15);

/** It fills one chunk, and less of the next. */
const message = bytesFor('message', 8300);
const digest = message.subarray(0, 32);

/** FourQ's batches span several pages, so that they can fail with results in hand. */
const listOf = (path, item) => Array(path.match(/^fourq\.(ecdh|group)$/) ? 272 : 2).fill(item);

const twice = (bytes) => Uint8Array.of(...bytes, ...bytes);

function using(holder, use) {
  try {
    return use(holder);
  } finally {
    holder.destroy();
  }
}

// Each of these gives `secrets`, and for each function its lists of arguments. A name in `runs` is
// called through that.

function exchange(path, ecdh) {
  const key = keyFor(path, ecdh.lengths.secretKey);
  const peer = ecdh.getPublicKey(keyFor('peer', key.length));
  const peers = listOf(path, peer);
  return {
    secrets: {
      key,
      message,
      'shared secret': ecdh.getSharedSecret(key, peer),
      'derived key': ecdh.keygen(message.subarray(0, 64)).secretKey,
    },
    args: {
      keygen: [[], [message.subarray(0, 64)]],
      keygenBatch: [[1]],
      getPublicKey: [[key]],
      isValidPublicKey: [[peer]],
      getSharedSecret: [[key, peer, {}]],
      party: [[key, peer, {}]],
      getSharedSecretBatch: [key, listOf(path, key)].map((keys) => [keys, peers, {}]),
    },
    runs: {
      party: (key, ...args) => using(ecdh.party(key), (party) => party.getSharedSecret(...args)),
    },
  };
}

function signatures(path, scheme) {
  const key = keyFor(path, scheme.lengths.secretKey);
  const [publicKey, signature] = [scheme.getPublicKey(key), scheme.sign(message, key)];
  return {
    secrets: { key, message, ...derivedBy(path, { key, publicKey, message, signature }) },
    args: {
      keygen: [[], [message.subarray(0, 64)]],
      keygenBatch: [[1]],
      getPublicKey: [[key]],
      isValidPublicKey: [[publicKey]],
      sign: [message, digest].map((each) => [each, key, {}]),
      signBatch: [[digest], [digest, message]].map((messages) => [messages, key, {}]),
      signer: [[key, message, {}]],
      verify: [[signature, message, publicKey]],
      verifier: [[publicKey, signature, message]],
      verifyBatch: [[[{ signature, message, publicKey }], {}]],
    },
    runs: {
      signer: (key, ...args) => using(scheme.signer(key), (signer) => signer.sign(...args)),
      verifier: (publicKey, ...args) => scheme.verifier(publicKey).verify(...args),
    },
  };
}

function arithmetic(path, group) {
  const [key, l] = [path, 'l'].map((label) => keyFor(label, group.lengths.scalar));
  const point = group.multiplyBase(l);
  const derived = { product: group.multiply(key, point), inverse: group.invertScalar(key) };
  return {
    secrets: { key, l, point, message, ...derived },
    args: {
      randomScalar: [[]],
      randomScalars: [[1]],
      isValidScalar: [[key]],
      negateScalar: [[key]],
      invertScalars: [[twice(key)]],
      multiplyBaseBatch: [[twice(key)]],
      multiScalarMultiplyVartime: [[twice(key), twice(point)]],
      Point: [[key]],
      hashToScalar: [[message, key]],
      reduceScalar: [[key]],
      addScalars: [[key, l]],
      subtractScalars: [[key, l]],
      multiplyScalars: [[key, l]],
      invertScalar: [[key]],
      isValidPoint: [[point]],
      add: [[point, point]],
      negate: [[point]],
      multiplyBase: [[key]],
      multiply: [[key, point, {}]],
      doubleMultiplyVartime: [[key, l, point]],
      multiplyBatch: [[key, new Uint8Array(Buffer.concat(listOf(path, point))), {}]],
      hashToGroup: [[message, key]],
      hashToGroupBatch: [[[digest, message], key]],
    },
    // A Point is the caller's, like any result, so these hold nothing that is searched for.
    runs: {
      Point: (k) =>
        group.Point.BASE.double().multiply(k).subtract(group.Point.BASE.multiply(k)).is0(),
    },
  };
}

function encapsulation(path, kem) {
  const key = bytesFor(path, 32);
  const { secretKey, publicKey } = kem.keygen(key);
  const { cipherText, sharedSecret } = kem.encapsulate(publicKey, key);
  return {
    secrets: { key, 'derived key': secretKey, 'shared secret': sharedSecret },
    args: {
      keygen: [[key]],
      getPublicKey: [[secretKey]],
      encapsulate: [[publicKey, key]],
      decapsulate: [[cipherText, secretKey]],
    },
  };
}

/** What a call gives under the randomness that search.js sets up, which is `key`. */
function underRandomness(key, call) {
  const { getRandomValues } = crypto;
  crypto.getRandomValues = (bytes) => Object.assign(bytes, key);
  try {
    return call();
  } finally {
    crypto.getRandomValues = getRandomValues;
  }
}

function oblivious(path, scheme, { group }) {
  const [, mode] = path.split('.');
  const [key, secretKey] = ['blind', path].map((label) => group.reduceScalar(bytesFor(label, 64)));
  const [input, publicKey] = [bytesFor('input', 40), group.multiplyBase(secretKey)];
  const ifMode = (wanted, ...args) => (mode === wanted ? args : []);
  const { blind, blinded, tweakedKey } = underRandomness(key, () => scheme.blind(input, publicKey));
  const server = [secretKey, ...ifMode('voprf', publicKey)];
  const answer = underRandomness(key, () => scheme.blindEvaluate(...server, blinded));
  const { evaluated = answer, proof } = answer;
  const evidence = [...ifMode('voprf', publicKey, proof), ...ifMode('poprf', proof, tweakedKey)];
  const unblinder = group.invertScalar(blind);
  const secrets = {
    ...{ key, secretKey, input, unblinder },
    hashed: group.multiply(unblinder, blinded),
    unblinded: group.multiply(unblinder, evaluated),
    output: scheme.evaluate(secretKey, input),
  };
  if (mode === 'voprf') {
    secrets.nonce = group.addScalars(
      proof.subarray(32),
      group.multiplyScalars(proof.subarray(0, 32), secretKey),
    );
  }
  return {
    secrets,
    args: {
      generateKeyPair: [[]],
      deriveKeyPair: [[key, input]],
      evaluate: [[secretKey, input]],
      evaluateBatch: [[secretKey, [input, input]]],
      blind: [[input, ...ifMode('poprf', publicKey)]],
      blindBatch: [[[input], ...ifMode('poprf', publicKey)]],
      blindEvaluate: [[...server, blinded]],
      blindEvaluateBatch: [[...server, [blinded]]],
      finalize: [[input, blind, evaluated, ...(proof ? [blinded] : []), ...evidence]],
      finalizeBatch: [[[{ input, blind, evaluated, blinded }], ...evidence]],
    },
  };
}

function keyFiles(path, keys, { ecdh }) {
  const key = keyFor(path, ecdh.lengths.secretKey);
  const [pem, der] = ['pem', 'der'].map((format) => keys.exportSecretKey(key, format));
  const files = [pem, new TextEncoder().encode(pem), der];
  const start = 4 * Math.ceil(Buffer.from(der).indexOf(key) / 3);
  const digits = Buffer.from(
    Buffer.from(der)
      .toString('base64')
      .slice(start, start + 32),
  );
  return {
    secrets: { key, 'key in base64': digits },
    args: {
      exportSecretKey: ['pem', 'der'].map((format) => [key, format]),
      importSecretKey: [
        ...files,
        Buffer.from(der).toString('base64url'),
        pem + keys.exportSecretKey(key.with(1, 0)),
      ].map((file) => [file]),
      exportPublicKey: [[key]],
      importPublicKey: files.map((file) => [file]),
    },
  };
}

function wallet(path, qubic) {
  const digits = bytesFor(path, 55).map((byte) => byte % 26);
  const seed = String.fromCharCode(...digits.map((digit) => 0x61 + digit));
  const { subseed: key, privateKey, publicKey, identity } = qubic.deriveKeys(seed);
  const signature = qubic.sign(digest, { subseed: key });
  const fields = { destination: identity, amount: 1n, tick: 1 };
  const transaction = qubic.signTransaction(fields, { subseed: key });
  const shared = qubic.getSharedSecret({ privateKey }, publicKey);
  return {
    secrets: { key, seed: digits, 'shared secret': shared, ...derivedBy(path, { key, digest }) },
    args: {
      deriveKeys: [[seed]],
      sign: [[digest, { subseed: key }]],
      getSharedSecret: [[{ privateKey }, publicKey]],
      k12: [
        [key, 9000],
        [digest, 32, { customization: key }],
      ],
      generateSeed: [[]],
      signMessage: [[message, { subseed: key }]],
      verifyMessage: [[signature, digest, publicKey]],
      encodeSignature: [[signature]],
      parseSignature: [[qubic.encodeSignature(signature)]],
      signTransaction: [[fields, { subseed: key }]],
      parseTransaction: [[transaction]],
      getTransactionId: [[transaction]],
      parseTransactionId: [[identity.toLowerCase()]],
      verifyTransaction: [[transaction]],
      verifyTransactionBatch: [[[transaction]]],
      getIdentity: [[publicKey]],
      parseIdentity: [[identity]],
      verify: [[signature, digest, publicKey]],
      verifyBatch: [[[{ signature, digest, publicKey }]]],
    },
  };
}

function hashing(path) {
  const key = bytesFor(path, 32);
  return {
    secrets: { key },
    args: { mapToCurve: [[key]], hashToCurve: [[key, {}]], poprf: [[digest]] },
  };
}

const DESCRIBERS = {
  party: exchange,
  encapsulate: encapsulation,
  blind: oblivious,
  signer: signatures,
  multiply: arithmetic,
  importSecretKey: keyFiles,
  deriveKeys: wallet,
};

/** A function that the tables above do not know is an error, so that none escapes. */
function callsOf(path, owner, curve) {
  const describe = DESCRIBERS[Object.keys(DESCRIBERS).find((name) => name in owner)] ?? hashing;
  const { secrets, args, runs = {} } = describe(path, owner, curve);
  const names = Object.keys(owner).filter((name) => typeof owner[name] === 'function');
  return names.flatMap((name) => {
    const lists = args[name.replace(/Async$/, '')];
    if (!lists) throw new Error(`residue/calls.js has no arguments for ${path}.${name}`);
    const isJob = name.endsWith('Async');
    const run = runs[name] ?? owner[name];
    return lists.map((args) => ({ name: `${path}.${name}`, run, args, isJob, secrets }));
  });
}

/** The methods share one caller, which memory.test.js covers. noble's adapter wipes nothing. */
export const everyCall = () =>
  ENTRIES.filter(({ name }) => !['index', 'methods', 'noble'].includes(name)).flatMap(
    ({ name, exports }) => [
      ...callsOf(name, exports),
      ...Object.entries({ ...exports, poprf: exports.poprf?.(digest) })
        .filter(([, owner]) => typeof owner === 'object')
        .flatMap(([key, owner]) => callsOf(`${name}.${key}`, owner, exports)),
    ],
  );
