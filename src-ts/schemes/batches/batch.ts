// What a batch is. Each kind is written once, and serves the synchronous call, the job, and the
// single async call, which is a job of one item.
import type { Core, Streamer } from '../../backend/core.js';
import type { WithCore } from '../../backend/select.js';
import type { Slots } from '../../backend/slots.js';
import { Length, Slot } from '../../generated/abi.js';
import type { KeyPair } from '../../types.js';

/** What items must have in common to run in one command. */
export interface Kind {
  withCore: WithCore;
  command: number;
  /** The sizes of a record's fields, which lie in this order before its message. */
  secret: number;
  extra: number;
  point: number;
  result: number;
  /** About how many multiplications an item is worth. */
  weight: number;
}

/** Takes a batch's items, in order. */
export interface Packer {
  /** Holds the record that was added last. The next getter of the caller's may replace it. */
  readonly slots: Slots;
  /**
   * Adds a record of zeros, with a message of at most `Size.chunk` bytes, and gives the place of its
   * `point`. `shared`, a private array that many items may have, fills the two fields before that.
   */
  add(flags: number, messageLength: number, shared?: Uint8Array): number;
  /** Adds an item that no record can hold, as the single call that gives its status. */
  addAlone(messageLength: number, call: (core: Streamer) => number): void;
}

/** The outcomes of `count` items from `index` on. Their statuses and results each lie end to end. */
export interface Outcomes {
  index: number;
  count: number;
  from: Slots;
  statusAt: number;
  resultAt: number;
}

/** Where a batch's result is put together. */
export interface Results<Result> {
  /** Outcomes come in any order. Throwing fails the whole call. */
  unpack(outcomes: Outcomes): void;
  /** Wipes these items' part of a result that nobody will get. */
  discard(start: number, end: number): void;
  get(): Result;
}

export interface Batch<Result> {
  kind: Kind;
  total: number;
  /** Checks and copies every item. Nothing of the caller's is read afterwards. */
  pack(to: Packer, core: Core): void;
  results: Results<Result>;
}

/** Gives an item's result, from its status and the bytes at `at`. */
type Reader<T> = (status: number, from: Slots, at: number, index: number) => T;

/** Only bytes and key pairs hold a secret. */
function wipe(result: unknown): void {
  const bytes = (result as Partial<KeyPair> | undefined)?.secretKey ?? result;
  if (ArrayBuffer.isView(bytes)) (bytes as Uint8Array).fill(0);
}

/** The outcome of an item that ran by itself, and left its result in that slot. */
export function outcomeAlone(index: number, status: number, from: Slots): Outcomes {
  // The status borrows a byte that only a batch's command reads.
  const statusAt = Slot.lengths + Length.skipped;
  from.bytes[statusAt] = status;
  return { index, count: 1, from, statusAt, resultAt: Slot.result };
}

export function listOf<T>({ result }: Kind, total: number, read: Reader<T>): Results<T[]> {
  const list = new Array<T>(total);
  return {
    unpack({ index, count, from, statusAt, resultAt }) {
      for (let i = 0; i < count; i++) {
        const status = from.bytes[statusAt + i] as number;
        list[index + i] = read(status, from, resultAt + i * result, index + i);
      }
    },
    discard(start, end) {
      for (let i = start; i < end; i++) wipe(list[i]);
    },
    get: () => list,
  };
}

/** A single call's result. It is a class, since many may wait and closures would take more memory. */
export class Only<T> implements Results<T> {
  readonly #read: Reader<T>;
  #result!: T;

  constructor(read: Reader<T>) {
    this.#read = read;
  }

  unpack({ from, statusAt, resultAt }: Outcomes): void {
    this.#result = this.#read(from.bytes[statusAt] as number, from, resultAt, 0);
  }

  discard(): void {
    wipe(this.#result);
  }

  get(): T {
    return this.#result;
  }
}
