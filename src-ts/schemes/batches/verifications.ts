import { arrayLength, byteLength, itemLength, wrongType } from '../../arguments.js';
import { command, readItem } from '../../backend/core.js';
import { NOTHING } from '../../backend/slots.js';
import { Op, Size, Slot, Status } from '../../generated/abi.js';
import type { Framing, SignatureKeys } from '../descriptions.js';
import { formOf } from '../keys.js';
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

const isValid = (status: number): boolean => status === Status.ok;

/** The length of a single call's argument, or of a field of the item at `index`. */
function lengthOf(bytes: Uint8Array, name: string, index: number | undefined): number {
  return index === undefined ? byteLength(bytes, name) : itemLength(bytes, 'items', index, name);
}

/** Gives a function that checks an item and adds it. `field` is what an item calls its message. */
function adder(description: SignatureKeys, kind: Kind, framing: Framing, field: string) {
  const { prefix = NOTHING, digestLength, format } = framing;
  return (
    to: Packer,
    signature: Uint8Array,
    message: Uint8Array,
    publicKey: Uint8Array,
    index?: number,
  ): void => {
    const signatureLength = lengthOf(signature, 'signature', index);
    const length = lengthOf(message, field, index);
    const keyLength = lengthOf(publicKey, 'publicKey', index);
    const form = formOf(description, keyLength);
    const plain = format ? format.decode(signature) : signatureLength === kind.extra && signature;
    if (form === undefined || !plain || length !== (digestLength ?? length)) {
      const at = to.add(0, 0);
      to.slots.spoil(at, kind.point);
    } else if (prefix.length + length > Size.chunk) {
      to.addAlone(length, (core) => {
        core.write(Slot.point, publicKey, keyLength);
        core.write(Slot.extra, plain, kind.extra);
        return core.stream(kind.command | command(0, form), message, length, prefix);
      });
    } else {
      const at = to.add(form, prefix.length + length);
      to.slots.put(at - kind.extra, plain, kind.extra);
      to.slots.put(at, publicKey, keyLength);
      to.slots.putMessage(at + kind.point, prefix, message, length);
    }
  };
}

export function oneVerification(
  description: SignatureKeys,
  signature: Uint8Array,
  message: Uint8Array,
  publicKey: Uint8Array,
  field: string,
  framing: Framing,
): Batch<boolean> {
  const kind = kindOf(description, framing);
  const add = adder(description, kind, framing, field);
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
  const kind = kindOf(description, framing);
  const add = adder(description, kind, framing, field);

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
