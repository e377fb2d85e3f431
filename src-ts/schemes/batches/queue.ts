// The one queue of a JavaScript thread, which decides where and when packed work runs.
import { coreCount, nextTurn } from '#host';
import { type Core, useCore, wipeLastCall } from '../../backend/core.js';
import { isEdge } from '../../backend/edge.js';
import { dropSpares, Piece } from '../../backend/piece.js';
import type { Threads } from '../../backend/threads.js';
import { restWorkers } from '../../backend/workers.js';
import type { Kind } from './batch.js';
import { Line } from './line.js';
import { BYTE_COST } from './task.js';

// In microseconds, by the manifest's costs. No clock is read: some stand still between I/O.

/** Less work than this runs on this thread, since the hop to another would cost much of it. */
const LITTLE = 1000;
/** What this thread does at a time. */
const SLICE = 3000;
/** What another thread is given at a time. That dwarfs its wait for the next piece. */
const PIECE = 10_000;

/** A call is *small* if its items take no more than a slice, and its messages have no more bytes. */
export const SMALL_BYTES = LITTLE / BYTE_COST;

/** Runs one slice on this thread, from the lines in turn. */
function runHere(lines: Set<Line>): void {
  let budget = SLICE;
  for (const line of lines) {
    if (line.isAtLimit) continue;
    if (budget < SLICE && budget < line.nextCost) return;
    const piece = new Piece(budget);
    const finish = line.fill(piece);
    budget = piece.budget;
    try {
      useCore(
        () => line.core,
        (core) => core.runPiece(piece.steps),
      );
    } catch (reason) {
      piece.failure = { reason };
    }
    finish();
  }
}

export class Queue {
  // The lines that have work: of small calls, of large ones, and of large ones that have failed.
  readonly #small = new Set<Line>();
  readonly #large = new Set<Line>();
  readonly #failed = new Set<Line>();
  /** Every line of small calls so far. */
  readonly #joined = new Map<Core, Map<number, Line>>();
  /** The pieces on other threads. */
  #running = 0;
  #turns = 0;
  #hasAsked = false;

  /** The line for a call of `total` items. They run in a later turn of the event loop. */
  lineFor(core: Core, kind: Kind, total: number, threads: number | undefined): Line {
    this.#askTurn();
    const most = threads && Math.min(threads, coreCount());
    if (total * kind.weight * core.pace.cost > SLICE)
      return new Line(core, kind, most, this.#large);
    // A command has 18 bits, and decides every size of a record but that of `extra`.
    const key = kind.command + 2 ** 18 * (kind.extra + 256 * (most ?? 0));
    let line = this.#joined.get(core)?.get(key);
    if (!line) {
      line = new Line(core, kind, most, this.#small);
      this.#joined.set(core, (this.#joined.get(core) ?? new Map()).set(key, line));
    }
    return line;
  }

  isOwn(line: Line): boolean {
    return line.waitsIn !== this.#small;
  }

  /** Says that a call has failed. A line of its own is then only wiped, which needs no thread. */
  abandon(line: Line): void {
    if (!this.isOwn(line)) return;
    if (line.waitsIn.delete(line)) this.#failed.add(line);
    line.waitsIn = this.#failed;
    this.#askTurn();
  }

  /**
   * Each callback of the event loop asks anew, since an earlier one may have asked a fake timer that
   * never fires. Only the first answer counts.
   */
  #askTurn(): void {
    if (this.#hasAsked) return;
    const turns = this.#turns;
    nextTurn(() => turns === this.#turns && this.#takeTurn());
    Promise.resolve().then(() => {
      this.#hasAsked = false;
      // On the edge no request may wait for another, so only one callback's calls share a queue.
      if (isEdge()) current = undefined;
    });
    this.#hasAsked = true;
  }

  /** Small calls that no thread takes run here, so they never wait behind a large one. */
  #takeTurn(): void {
    this.#turns++;
    this.#hasAsked = false;
    wipeLastCall();
    const hasThreads = this.#handOut();
    runHere(this.#small);
    runHere(this.#failed);
    if (!hasThreads) runHere(this.#large);
    this.#goOn(hasThreads);
  }

  /** Follows a piece's end or a worker's start. */
  readonly #wake = (): void => this.#goOn(this.#handOut());

  #goOn(hasThreads: boolean): void {
    const isLeft = this.#large.size > 0;
    const canRun = (lines: Set<Line>): boolean => [...lines].some((line) => !line.isAtLimit);
    if ((isLeft && !hasThreads) || canRun(this.#small) || canRun(this.#failed)) {
      this.#askTurn();
    } else if (!isLeft && this.#running === 0) {
      restWorkers();
      dropSpares();
    }
  }

  /** Gives pieces to the threads that are free. Says whether any is at work, or about to be. */
  #handOut(): boolean {
    for (const lines of [this.#large, this.#small]) {
      for (const line of lines) {
        if (line.isAtLimit || (lines === this.#small && line.cost <= LITTLE)) continue;
        const offer =
          this.#running < coreCount() && line.core.threads?.offer(line.most, this.#wake);
        if (offer !== 'free') return this.#running > 0 || offer === 'starting';
        this.#send(line);
      }
    }
    return this.#running > 0;
  }

  async #send(line: Line): Promise<void> {
    const { core, most = coreCount() } = line;
    // A piece is at least a tile: the items that the core needs to reach its full speed. But the
    // last of the work is shared among the free threads.
    const whole = Math.max(PIECE, core.pace.cost * core.pace.tile);
    const share = line.cost / Math.min(most - line.running, coreCount() - this.#running);
    const piece = new Piece(Math.min(whole, Math.max(LITTLE, share)));
    const finish = line.fill(piece);
    line.running++;
    this.#running++;
    try {
      piece.receive(await (core.threads as Threads).run(piece.steps));
    } catch (reason) {
      piece.failure = { reason };
    }
    line.running--;
    this.#running--;
    finish();
    this.#wake();
  }
}

let current: Queue | undefined;

export function currentQueue(): Queue {
  current ??= new Queue();
  return current;
}
