// An item of a job that no record can hold, such as one with a long message.
import type { Streamer } from '../../backend/core.js';
import type { Piece } from '../../backend/piece.js';
import { NOTHING, Slots, secretBytes } from '../../backend/slots.js';
import { Command, Size, Slot, Status } from '../../generated/abi.js';
import { outcomeAlone } from './batch.js';
import type { Line } from './line.js';
import { BYTE_COST, type Owner, type Task, WIPE_COST } from './task.js';

/**
 * It first stands in for the core in the item's single call, and notes what that call asks for. It
 * then does so, some chunks at a time. In between, its bytes hold the slots and the state.
 */
export class Stream extends Slots implements Streamer, Task {
  readonly #owner: Owner;
  readonly #index: number;
  readonly #line: Line;
  /** The private copy, with the prefix. */
  #message = NOTHING;
  /** An operation for each pass over the message that is left, and how far the first has come. */
  readonly #passes: number[] = [];
  #start = 0;
  #status: number = Status.ok;
  /** Each `take` needs the state that the one before leaves, so this goes back in line after that. */
  readonly isReady = false;

  constructor(owner: Owner, index: number, line: Line) {
    super(secretBytes(Slot.statuses));
    this.#owner = owner;
    this.#index = index;
    this.#line = line;
  }

  restore(bytes: Uint8Array): void {
    this.bytes.set(bytes);
  }

  /** Every pass must be over the same message. */
  stream(operation: number, message: Uint8Array, length: number, prefix = NOTHING): number {
    if (this.#passes.push(operation) === 1) {
      this.#message = secretBytes(prefix.length + length);
      new Slots(this.#message).putMessage(0, prefix, message, length);
    }
    return Status.ok;
  }

  get #itemCost(): number {
    return this.#line.core.pace.cost * this.#line.kind.weight;
  }

  get cost(): number {
    const bytes = this.#passes.length * this.#message.length - this.#start;
    return this.#owner.isWanted ? this.#itemCost + bytes * BYTE_COST : WIPE_COST;
  }

  get #goesOn(): boolean {
    return this.#passes.length > 0 && this.#owner.isWanted && this.#status === Status.ok;
  }

  take(piece: Piece): () => void {
    const images: number[] = [];
    piece.budget -= this.#owner.isWanted ? this.#itemCost : WIPE_COST;
    while (this.#goesOn && (images.length === 0 || !piece.isFull)) {
      images.push(this.#addChunk(piece, images.length === 0));
    }
    return () => this.#finish(piece, images);
  }

  #addChunk(piece: Piece, isFirstOfPiece: boolean): number {
    const start = this.#start;
    const chunk = this.#message.subarray(start, start + Size.chunk);
    const isLast = start + chunk.length === this.#message.length;
    const place = (start === 0 ? Command.first : 0) | (isLast ? Command.last : 0);
    const command = (this.#passes[0] as number) | place | (chunk.length << Command.lengthShift);
    const at = piece.add(command, Slot.chunk + chunk.length, isFirstOfPiece ? 0 : Slot.chunk);
    if (isFirstOfPiece) piece.writeOwn(at, this.bytes);
    piece.writeOwn(at + Slot.chunk, chunk);
    piece.budget -= chunk.length * BYTE_COST;
    // Wiping a long message in one go would stall this thread.
    if (this.#passes.length === 1) chunk.fill(0);
    this.#start = isLast ? 0 : start + Size.chunk;
    if (isLast) this.#passes.shift();
    return at;
  }

  #finish(piece: Piece, images: number[]): void {
    const last = images.at(-1);
    if (last !== undefined && !piece.failure) {
      for (const at of images) this.#status ||= piece.statusAt(at);
      piece.copyOut(last, Slot.statuses, this.bytes);
    }
    if (this.#goesOn && !piece.failure) {
      this.#line.push(this);
      return;
    }
    if (this.#passes.length > 0) this.#message.fill(0);
    this.#owner.finish(outcomeAlone(this.#index, this.#status, this), piece);
    this.bytes.fill(0);
  }
}
