// The addon's threads: Node's thread pool, which the whole process shares.
import type { Bytes } from '../types.js';
import { coreCount } from './process.js';
import type { Threads } from './threads.js';

interface PoolTask {
  kernel: number;
  module: number;
  bytes: Bytes;
}

/** See native/addon/pool.hpp. */
export interface Pool {
  poolPlaces(): { all: number; free: number };
  runOnPool(tasks: PoolTask[]): Promise<void>;
}

interface Waiting extends PoolTask {
  resolve(bytes: Bytes): void;
  reject(error: unknown): void;
}

/** Gives the threads of any module of one kernel. */
export function threadPool(pool: Pool, kernel: number): (module: number) => Threads {
  const waiting: Waiting[] = [];

  async function occupy(tasks: Waiting[]): Promise<void> {
    try {
      await pool.runOnPool(tasks);
      for (const task of tasks) task.resolve(task.bytes);
    } catch (error) {
      for (const task of tasks) task.reject(error);
    }
  }

  /** Spreads the pieces evenly over the free places. */
  function dispatch(): void {
    for (let free = Math.max(pool.poolPlaces().free, 1); waiting.length > 0; free--) {
      occupy(waiting.splice(0, Math.ceil(waiting.length / free)));
    }
  }

  return (module) => ({
    offer() {
      // Where cores outnumber the places, each place runs several pieces on threads of its own.
      const { all, free } = pool.poolPlaces();
      return waiting.length < free * Math.ceil(coreCount() / all) ? 'free' : 'none';
    },
    run: (bytes) =>
      new Promise((resolve, reject) => {
        // Deferred, so that the pieces which are handed out together are spread together.
        if (waiting.push({ kernel, module, bytes, resolve, reject }) === 1) {
          Promise.resolve().then(dispatch);
        }
      }),
  });
}
