// Signing, as a synchronous call and as a batch of one or many.
import { arrayLength, byteLength, itemLength, wrongLength } from '../arguments.js';
import {
  type Core,
  command,
  readItem,
  requireDone,
  type Streamer,
  temporary,
} from '../backend/core.js';
import { NOTHING, type Slots } from '../backend/slots.js';
import { CurveError } from '../errors.js';
import { Op, Size, Slot, Status } from '../generated/abi.js';
import type { Bytes } from '../types.js';
import { type Batch, type Kind, listOf, Only, type Packer } from './batches/batch.js';
import type { Framing, SignatureKeys } from './descriptions.js';
import {
  heldLength,
  loadKey,
  requireGoodKey,
  type SecretKey,
  shareKey,
  writeSecretKey,
} from './keys.js';
import { requireOk } from './refusals.js';

const nameOf = (index?: number): string => (index === undefined ? 'message' : `messages[${index}]`);

/** How a scheme signs under one call's options. */
export class Signing {
  readonly #description: SignatureKeys;
  readonly #framing: Framing;
  readonly #key: SecretKey;

  constructor(description: SignatureKeys, key: SecretKey, framing: Framing) {
    this.#description = description;
    this.#framing = framing;
    this.#key = key;
  }

  /** The length of the one message, or of the one at `index`. */
  #lengthOf(message: Uint8Array, index?: number): number {
    const { digests } = this.#framing;
    const length =
      index === undefined ? byteLength(message, 'message') : itemLength(message, 'messages', index);
    if (!digests || length in digests) return length;
    const wanted = Object.keys(digests).join(' or ');
    throw new CurveError('INVALID_LENGTH', wrongLength(nameOf(index), wanted, length));
  }

  /** The flags that a digest's length implies. */
  #flagsFor(length: number): number {
    return this.#framing.digests?.[length] ?? 0;
  }

  #isLong(length: number): boolean {
    return (this.#framing.prefix?.length ?? 0) + length > Size.chunk;
  }

  /** Whether one command makes the signature. */
  #isShort(length: number): boolean {
    return !this.#framing.feedSeed && !this.#isLong(length);
  }

  /** The operation for a short message. */
  #opFor(isHeld: boolean): number {
    return this.#description.expandedKeyLength && !isHeld ? Op.expandAndSign : Op.signInOnePass;
  }

  #command(op: number, flags = 0): number {
    return command(op, this.#description.variant | this.#framing.flags | flags);
  }

  /** Puts the key into the core, as a signer holds it, and then the seed. */
  #load(core: Core): void {
    loadKey(core, this.#description, this.#key);
    this.#framing.feedSeed?.(core);
  }

  #signLoaded(core: Streamer, message: Uint8Array, length: number): number {
    const { prefix } = this.#framing;
    const stream = (op: number): number =>
      core.stream(this.#command(op, this.#flagsFor(length)), message, length, prefix);
    const takesTwoPasses = this.#description.expandedKeyLength && this.#isLong(length);
    if (!takesTwoPasses) return stream(Op.signInOnePass);
    requireDone(stream(Op.signCommit));
    return stream(Op.signRespond);
  }

  #read(status: number, from: Slots, at: number, index?: number): Bytes {
    if (status === Status.messageChanged) requireOk(status, 'MESSAGE_CHANGED', nameOf(index));
    requireGoodKey(status, this.#description);
    const signature = from.read(at, this.#description.lengths.signature);
    return this.#framing.format?.encode(signature) ?? signature;
  }

  /** The synchronous call. */
  sign(message: Uint8Array): Bytes {
    const [description, key] = [this.#description, this.#key];
    const length = this.#lengthOf(message);
    return description.withCore((core) => {
      let status: number;
      if (!key.isHeld && this.#isShort(length)) {
        writeSecretKey(core, description, key.get());
        status = core.stream(
          this.#command(this.#opFor(false), this.#flagsFor(length)),
          message,
          length,
          this.#framing.prefix,
        );
      } else {
        this.#load(core);
        status = this.#signLoaded(core, message, length);
      }
      return this.#read(status, core, Slot.result);
    });
  }

  #kind(isHeld: boolean): Kind {
    const { withCore, lengths } = this.#description;
    const op = this.#opFor(isHeld);
    return {
      withCore,
      command: this.#command(op),
      secret: isHeld ? heldLength(this.#description) : lengths.secretKey,
      extra: 0,
      point: 0,
      result: lengths.signature,
      weight: op === Op.expandAndSign ? 1.5 : 0.75,
    };
  }

  /** What all items start from: the key as it is held, or with a seed, the slots and the state. */
  #share(core: Core, total: number): Uint8Array {
    if (!this.#framing.feedSeed) return shareKey(core, this.#description, this.#key, total);
    this.#load(core);
    return core.copyOut(0, Slot.statuses, temporary(Slot.statuses));
  }

  /** Without `shared`, the record has the caller's key, which is then expanded along with others. */
  #add(to: Packer, core: Core, message: Uint8Array, length: number, shared?: Uint8Array): void {
    const description = this.#description;
    if (this.#isShort(length)) {
      const { prefix = NOTHING } = this.#framing;
      const at = to.add(this.#flagsFor(length), prefix.length + length, shared);
      const keyAt = at - description.lengths.secretKey;
      if (!shared) writeSecretKey(to.slots, description, this.#key.get(), keyAt);
      to.slots.putMessage(at, prefix, message, length);
    } else {
      const start = shared ?? this.#share(core, 1);
      to.addAlone(length, (alone) => {
        if (this.#framing.feedSeed) alone.restore(start);
        else alone.writeOwn(Slot.secret, start);
        return this.#signLoaded(alone, message, length);
      });
    }
  }

  /** It is made apart from `pack`, or it would keep the caller's message alive. */
  #only(): Only<Bytes> {
    return new Only((status, from, at) => this.#read(status, from, at));
  }

  one(message: Uint8Array): Batch<Bytes> {
    const length = this.#lengthOf(message);
    const { isHeld, get } = this.#key;
    const shared = isHeld && this.#isShort(length) ? get() : undefined;
    return {
      kind: this.#kind(isHeld),
      total: 1,
      pack: (to, core) => this.#add(to, core, message, length, shared),
      results: this.#only(),
    };
  }

  many(messages: readonly Uint8Array[]): Batch<Bytes[]> {
    const total = arrayLength(messages, 'messages');
    const isHeld = this.#key.isHeld || total !== 1;
    const kind = this.#kind(isHeld);

    const pack = (to: Packer, core: Core): void => {
      const shared = isHeld ? this.#share(core, total) : undefined;
      for (let index = 0; index < total; index++) {
        const message = readItem(messages, index) as Uint8Array;
        this.#add(to, core, message, this.#lengthOf(message, index), shared);
      }
    };
    return { kind, total, pack, results: listOf(kind, total, (...item) => this.#read(...item)) };
  }
}
