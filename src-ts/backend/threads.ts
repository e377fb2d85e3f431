// What a backend offers to jobs, and how they take turns on this thread.
import { pause } from '#host';
import { inWorkerd } from './workerd.js';

/** A command, and the first bytes of a scratch buffer. Running it rewrites those and `status`. */
export interface Call {
  readonly bytes: Uint8Array;
  word: number;
  status: number;
}

/** Threads that run one module, lent to one job. They keep nothing from one command to the next. */
export interface Threads {
  /** Whether the job can have this many threads. It may start one. */
  has(count: number): Promise<boolean>;
  /** Runs calls with equally many bytes on one thread, in turn. */
  run(calls: readonly Call[]): Promise<void>;
  /** Ends the loan, once no command is running. */
  release(): void;
}

const waiting: (() => void)[] = [];
let turns = 0;

/**
 * Gives one turn to each who waits. Every newcomer starts one of these, since an earlier one may be
 * stuck on a fake timer that never fires. Of those that meet in a turn, only the first goes on.
 */
async function giveTurns(): Promise<void> {
  while (waiting.length > 0) {
    const before = turns;
    await pause();
    if (turns !== before) return;
    turns++;
    waiting.shift()?.();
  }
}

/** Waits for a turn of the event loop that no other job has, so that their stalls do not add up. */
export function ownTurn(): Promise<void> {
  return new Promise((resolve) => {
    // There no request may resume another's job, and a message would pass ahead of every timer.
    if (inWorkerd()) return void setTimeout(resolve);
    waiting.push(resolve);
    giveTurns();
  });
}
