// B-233 and B-409, described for the schemes.

import {
  booleanOption,
  byteLength,
  choiceOption,
  requireOptions,
  wrongType,
} from '../arguments.js';
import { type Core, command, temporary } from '../backend/core.js';
import type { WithCore } from '../backend/select.js';
import { Flag, Hash, Op, Slot } from '../generated/abi.js';
import { SEQUENCE } from '../keys/der.js';
import { signatureFromDer, signatureToDer } from '../keys/der-signature.js';
import { type KeyFiles, keyFiles } from '../keys/key-files.js';
import type { BinaryCurveParameters } from '../keys/parameters.js';
import type { Framing, GroupDescription, KeyDescription } from '../schemes/descriptions.js';
import { keyExchange } from '../schemes/key-exchange.js';
import { derivePublicKey, requirePublicKey } from '../schemes/keys.js';
import { requireOk } from '../schemes/refusals.js';
import { signatureScheme } from '../schemes/signatures.js';
import type { Bytes, KeyExchange, KeyPair, SignatureScheme } from '../types.js';

const DIGEST_LENGTHS = { sha1: 20, sha224: 28, sha256: 32, sha384: 48, sha512: 64 };

type HashName = keyof typeof DIGEST_LENGTHS;

const HASH_IDS: Record<HashName, number> = {
  sha1: Hash.sha1,
  sha224: Hash.sha224,
  sha256: Hash.sha256,
  sha384: Hash.sha384,
  sha512: Hash.sha512,
};

const HASH_NAMES = /* @__PURE__ */ Object.keys(DIGEST_LENGTHS) as HashName[];

export interface EcdhOptions {
  /** NIST's cofactor form, the x of 2·d·Q. Node and OpenSSL give the x of d·Q. */
  cofactor?: boolean | undefined;
}

export interface EcdsaOptions {
  hash?: HashName | undefined;
  /**
   * Whether the message is to be hashed, as it is by default. If false, it is a digest, whose
   * length names the hash unless `hash` does.
   */
  prehash?: boolean | undefined;
  /**
   * `compact` is r and s at full width: Node's `ieee-p1363`. With no format, `sign` writes that and
   * `verify` takes either.
   */
  format?: 'compact' | 'der' | undefined;
}

interface Sec1Keys {
  /** In the compressed form of SEC 1, unless `isCompressed` is false. */
  getPublicKey(secretKey: Uint8Array, isCompressed?: boolean): Bytes;
}

export type Ecdh = Sec1Keys & KeyExchange<EcdhOptions>;
export type Ecdsa = Sec1Keys & SignatureScheme<EcdsaOptions, EcdsaOptions>;

export function describeGroup(
  withCore: WithCore,
  { bytes, order, generatorHex }: BinaryCurveParameters,
): GroupDescription {
  return {
    withCore,
    lengths: { scalar: bytes, point: bytes + 1 },
    order,
    generatorHex,
    neutral: 0,
    isBigEndian: true,
  };
}

function exchangeFlags(options: EcdhOptions | undefined): number {
  requireOptions(options, ['cofactor']);
  return booleanOption(options?.cofactor, 'cofactor') ? Flag.cofactor : 0;
}

/** The hash of each length of digest. */
const digestsOf = (names: HashName[]): Framing['digests'] =>
  Object.fromEntries(names.map((name) => [DIGEST_LENGTHS[name], HASH_IDS[name]]));

function framer(
  width: number,
  defaultHash: HashName,
): (options: EcdsaOptions | undefined) => Framing {
  const anyDigest = digestsOf(HASH_NAMES);
  const decode = (bytes: Uint8Array): Bytes | undefined => signatureFromDer(bytes, width);
  const der = { encode: signatureToDer, decode };
  const either = {
    encode: (compact: Bytes) => compact,
    // r is below the order, so a compact signature starts with 0 or 1, and never as DER does.
    decode(bytes: Uint8Array) {
      if (bytes[0] === SEQUENCE) return decode(bytes);
      return byteLength(bytes, 'signature') === 2 * width ? bytes : undefined;
    },
  };
  return (options) => {
    requireOptions(options, ['hash', 'prehash', 'format']);
    const hash = choiceOption(options?.hash, 'hash', HASH_NAMES);
    const isDigest = booleanOption(options?.prehash, 'prehash') === false;
    const name = choiceOption(options?.format, 'format', ['compact', 'der']);
    const format = name === undefined ? either : name === 'der' ? der : undefined;
    if (!isDigest) return { flags: HASH_IDS[hash ?? defaultHash], format };
    return { flags: Flag.digest, digests: hash ? digestsOf([hash]) : anyDigest, format };
  };
}

export function nistCurve(
  withCore: WithCore,
  parameters: BinaryCurveParameters,
  defaultHash: HashName,
): { ecdh: Ecdh; ecdsa: Ecdsa; keys: KeyFiles } {
  const { bytes } = parameters;
  const frame = framer(bytes, defaultHash);
  const keyLength = (isCompressed: boolean): number => (isCompressed ? bytes : 2 * bytes) + 1;
  const lengths = { secretKey: bytes, publicKey: keyLength(true) };
  const keys: KeyDescription = {
    curve: parameters.name.replace('B-', 'b'),
    purpose: 'exchange',
    withCore,
    variant: 0,
    lengths,
    // The order is barely above a power of 256, so keys below that are as good as uniform.
    topByte: { at: 0, bits: 0 },
    // Node's ECDH strips a secret key's leading zeros. Java adds one, and others pad to whole words.
    slack: 8,
    longPublicKey: keyLength(false),
    hasKeyFiles: true,
  };

  function getPublicKey(secretKey: Uint8Array, isCompressed = true): Bytes {
    if (typeof isCompressed !== 'boolean')
      throw wrongType('isCompressed', 'a boolean', isCompressed);
    return withCore((core) => derivePublicKey(core, keys, secretKey, keyLength(isCompressed)));
  }

  function keyPair(core: Core, key: Uint8Array, isCompressed: boolean): KeyPair {
    const length = keyLength(isCompressed);
    const publicKey = derivePublicKey(core, keys, key, length);
    return { secretKey: core.copyOut(Slot.secret, bytes, temporary(bytes)), publicKey };
  }

  function convertPublicKey(core: Core, publicKey: Uint8Array, isCompressed: boolean): Bytes {
    const form = requirePublicKey(core, keys, publicKey, 'publicKey', 'INVALID_LENGTH');
    const flags = form | (isCompressed ? 0 : Flag.longResult);
    requireOk(core.run(command(Op.convertKeyVartime, flags)), 'INVALID_PUBLIC_KEY', 'publicKey');
    return core.read(Slot.result, keyLength(isCompressed));
  }

  const ecdh = keyExchange({
    ...keys,
    lengths: { ...lengths, sharedSecret: bytes },
    flagsOf: exchangeFlags,
  });
  const ecdsa = signatureScheme({
    ...keys,
    purpose: 'signature',
    lengths: { ...lengths, signature: 2 * bytes },
    frameSigning: frame,
    frameVerifying: frame,
  });
  return {
    ecdh: { ...ecdh, getPublicKey },
    ecdsa: { ...ecdsa, getPublicKey },
    keys: keyFiles({ parameters, withCore, keyPair, convertPublicKey }),
  };
}
