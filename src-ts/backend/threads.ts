// The threads that a backend offers to async calls, and the workers that a host offers to wasm.
import type { Bytes } from '../types.js';

/** Threads that run one module. They keep nothing from one piece to the next. */
export interface Threads {
  /**
   * Whether a thread can take a piece. To make one free, this may start a worker, within a limit
   * that `most` can raise. The answer is then `starting`, and `wake` is called once that has changed.
   */
  offer(most: number | undefined, wake: () => void): 'free' | 'starting' | 'none';
  /** Runs a piece's steps on the thread that was just offered, and gives them back. */
  run(steps: Bytes): Promise<Bytes>;
}

/** A worker, as either host starts it. */
export interface HostWorker {
  post(message: unknown, transfer: ArrayBuffer[]): void;
  /** Whether it keeps the process alive. */
  hold(held: boolean): void;
  end(): void;
}

export interface WorkerEvents {
  message(message: unknown): void;
  /** It did not start, or it has stopped. */
  failure(cause: unknown): void;
}
