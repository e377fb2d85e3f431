// An async call: it packs its items into a line of the queue, and waits for them.
import { nextTurn } from '#host';
import { requireOptions } from '../../arguments.js';
import type { Streamer } from '../../backend/core.js';
import type { Piece } from '../../backend/piece.js';
import type { JobOptions } from '../../types.js';
import type { Batch, Outcomes, Packer, Results } from './batch.js';
import { splitOptions, unwatch, watch } from './job-options.js';
import type { Line } from './line.js';
import type { Page } from './page.js';
import { currentQueue, SMALL_BYTES } from './queue.js';
import { Stream } from './stream.js';
import type { Owner } from './task.js';

/** How many results of a failed job are wiped in one turn of the event loop. */
const DISCARDED_AT_ONCE = 16384;

class Job<Result> implements Owner, Packer {
  readonly #results: Results<Result>;
  readonly #resolve: (result: Result | Promise<never>) => void;
  readonly #queue = currentQueue();
  #line!: Line;
  slots!: Page;
  /** False until all is packed, so that what an interrupted call has packed is only wiped. */
  isWanted = false;
  #failure: { reason: unknown } | undefined;
  #signal: AbortSignal | undefined;
  #packed = 0;
  #done = 0;
  #messageBytes = 0;
  /** Takes each new count of finished items, if the caller wants those. */
  #hear: ((done: number) => void) | undefined;

  constructor(results: Results<Result>, resolve: (result: Result | Promise<never>) => void) {
    this.#results = results;
    this.#resolve = resolve;
  }

  start(batch: Batch<Result>, { threads, signal, onProgress }: JobOptions): void {
    try {
      batch.kind.withCore((core) => {
        this.#line = this.#queue.lineFor(core, batch.kind, batch.total, threads);
        batch.pack(this, core);
      });
      if (this.#queue.isOwn(this.#line)) this.#line.close();
      this.isWanted = true;
      this.#signal = signal;
      if (signal) watch(signal, this);
    } catch (error) {
      this.fail(error);
    }
    if (onProgress) this.#tellProgress(onProgress, batch.total);
    if (this.#packed === 0) this.#report();
  }

  /** A call that seemed small leaves the others' line once its messages are too long for that. */
  #lineFor(messageLength: number): Line {
    this.#messageBytes += messageLength;
    if (this.#messageBytes > SMALL_BYTES && !this.#queue.isOwn(this.#line)) {
      const { core, kind, most } = this.#line;
      this.#line = this.#queue.lineFor(core, kind, Number.POSITIVE_INFINITY, most);
    }
    return this.#line;
  }

  add(flags: number, length: number, shared?: Uint8Array): number {
    this.slots = this.#lineFor(length).pageFor(length);
    const at = this.slots.add(this, this.#packed, flags, length, shared);
    // Counted only now, or after a stack overflow the job would wait for an item that is not there.
    this.#packed++;
    return at;
  }

  addAlone(length: number, call: (core: Streamer) => number): void {
    const line = this.#lineFor(length);
    const stream = new Stream(this, this.#packed, line);
    line.push(stream);
    this.#packed++;
    call(stream);
  }

  /** Only the first reason is kept. The job settles once its items have been wiped. */
  fail(reason: unknown): void {
    this.#failure ??= { reason };
    this.isWanted = false;
    if (this.#done < this.#packed) this.#queue.abandon(this.#line);
  }

  finish(outcomes: Outcomes, piece: Piece): void {
    this.#done += outcomes.count;
    try {
      if (piece.failure) this.fail(piece.failure.reason);
      if (this.isWanted) this.#results.unpack(outcomes);
    } catch (error) {
      this.fail(error);
    }
    this.#report();
  }

  #report(): void {
    if (this.#hear) this.#hear(this.#done);
    else if (this.#done >= this.#packed) this.#settle();
  }

  /** A function of its own, so that `onProgress` is called in the caller's async context. */
  async #tellProgress(
    onProgress: (done: number, total: number) => void,
    total: number,
  ): Promise<void> {
    const counts: number[] = [];
    do {
      await new Promise<void>((resolve) => {
        this.#hear = (done) => {
          counts.push(done);
          resolve();
        };
      });
      try {
        for (const done of counts.splice(0)) if (this.isWanted) onProgress(done, total);
      } catch (error) {
        this.fail(error);
      }
    } while (this.#done < this.#packed);
    this.#settle();
  }

  #settle(): void {
    try {
      if (this.#signal) unwatch(this.#signal, this);
    } catch (error) {
      this.fail(error);
    }
    if (this.#failure) this.#resolve(this.#discard(this.#failure.reason));
    // An interrupted call has neither failed nor a caller, and never settles.
    else if (this.isWanted) this.#resolve(this.#results.get());
  }

  async #discard(reason: unknown): Promise<never> {
    for (let start = 0; start < this.#packed; start += DISCARDED_AT_ONCE) {
      if (start > 0) await new Promise<void>(nextTurn);
      this.#results.discard(start, Math.min(start + DISCARDED_AT_ONCE, this.#packed));
    }
    throw reason;
  }
}

/** `describe` is given the options that are not the job's own. */
export function runJob<Result, Options>(
  options: JobOptions | undefined,
  describe: (options: Options | undefined) => Batch<Result>,
): Promise<Result> {
  return new Promise((resolve) => {
    const [own, others] = splitOptions<Options>(options);
    if (own.signal?.aborted) throw own.signal.reason;
    const batch = describe(others);
    new Job(batch.results, resolve).start(batch, own);
  });
}

/** For a call that has no options but a job's. */
export function runBareJob<Result>(
  options: JobOptions | undefined,
  describe: () => Batch<Result>,
): Promise<Result> {
  return runJob(options, (own?: object) => {
    requireOptions(own);
    return describe();
  });
}
