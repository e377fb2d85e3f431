// A *page* holds the records of one command. They may come from many calls.
import type { Piece } from '../../backend/piece.js';
import { NOTHING, Slots, secretBytes } from '../../backend/slots.js';
import { Batch, Command, Item, Length, Size, Slot } from '../../generated/abi.js';
import type { Kind } from './batch.js';
import { BYTE_COST, type Owner, type Task, WIPE_COST } from './task.js';

/** Work is cut at multiples of this many items where possible, to keep the lanes full. */
const VECTOR_ITEMS = 16;

/** The widest vector, which is GLS254's in wasm. A few items more cost as much as all of those. */
const WIDEST_ITEMS = 128;

/** A page has the layout of the slots `items` and `chunk`. */
const RECORDS = Slot.chunk - Slot.items;
const PAGE_BYTES = RECORDS + Size.records;

/** The last page's bytes, wiped and kept. Allocating them costs as much as several items. */
let spare: Uint8Array | undefined;

/** Items that follow each other, both in a call and in the page. */
interface Part {
  owner: Owner;
  /** Of the first item, in the call and in the page. */
  index: number;
  start: number;
  count: number;
}

export class Page extends Slots implements Task {
  readonly #kind: Kind;
  readonly #itemCost: number;
  readonly #parts: Part[] = [];
  #last: Part | undefined;
  #count = 0;
  #used: number = RECORDS;
  #taken = 0;
  #lastShared: Uint8Array | undefined;

  /** `cost` is that of one multiplication. */
  constructor(kind: Kind, cost: number) {
    super(spare ?? secretBytes(PAGE_BYTES));
    spare = undefined;
    this.#kind = kind;
    this.#itemCost = cost * kind.weight;
  }

  /** Another vector is begun only if all its items would fit, at the mean size so far. */
  hasRoom(messageLength: number): boolean {
    const { secret, extra, point, result } = this.#kind;
    const count = this.#count;
    const left = this.bytes.length - this.#used;
    if (secret + extra + point + messageLength > left) return false;
    if (count === 0 || count % VECTOR_ITEMS !== 0) return true;
    const more = count % WIDEST_ITEMS === 0 ? WIDEST_ITEMS : VECTOR_ITEMS;
    const end = count + more;
    const mayFit = (this.#used - RECORDS) * more <= left * count;
    return mayFit && end <= Batch.mostItems && end * result <= Size.output;
  }

  /** See `Packer.add`. */
  add(owner: Owner, index: number, flags: number, length: number, shared?: Uint8Array): number {
    const { secret, extra, point } = this.#kind;
    const { bytes } = this;
    const repeats = shared !== undefined && shared === this.#lastShared;
    const at = this.#used;
    const sharedBytes = repeats ? 0 : secret + extra;
    // No function is called from here to the count, so an interruption leaves other calls' records
    // in order.
    const head = this.#count * Item.size;
    bytes[head + Item.lengthLow] = length;
    bytes[head + Item.lengthHigh] = length >> 8;
    bytes[head + Item.flags] = flags;
    bytes[head + Item.repeats] = repeats ? 1 : 0;
    this.#used = at + sharedBytes + point + length;
    this.#lastShared = undefined;
    const last = this.#last;
    if (last?.owner === owner && last.index + last.count === index) last.count++;
    else
      this.#last = this.#parts[this.#parts.length] = { owner, index, start: this.#count, count: 1 };
    this.#count++;
    if (shared && !repeats) bytes.set(shared, at);
    this.#lastShared = shared;
    return at + sharedBytes;
  }

  /** Moves the records to memory of their own size, which leaves room for no more. */
  close(): void {
    this.#moveTo(this.copyOut(0, this.#used, secretBytes(this.#used)));
  }

  get #isWanted(): boolean {
    return this.#parts.some(({ owner }) => owner.isWanted);
  }

  /** The mean cost of an item, with its message. */
  get #eachCost(): number {
    return this.#itemCost + ((this.#used - RECORDS) * BYTE_COST) / this.#count;
  }

  get cost(): number {
    return this.#isWanted ? (this.#count - this.#taken) * this.#eachCost : WIPE_COST;
  }

  get isReady(): boolean {
    return this.#taken < this.#count;
  }

  take(piece: Piece): () => void {
    const isWanted = this.#isWanted;
    const start = this.#taken;
    const fit = piece.budget / this.#eachCost;
    const unit = fit < VECTOR_ITEMS ? 1 : VECTOR_ITEMS;
    const rounded = Math.max(1, unit * Math.round(fit / unit));
    const end =
      isWanted && fit < this.#count - start ? Math.min(start + rounded, this.#count) : this.#count;
    piece.budget -= isWanted ? (end - start) * this.#eachCost : WIPE_COST;
    const at = isWanted ? this.#write(piece, start, end) : 0;
    this.#taken = end;
    if (!this.isReady) this.wipe();
    return () => this.#finish(piece, at, start, end);
  }

  #write(piece: Piece, start: number, end: number): number {
    const { command, secret, extra, point, result } = this.#kind;
    const size = Math.max(Slot.items + this.#used, Slot.chunk + (end - start) * result);
    const at = piece.add(command | Command.batch | (end << Command.lengthShift), size);
    const { bytes } = piece;
    bytes[at + Slot.lengths + Length.secret] = secret;
    bytes[at + Slot.lengths + Length.extra] = extra;
    bytes[at + Slot.lengths + Length.point] = point;
    bytes[at + Slot.lengths + Length.result] = result;
    bytes[at + Slot.lengths + Length.skipped] = start;
    bytes.set(this.bytes.subarray(0, this.#used), at + Slot.items);
    return at;
  }

  #finish(piece: Piece, at: number, start: number, end: number): void {
    for (const part of this.#parts) {
      const first = Math.max(start, part.start);
      const count = Math.min(end, part.start + part.count) - first;
      if (count <= 0) continue;
      const index = part.index + first - part.start;
      const statusAt = at + Slot.statuses + first;
      const resultAt = at + Slot.chunk + (first - start) * this.#kind.result;
      part.owner.finish({ index, count, from: piece, statusAt, resultAt }, piece);
    }
  }

  wipe(): void {
    this.#moveTo(NOTHING);
  }

  #moveTo(other: Uint8Array): void {
    const { bytes } = this;
    bytes.fill(0, 0, this.#used);
    this.bytes = other;
    if (bytes.length === PAGE_BYTES) spare = bytes;
  }
}
