// How key exchange and signatures take, make and keep keys.

import { byteLength, itemLength, wrongLength } from '../arguments.js';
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

/** For a key that is longer than it may be, or is a string. */
function importAdvice({ hasKeyFiles }: KeyDescription, kind: 'Secret' | 'Public'): string {
  return hasKeyFiles ? `; read a key file with keys.import${kind}Key` : '';
}

/** `byteLength` of a key, or of the one at `index` of an array. */
export function keyLength(
  description: KeyDescription,
  kind: 'Secret' | 'Public',
  key: Uint8Array,
  name: string,
  index?: number,
  field?: string,
): number {
  try {
    return index === undefined ? byteLength(key, name) : itemLength(key, name, index, field);
  } catch (error) {
    if (typeof key === 'string') (error as Error).message += importAdvice(description, kind);
    throw error;
  }
}

export function secretKeyLength(
  description: KeyDescription,
  secretKey: Uint8Array,
  index?: number,
): number {
  const { lengths, slack = 0, keyName = 'secretKey' } = description;
  const length = keyLength(description, 'Secret', secretKey, keyName, index);
  const excess = length - lengths.secretKey;
  if (Math.abs(excess) <= slack) {
    let bits = 0;
    for (let i = 0; i < excess; i++) bits |= secretKey[i] as number;
    if (bits === 0) return length;
  }
  const name = index === undefined ? keyName : `${keyName}[${index}]`;
  const wanted = `${slack ? `${lengths.secretKey - slack} to ` : ''}${lengths.secretKey}`;
  const advice = excess > 0 ? importAdvice(description, 'Secret') : '';
  throw new CurveError('INVALID_LENGTH', wrongLength(name, wanted, length) + advice);
}

/** Checks a secret key's length, and writes it at its full width. */
export function writeSecretKey(
  slots: Slots,
  description: KeyDescription,
  secretKey: Uint8Array,
  at: number = Slot.secret,
  index?: number,
): void {
  const width = description.lengths.secretKey;
  const excess = secretKeyLength(description, secretKey, index) - width;
  if (excess >= 0) {
    slots.write(at, secretKey, width, excess);
  } else {
    slots.clear(at, -excess);
    slots.write(at - excess, secretKey, width + excess);
  }
}

/** Writes a key in the form in which it is held. A given one is not expanded unless it must be. */
export function loadKey(core: Core, description: KeyDescription, key: SecretKey): void {
  if (key.isHeld) core.writeOwn(Slot.secret, key.get());
  else if (!description.expandedKeyLength) writeSecretKey(core, description, key.get());
  else expandKey(core, description, key.get());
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
  const { longPublicKey = -1 } = description;
  return length === longPublicKey || length === longPublicKey - 1 ? Flag.longKey : undefined;
}

/** Where a key of this length goes, in the field at `at`. A bare x ‖ y gets its first byte here. */
export function placeOf(
  slots: Slots,
  at: number,
  description: KeyDescription,
  length: number,
): number {
  if (length + 1 !== description.longPublicKey) return at;
  slots.bytes[at] = 4;
  return at + 1;
}

/** Gives the key's form, and writes the key if it has one. */
export function writePublicKey(
  core: Core,
  description: KeyDescription,
  publicKey: Uint8Array,
  name = 'publicKey',
): number | undefined {
  const length = keyLength(description, 'Public', publicKey, name);
  const form = formOf(description, length);
  if (form !== undefined)
    core.write(placeOf(core, Slot.point, description, length), publicKey, length);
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
  description: KeyDescription,
  length: number,
  name: string,
  code: CurveErrorCode,
): CurveError {
  const { lengths, longPublicKey: long } = description;
  const wanted = `${lengths.publicKey}${long ? `, ${long - 1} or ${long}` : ''}`;
  const advice = length > lengths.publicKey ? importAdvice(description, 'Public') : '';
  return new CurveError(code, wrongLength(name, wanted, length) + advice);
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

/** The operation that checks a secret key and gives its public key. */
export function derivingOp({ purpose }: KeyDescription): number {
  return purpose === 'exchange' ? Op.exchangePublicKey : Op.signExpand;
}

export function derivePublicKey(
  core: Core,
  description: KeyDescription,
  secretKey: Uint8Array,
  length = description.lengths.publicKey,
): Bytes {
  const flags = length === description.longPublicKey ? Flag.longResult : 0;
  writeSecretKey(core, description, secretKey);
  requireGoodKey(
    core.run(command(derivingOp(description), description.variant | flags)),
    description,
  );
  return core.read(Slot.result, length);
}

/** Gives the public key, and leaves the secret one in the core in the form in which it is held. */
export function expandKey(core: Core, description: KeyDescription, secretKey: Uint8Array): Bytes {
  const publicKey = derivePublicKey(core, description, secretKey);
  // Where an exchange has such a form, it is the two keys in a row.
  if (description.purpose === 'exchange')
    core.writeOwn(Slot.secret + description.lengths.secretKey, publicKey);
  return publicKey;
}

/** Fills an array with new secret keys, end to end. */
export function drawSecretKeys({ lengths, topByte }: KeyDescription, keys: Uint8Array): void {
  fillRandom(keys);
  for (let at = 0; topByte && at < keys.length; at += lengths.secretKey) {
    (keys[at + topByte.at] as number) &= topByte.bits;
  }
}

/**
 * Keeps a checked copy of a key. `holder` is the part that a party and a signer have in common.
 */
export function holdKey(
  description: KeyDescription,
  secretKey: Uint8Array,
): { key: SecretKey; holder: KeyHolder } {
  const secret = secretBytes(heldLength(description));
  const publicKey = description.withCore((core) => {
    const derived = expandKey(core, description, secretKey);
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
