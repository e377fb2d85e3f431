// What the schemes share: the core's refusals as errors, and the keeping of secret keys.
import { byteLength } from '../arguments.js';
import { Slot, Status } from '../backend/abi.js';
import type { WithCore } from '../backend/select.js';
import { CurveError, type CurveErrorCode } from '../errors.js';
import type { Bytes, KeyPair } from '../types.js';

const CAUSES: Readonly<Record<number, string>> = {
  [Status.zeroScalar]: 'is 0 modulo the order of the group',
  [Status.scalarTooLarge]: 'is not below the order of the group',
  [Status.neutral]: 'is the neutral element',
  [Status.notCanonical]: 'is not a canonical encoding',
  [Status.notOnCurve]: 'is not on the curve',
  [Status.smallOrder]: 'has small order',
  [Status.notInGroup]: 'is not in the prime-order group',
};

/** Throws unless `status` is ok, and blames the argument `name`. */
export function requireOk(status: number, code: CurveErrorCode, name: string): void {
  if (status !== Status.ok) throw new CurveError(code, `${name} ${CAUSES[status]}`);
}

/** Whether `bytes` have the length of a point, and `operation` accepts them as one. */
export function acceptsPoint(
  withCore: WithCore,
  operation: number,
  length: number,
  bytes: Uint8Array,
  name: string,
): boolean {
  if (byteLength(bytes, name) !== length) return false;
  return withCore((core) => {
    core.write(Slot.point, bytes, length);
    return core.run(operation) === Status.ok;
  });
}

export function randomBytes(length: number): Bytes {
  return crypto.getRandomValues(new Uint8Array(length));
}

/** What a description says of its keys. */
export interface KeyDescription {
  withCore: WithCore;
  variant: number;
  lengths: { secretKey: number };
  /** The bits of a secret key's last byte that may be drawn at random, if not all. */
  lastByteMask?: number;
}

export function randomKeyPair(
  { lengths, lastByteMask = 0xff }: KeyDescription,
  getPublicKey: (key: Uint8Array) => Bytes,
): KeyPair {
  const secretKey = randomBytes(lengths.secretKey);
  secretKey[lengths.secretKey - 1] = (secretKey.at(-1) as number) & lastByteMask;
  return { secretKey, publicKey: getPublicKey(secretKey) };
}

/** Takes over the only reference to a secret. */
export function keepSecret(secret: Uint8Array): { get(): Uint8Array; destroy(): void } {
  let destroyed = false;
  return {
    get() {
      if (destroyed) throw new CurveError('KEY_DESTROYED', 'the secret key was destroyed');
      return secret;
    },
    destroy() {
      secret.fill(0);
      destroyed = true;
    },
  };
}
