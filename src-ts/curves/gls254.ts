// GLS254, described for the schemes, and crrl's framing of messages.

import wasm from '#wasm/gls254';
import { byteLength, choiceOption, requireOptions, requireStill } from '../arguments.js';
import { requireDone } from '../backend/core.js';
import { defineModule, type WithCore } from '../backend/select.js';
import { Op, Variant } from '../generated/abi.js';
import { asciiBytes } from '../hex.js';
import type {
  ExchangeDescription,
  Framing,
  GroupDescription,
  SignatureDescription,
} from '../schemes/descriptions.js';

const HASH_NAMES = [
  'sha224',
  'sha256',
  'sha384',
  'sha512',
  'sha512224',
  'sha512256',
  'sha3224',
  'sha3256',
  'sha3384',
  'sha3512',
  'blake2b',
  'blake2s',
  'blake3',
] as const;

export type HashName = (typeof HASH_NAMES)[number];

export interface MessageOptions {
  /** Says that the message is a digest, which the caller computed with this hash. */
  hashName?: HashName | '' | undefined;
}

export interface SignOptions extends MessageOptions {
  /** Any bytes to mix into the nonce. With 32 random ones, signing is not deterministic. */
  seed?: Uint8Array | undefined;
}

const RAW_TAG = /* @__PURE__ */ Uint8Array.of(0x52);

const PLAIN: Framing = { flags: 0, prefix: RAW_TAG };

function tagOf(hashName: MessageOptions['hashName']): Uint8Array {
  if (hashName === undefined || hashName === '') return RAW_TAG;
  choiceOption(hashName, 'hashName', HASH_NAMES);
  return asciiBytes(`H${hashName}\0`);
}

export function frameMessage(options: MessageOptions | undefined): Framing {
  if (options === undefined) return PLAIN;
  requireOptions(options, ['hashName']);
  return { flags: 0, prefix: tagOf(options.hashName) };
}

function frameSigning(options: SignOptions | undefined): Framing {
  if (options === undefined) return PLAIN;
  requireOptions(options, ['hashName', 'seed']);
  const prefix = tagOf(options.hashName);
  const { seed } = options;
  if (seed === undefined) return { flags: 0, prefix };
  // The seed is preceded by its length, in 8 little-endian bytes.
  const length = byteLength(seed, 'options.seed');
  const head = Uint8Array.from({ length: 8 }, (_, i) => Math.floor(length / 256 ** i));
  return {
    flags: Variant.seeded,
    prefix,
    feedSeed(core) {
      requireStill(seed, 'options.seed', length);
      requireDone(core.stream(Op.signSeed, seed, length, head));
    },
  };
}

export const withCore: WithCore = /* @__PURE__ */ defineModule({ name: 'gls254', wasm });

/** Keeps a new key below 2^253. The order is within 2^126 of that, so the bias is negligible. */
const topByte = { at: 31, bits: 0x1f };

export const exchangeDescription: ExchangeDescription = {
  curve: 'gls254',
  purpose: 'exchange',
  withCore,
  variant: 0,
  lengths: { secretKey: 32, publicKey: 32, sharedSecret: 32 },
  topByte,
  expandedKeyLength: 64,
};

export const signatureDescription: SignatureDescription<SignOptions, MessageOptions> = {
  curve: 'gls254',
  purpose: 'signature',
  withCore,
  variant: 0,
  lengths: { secretKey: 32, publicKey: 32, signature: 48 },
  topByte,
  expandedKeyLength: 64,
  frameSigning,
  frameVerifying: frameMessage,
};

export const groupDescription: GroupDescription = {
  withCore,
  lengths: { scalar: 32, point: 32 },
  order: 0x200000000000000000000000000000003f1a47dedc1a1dad3cbde37cf43a8cf5n,
  neutral: 0,
  generatorHex: '797d4a56f3e74d615aad09b2f7dd600af7f64865a867c511262181889b6cc133',
};
