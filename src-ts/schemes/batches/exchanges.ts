import { arrayLength } from '../../arguments.js';
import { type Core, command, readItem } from '../../backend/core.js';
import type { Slots } from '../../backend/slots.js';
import { CurveError } from '../../errors.js';
import { Op, Status } from '../../generated/abi.js';
import type { Bytes } from '../../types.js';
import type { ExchangeDescription } from '../descriptions.js';
import {
  blamesSecretKey,
  formOf,
  given,
  heldLength,
  keyLength,
  placeOf,
  requireGoodKey,
  type SecretKey,
  secretKeyLength,
  shareKey,
  writeSecretKey,
  wrongKeyLength,
} from '../keys.js';
import { requireOk } from '../refusals.js';
import { type Batch, type Kind, listOf, Only, type Packer } from './batch.js';

export function exchangeCommand<Options>(
  { variant, expandedKeyLength }: ExchangeDescription<Options>,
  isHeld: boolean,
  flags: number,
): number {
  return command(isHeld && expandedKeyLength ? Op.exchangeExpanded : Op.exchange, variant | flags);
}

/** The outcome of a single exchange. */
export function readSharedSecret<Options>(
  description: ExchangeDescription<Options>,
  status: number,
  from: Slots,
  at: number,
  name = 'peerPublicKey',
): Bytes {
  if (blamesSecretKey(status)) requireGoodKey(status, description);
  requireOk(status, 'INVALID_PUBLIC_KEY', name);
  return from.read(at, description.lengths.sharedSecret);
}

function kindOf<Options>(
  description: ExchangeDescription<Options>,
  isHeld: boolean,
  flags: number,
): Kind {
  const { withCore, lengths, longPublicKey, expandedKeyLength } = description;
  return {
    withCore,
    command: exchangeCommand(description, isHeld, flags),
    secret: isHeld ? heldLength(description) : lengths.secretKey,
    extra: 0,
    point: longPublicKey ?? lengths.publicKey,
    result: lengths.sharedSecret,
    weight: expandedKeyLength && !isHeld ? 2 : 1,
  };
}

export function oneExchange<Options>(
  description: ExchangeDescription<Options>,
  key: SecretKey,
  peer: Uint8Array,
  flags: number,
): Batch<Bytes> {
  const kind = kindOf(description, key.isHeld, flags);
  const secretKey = key.get();
  if (!key.isHeld) secretKeyLength(description, secretKey);
  const length = keyLength(description, 'Public', peer, 'peerPublicKey');
  const form = formOf(description, length);
  if (form === undefined) {
    throw wrongKeyLength(description, length, 'peerPublicKey', 'INVALID_LENGTH');
  }
  return {
    kind,
    total: 1,
    pack(to) {
      const at = to.add(form, 0, key.isHeld ? secretKey : undefined);
      if (!key.isHeld) writeSecretKey(to.slots, description, secretKey, at - kind.secret);
      to.slots.put(placeOf(to.slots, at, description, length), peer, length);
    },
    results: new Only((status, from, at) => readSharedSecret(description, status, from, at)),
  };
}

export function exchanges<Options>(
  description: ExchangeDescription<Options>,
  secretKey: Uint8Array | readonly Uint8Array[],
  peerPublicKeys: readonly Uint8Array[],
  flags: number,
): Batch<(Bytes | null)[]> {
  const total = arrayLength(peerPublicKeys, 'peerPublicKeys');
  const keys: readonly Uint8Array[] | undefined = Array.isArray(secretKey) ? secretKey : undefined;
  if (keys && keys.length !== total) {
    const message = `secretKey must hold a key for each of the ${total} peerPublicKeys, got ${keys.length}`;
    throw new CurveError('INVALID_LENGTH', message);
  }
  const kind = kindOf(description, !keys, flags);

  function pack(to: Packer, core: Core): void {
    const shared = keys
      ? undefined
      : shareKey(core, description, given(secretKey as Uint8Array), total);
    for (let index = 0; index < total; index++) {
      const key = (keys && readItem(keys, index)) as Uint8Array;
      const peer = readItem(peerPublicKeys, index) as Uint8Array;
      const length = keyLength(description, 'Public', peer, 'peerPublicKeys', index);
      const form = formOf(description, length);
      const at = to.add(form ?? 0, 0, shared);
      if (keys) writeSecretKey(to.slots, description, key, at - kind.secret, index);
      if (form === undefined) to.slots.spoil(at, kind.point);
      else to.slots.put(placeOf(to.slots, at, description, length), peer, length);
    }
  }

  const results = listOf(kind, total, (status, from, at, index) => {
    if (blamesSecretKey(status)) {
      requireOk(status, 'INVALID_SECRET_KEY', keys ? `secretKey[${index}]` : 'secretKey');
    }
    return status === Status.ok ? from.read(at, kind.result) : null;
  });
  return { kind, total, pack, results };
}
