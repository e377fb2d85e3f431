// How key exchange and signatures take, make and keep keys.

import { byteLength, requireLength } from '../arguments.js';
import { type Core, command, temporary, wipeLastCall } from '../backend/core.js';
import { type Slots, secretBytes } from '../backend/slots.js';
import { CurveError, type CurveErrorCode } from '../errors.js';
import { Flag, Op, Slot, Status } from '../generated/abi.js';
import type { Bytes, KeyHolder } from '../types.js';
import type { KeyDescription } from './descriptions.js';
import { fillRandom } from './random.js';
import { requireOk } from './refusals.js';

/** A secret key from the caller, or the one that a party or signer holds, checked and expanded. */
export interface SecretKey {
  isHeld: boolean;
  get(): Uint8Array;
}

export function given(secretKey: Uint8Array): SecretKey {
  return { isHeld: false, get: () => secretKey };
}

export function heldLength(description: KeyDescription): number {
  return description.expandedKeyLength ?? description.lengths.secretKey;
}

export function secretKeyLength(description: KeyDescription, secretKey: Uint8Array): number {
  const width = description.lengths.secretKey;
  const { shortestSecretKey = width, keyName = 'secretKey' } = description;
  return requireLength(secretKey, keyName, shortestSecretKey, width);
}

/** Checks a secret key's length, and writes it at its full width. */
export function writeSecretKey(
  slots: Slots,
  description: KeyDescription,
  secretKey: Uint8Array,
  at: number = Slot.secret,
): void {
  const width = description.lengths.secretKey;
  const length = secretKeyLength(description, secretKey);
  if (length < width) slots.clear(at, width - length);
  slots.write(at + width - length, secretKey, length);
}

/** Writes a key in the form in which it is held. A given one is not expanded unless it must be. */
export function loadKey(core: Core, description: KeyDescription, key: SecretKey): void {
  if (key.isHeld) core.writeOwn(Slot.secret, key.get());
  else if (!description.expandedKeyLength) writeSecretKey(core, description, key.get());
  else derivePublicKey(core, description, Op.signExpand, key.get());
}

/** A temporary copy of a key in that form, for all `total` items of a batch. */
export function shareKey(
  core: Core,
  description: KeyDescription,
  key: SecretKey,
  total: number,
): Uint8Array {
  loadKey(core, description, key);
  // With no item to refuse a bad key, something else must.
  if (total === 0 && !description.expandedKeyLength) {
    requireGoodKey(core.run(command(Op.exchangePublicKey, description.variant)), description);
  }
  const length = heldLength(description);
  return core.copyOut(Slot.secret, length, temporary(length));
}

/** Throws unless `status` is ok, and blames the secret key. */
export function requireGoodKey(status: number, { keyName = 'secretKey' }: KeyDescription): void {
  requireOk(status, 'INVALID_SECRET_KEY', keyName);
}

/** The flags that say which form a public key of this length has, or undefined if none has it. */
export function formOf(description: KeyDescription, length: number): number | undefined {
  if (length === description.lengths.publicKey) return 0;
  return length === description.longPublicKey ? Flag.longKey : undefined;
}

/** Gives the key's form, and writes the key if it has one. */
export function writePublicKey(
  core: Core,
  description: KeyDescription,
  publicKey: Uint8Array,
  name = 'publicKey',
): number | undefined {
  const length = byteLength(publicKey, name);
  const form = formOf(description, length);
  if (form !== undefined) core.write(Slot.point, publicKey, length);
  return form;
}

/** Whether the core's refusal of an exchange is the secret key's fault. */
export function blamesSecretKey(status: number): boolean {
  return (
    status === Status.zeroKey || status === Status.zeroScalar || status === Status.scalarTooLarge
  );
}

/** The error for a public key whose length is that of no form. */
export function wrongKeyLength(
  { lengths, longPublicKey }: KeyDescription,
  length: number,
  name: string,
  code: CurveErrorCode,
): CurveError {
  const wanted = [lengths.publicKey, longPublicKey].filter(Boolean).join(' or ');
  return new CurveError(code, `${name} must be ${wanted} bytes long, got ${length}`);
}

/** Like `writePublicKey`, but a wrong length is an error with this code. */
export function requirePublicKey(
  core: Core,
  description: KeyDescription,
  publicKey: Uint8Array,
  name: string,
  code: CurveErrorCode,
): number {
  const flags = writePublicKey(core, description, publicKey, name);
  if (flags !== undefined) return flags;
  throw wrongKeyLength(description, byteLength(publicKey, name), name, code);
}

/** Whether the operation `op` accepts a public key. */
export function acceptsKey(
  description: KeyDescription,
  op: number,
  publicKey: Uint8Array,
): boolean {
  return description.withCore((core) => {
    const flags = writePublicKey(core, description, publicKey);
    return flags !== undefined && core.run(command(op, description.variant | flags)) === Status.ok;
  });
}

/** Runs an operation that takes a secret key and gives its public key. */
export function derivePublicKey(
  core: Core,
  description: KeyDescription,
  op: number,
  secretKey: Uint8Array,
  length = description.lengths.publicKey,
): Bytes {
  const flags = length === description.longPublicKey ? Flag.longResult : 0;
  writeSecretKey(core, description, secretKey);
  requireGoodKey(core.run(command(op, description.variant | flags)), description);
  return core.read(Slot.result, length);
}

/** Fills an array with new secret keys, end to end. */
export function drawSecretKeys({ lengths, topByte }: KeyDescription, keys: Uint8Array): void {
  fillRandom(keys);
  for (let at = 0; topByte && at < keys.length; at += lengths.secretKey) {
    (keys[at + topByte.at] as number) &= topByte.bits;
  }
}

/**
 * Keeps a copy of a key, which the operation `op` checks and may expand. `holder` is the part that a
 * party and a signer have in common.
 */
export function holdKey(
  description: KeyDescription,
  op: number,
  secretKey: Uint8Array,
): { key: SecretKey; holder: KeyHolder } {
  const secret = secretBytes(heldLength(description));
  const publicKey = description.withCore((core) => {
    const derived = derivePublicKey(core, description, op, secretKey);
    core.copyOut(Slot.secret, secret.length, secret);
    return derived;
  });
  let destroyed = false;

  // In this order, no interruption can leave a wiped key in use.
  function destroy(): void {
    destroyed = true;
    secret.fill(0);
    wipeLastCall();
  }

  function get(): Uint8Array {
    if (destroyed) throw new CurveError('KEY_DESTROYED', 'the secret key was destroyed');
    return secret;
  }

  const holder = { publicKey, destroy } as KeyHolder;
  if (Symbol.dispose) holder[Symbol.dispose] = destroy;
  return { holder, key: { isHeld: true, get } };
}
