import { arrayLength, byteLength, itemLength, wrongType } from '../../arguments.js';
import { command, readItem } from '../../backend/core.js';
import { NOTHING } from '../../backend/slots.js';
import { Op, Size, Slot, Status } from '../../generated/abi.js';
import type { Framing, SignatureKeys } from '../descriptions.js';
import { formOf, keyLength, placeOf } from '../keys.js';
import { type Batch, type Kind, listOf, Only, type Packer } from './batch.js';

function kindOf(description: SignatureKeys, { flags }: Framing): Kind {
  const { withCore, variant, lengths, longPublicKey } = description;
  return {
    withCore,
    command: command(Op.verifyVartime, variant | flags),
    secret: 0,
    extra: lengths.signature,
    point: longPublicKey ?? lengths.publicKey,
    result: 0,
    weight: 1.25,
  };
}

export const isValid = (status: number): boolean => status === Status.ok;

/** The length of a single call's argument, or of a field of the item at `index`. */
function lengthOf(bytes: Uint8Array, name: string, index: number | undefined): number {
  return index === undefined ? byteLength(bytes, name) : itemLength(bytes, 'items', index, name);
}

/** `add` checks an item and adds it. `field` is what an item calls its message. */
export function verifying(description: SignatureKeys, framing: Framing, field: string) {
  const kind = kindOf(description, framing);
  const { prefix = NOTHING, digests, format } = framing;
  const add = (
    to: Packer,
    signature: Uint8Array,
    message: Uint8Array,
    publicKey: Uint8Array,
    index?: number,
  ): void => {
    const signatureLength = lengthOf(signature, 'signature', index);
    const length = lengthOf(message, field, index);
    const keyName = index === undefined ? 'publicKey' : 'items';
    const size = keyLength(description, 'Public', publicKey, keyName, index, 'publicKey');
    const form = formOf(description, size);
    const hash = digests ? digests[length] : 0;
    const plain = format ? format.decode(signature) : signatureLength === kind.extra && signature;
    if (form === undefined || !plain || hash === undefined) {
      const at = to.add(0, 0);
      to.slots.spoil(at, kind.point);
    } else if (prefix.length + length > Size.chunk) {
      to.addAlone(length, (core) => {
        core.write(placeOf(core, Slot.point, description, size), publicKey, size);
        core.write(Slot.extra, plain, kind.extra);
        return core.stream(kind.command | command(0, form), message, length, prefix);
      });
    } else {
      const at = to.add(form | hash, prefix.length + length);
      to.slots.put(at - kind.extra, plain, kind.extra);
      to.slots.put(placeOf(to.slots, at, description, size), publicKey, size);
      to.slots.putMessage(at + kind.point, prefix, message, length);
    }
  };
  return { kind, add };
}

export function oneVerification(
  description: SignatureKeys,
  signature: Uint8Array,
  message: Uint8Array,
  publicKey: Uint8Array,
  field: string,
  framing: Framing,
): Batch<boolean> {
  const { kind, add } = verifying(description, framing, field);
  const pack = (to: Packer): void => add(to, signature, message, publicKey);
  return { kind, total: 1, pack, results: new Only(isValid) };
}

export function verifications<Field extends string>(
  description: SignatureKeys,
  items: readonly Record<Field | 'signature' | 'publicKey', Uint8Array>[],
  field: Field,
  framing: Framing,
): Batch<boolean[]> {
  const total = arrayLength(items, 'items');
  const { kind, add } = verifying(description, framing, field);

  function pack(to: Packer): void {
    for (let index = 0; index < total; index++) {
      const item = readItem(items, index);
      if (typeof item !== 'object' || item === null) {
        throw wrongType(`items[${index}]`, 'an object', item);
      }
      // Getters run first, so that no array changes between its check and its copy.
      const signature = readItem(item, 'signature');
      const message = readItem(item, field);
      add(to, signature, message, readItem(item, 'publicKey'), index);
    }
  }

  return { kind, total, pack, results: listOf(kind, total, isValid) };
}
