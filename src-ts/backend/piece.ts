// A *piece* is the work that a thread is given at a time: steps, end to end in one array.
//
// A step is a head (see Step in native/abi.js) and an image of the scratch buffer's first `size`
// bytes. To run it, copy the image in, run the command, note its status, and copy the image back.
// The first `kept` bytes are not copied in, so that a message's hash passes from step to step.
import { Status, Step } from '../generated/abi.js';
import type { Bytes } from '../types.js';
import { requireAccepted } from './core.js';
import { NOTHING, Slots, secretBytes } from './slots.js';

const HEAD_BYTES = 4 * Step.words;

/** Enough for some milliseconds of hashing. Only the part in use takes memory. */
const PIECE_BYTES = 512 * 1024;
const LARGEST_STEP = 32 * 1024;

/** Wiped arrays, kept because allocating them anew would make the engine collect more often. */
const spares: Uint8Array[] = [];

export function dropSpares(): void {
  if (spares.length > 1) spares.length = 1;
}

export class Piece extends Slots {
  /** The microseconds of work that may still be added. Whoever adds some takes it off. */
  budget: number;
  /** Why its steps have no results, if they have none. */
  failure: { reason: unknown } | undefined;
  readonly #heads: number[] = [];
  #used = 0;

  constructor(budget: number) {
    super(spares.pop() ?? secretBytes(PIECE_BYTES));
    this.budget = budget;
  }

  get isFull(): boolean {
    return this.budget <= 0 || this.#used + LARGEST_STEP > PIECE_BYTES;
  }

  get steps(): Bytes {
    return this.bytes.subarray(0, this.#used) as Bytes;
  }

  /** Adds a step whose image is all zeros, and gives the place of that. */
  add(command: number, least: number, kept = 0): number {
    const size = least + (-least & 15);
    const at = this.#used;
    this.#used += HEAD_BYTES + size;
    new Uint32Array(this.bytes.buffer, at).set([command, size, kept, Status.badCommand]);
    this.#heads.push(at);
    return at + HEAD_BYTES;
  }

  /** The status of the step whose image lies there. */
  statusAt(image: number): number {
    const head = new Uint32Array(this.bytes.buffer, image - HEAD_BYTES);
    return head[Step.status] as number;
  }

  /** Takes the steps back from a thread, which may have moved them to another buffer. */
  receive({ buffer }: Bytes): void {
    this.bytes = new Uint8Array(buffer);
    for (const at of this.#heads) requireAccepted(this.statusAt(at + HEAD_BYTES));
  }

  /** The piece must not be used again. A second call does nothing. */
  wipe(): void {
    const { bytes } = this;
    // It is empty after that first call, or if it went to a worker which then stopped.
    if (bytes.length === 0) return;
    bytes.fill(0, 0, this.#used);
    this.bytes = NOTHING;
    spares.push(bytes);
  }
}
