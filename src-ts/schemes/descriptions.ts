// What a curve tells the schemes about itself. Each scheme is written once, over these.
import type { Core } from '../backend/core.js';
import type { WithCore } from '../backend/select.js';
import type { Bytes, Group, KeyExchange, NoOptions, SignatureScheme } from '../types.js';

export interface KeyDescription {
  /** The name of its entry point. */
  curve: string;
  purpose: 'exchange' | 'signature';
  withCore: WithCore;
  variant: number;
  lengths: { secretKey: number; publicKey: number };
  /** What errors call the secret key, if not `secretKey`. */
  keyName?: string;
  /** In a new secret key, the byte at index `at` is masked with `bits`. Such keys are scalars. */
  topByte?: { at: number; bits: number };
  /** How many leading zeros a secret key may lack, or have in excess. */
  slack?: number;
  /** The length of a public key with both coordinates, after a byte 04 that may be missing. */
  longPublicKey?: number;
  /** Whether the curve has `keys`, to which an error may send the caller. */
  hasKeyFiles?: boolean;
  /**
   * Where the scheme first expands a secret key, the length of that. A Schnorr scheme does, and it
   * hashes a message twice. So does an exchange whose secret depends on one's own public key.
   */
  expandedKeyLength?: number;
}

export interface ExchangeDescription<Options = NoOptions> extends KeyDescription {
  lengths: Omit<KeyExchange['lengths'], 'seed'>;
  /** Refuses bad options, and turns the others into flags. Without it there are no options. */
  flagsOf?(options: Options | undefined): number;
}

/** What a call's options ask for. */
export interface Framing {
  flags: number;
  /** A few bytes that go before the message. */
  prefix?: Uint8Array;
  /** Gives the core more bytes for the nonce, just before signing. */
  feedSeed?(core: Core): void;
  /** If the message is a digest: the lengths that it may have, each with more flags. */
  digests?: Readonly<Record<number, number>> | undefined;
  /** The form of the signature, if it is not the core's. `decode` gives undefined for bad bytes. */
  format?:
    | { encode(signature: Bytes): Bytes; decode(bytes: Uint8Array): Uint8Array | undefined }
    | undefined;
}

export interface SignatureKeys extends KeyDescription {
  lengths: Omit<SignatureScheme['lengths'], 'seed'>;
}

export interface SignatureDescription<Sign = NoOptions, Verify = NoOptions> extends SignatureKeys {
  /** These refuse bad options. */
  frameSigning(options: Sign | undefined): Framing;
  frameVerifying(options: Verify | undefined): Framing;
}

export interface GroupDescription {
  withCore: WithCore;
  lengths: Group['lengths'];
  order: bigint;
  generatorHex: string;
  /** The first byte of the neutral element. Its others are zeros. */
  neutral: number;
  isBigEndian?: boolean;
}

/** The core's three field elements for a point. One is as long as a scalar, on every curve. */
export const coordinatesLength = ({ lengths }: GroupDescription): number => 3 * lengths.scalar;

/** Whether the point at `at` is the neutral. It has no branch on the point. */
export function isNeutralAt(group: GroupDescription, bytes: Uint8Array, at: number): boolean {
  let difference = (bytes[at] as number) ^ group.neutral;
  for (let i = 1; i < group.lengths.point; i++) difference |= bytes[at + i] as number;
  return difference === 0;
}
