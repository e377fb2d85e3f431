// What must hold of each decoder of text or DER. An oracle gives whether the input was accepted.
import assert from 'node:assert/strict';
import { DER } from '@noble/curves/abstract/weierstrass.js';

/** The result, or undefined after a refusal with one of `codes`. Any other error is a finding. */
function attempt(call, ...codes) {
  try {
    return call();
  } catch (error) {
    if (!codes.includes(error.code)) throw error;
    // No run that is long enough to be a piece of a key, in hex, base64 or decimal.
    assert.doesNotMatch(error.message, /[\w+/,]{16}/);
    return undefined;
  }
}

/** Exporting validates the key. An input of odd length is given as a string too. */
const keyFile = (curve, kind) => (decoders, bytes) => {
  const [read, write] = ['import', 'export'].map((verb) => decoders[curve][`${verb}${kind}Key`]);
  if (bytes.length % 2) attempt(() => read(bytes.toString()), 'INVALID_KEY_FILE');
  const before = Buffer.from(bytes);
  const key = attempt(() => read(bytes), 'INVALID_KEY_FILE');
  assert(before.equals(bytes), 'the file was changed');
  if (key) assert.deepEqual(read(write(key)), key);
  return key !== undefined;
};

const toInteger = (bytes) => BigInt(`0x${Buffer.from(bytes).toString('hex')}`);

/** By @noble/curves, which refuses the integer 0. */
function parsedElsewhere(bytes) {
  try {
    const { r, s } = DER.toSig(bytes);
    return DER.hexFromSig({ r, s }) === bytes.toString('hex') ? [r, s] : undefined;
  } catch {
    return undefined;
  }
}

const derSignature =
  (width) =>
  ({ signatureFromDer }, bytes) => {
    const compact = signatureFromDer(bytes, width);
    if (!compact) {
      const fits = parsedElsewhere(bytes)?.every((value) => value < 256n ** BigInt(width));
      assert(!fits, 'a strict signature was refused');
      return false;
    }
    const [r, s] = [compact.subarray(0, width), compact.subarray(width)].map(toInteger);
    assert.equal(DER.hexFromSig({ r, s }), bytes.toString('hex'));
    return true;
  };

const trimmed = (text) =>
  text.replace(
    /^[\t-\r \xa0\u2000-\u200f\u2028-\u202f\u3000\ufeff]+|[\t-\r \xa0\u2000-\u200f\u2028-\u202f\u3000\ufeff]+$/g,
    '',
  );

function hex({ bytesToHex, hexToBytes }, bytes) {
  const text = bytes.toString();
  const decoded = attempt(() => hexToBytes(text), 'INVALID_HEX', 'INVALID_LENGTH');
  assert.equal(decoded !== undefined, /^([\da-f]{2})*$/i.test(trimmed(text)));
  if (decoded) assert(Buffer.from(trimmed(text), 'hex').equals(decoded));
  assert.equal(bytesToHex(bytes), bytes.toString('hex'));
  return decoded !== undefined;
}

/** Few mutations keep a checksum right, so the input's first bytes serve as a key as well. */
function identity({ getIdentity, parseIdentity }, bytes) {
  const key = Uint8Array.from({ length: 32 }, (_, i) => bytes[i]);
  assert.deepEqual(parseIdentity(getIdentity(key)), key);
  const text = bytes.toString();
  const parsed = attempt(() => parseIdentity(text), 'INVALID_IDENTITY');
  if (parsed) assert.equal(getIdentity(parsed), trimmed(text));
  return parsed !== undefined;
}

function qubicSignature({ encodeSignature, parseSignature }, bytes) {
  const parsed = attempt(() => parseSignature(bytes.toString()), 'INVALID_SIGNATURE');
  if (parsed) assert.equal(encodeSignature(parsed), trimmed(bytes.toString()));
  return parsed !== undefined;
}

function transaction({ parseIdentity, parseTransaction, verifyTransaction }, bytes) {
  const isWhole = bytes.length >= 144 && bytes.length === 144 + bytes.readUInt16LE(78);
  if (!isWhole || bytes.length > 1168 || bytes.readBigUInt64LE(64) > 10n ** 15n) {
    assert.throws(() => parseTransaction(bytes), { code: 'INVALID_TRANSACTION' });
    assert.equal(verifyTransaction(bytes), false);
    return false;
  }
  const { source, destination, amount, tick, inputType, input, signature } =
    parseTransaction(bytes);
  const numbers = [bytes.readBigUInt64LE(64), bytes.readUInt32LE(72), bytes.readUInt16LE(76)];
  assert.deepEqual([amount, tick, inputType], numbers);
  const keys = [source, destination].map((identity) => parseIdentity(identity));
  assert(Buffer.concat([...keys, bytes.subarray(64, 80), input, signature]).equals(bytes));
  return true;
}

/** An input's first byte picks one. */
export const ORACLES = {
  'b233-secret-key': keyFile('b233', 'Secret'),
  'b233-public-key': keyFile('b233', 'Public'),
  'b409-secret-key': keyFile('b409', 'Secret'),
  'b409-public-key': keyFile('b409', 'Public'),
  'b233-signature': derSignature(30),
  'b409-signature': derSignature(52),
  hex,
  identity,
  'qubic-signature': qubicSignature,
  transaction,
};
