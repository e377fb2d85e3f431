// Wasm's threads: workers that all modules share, started as work waits for them and ended when idle.
import { coreCount, startWorker } from '#host';
import { Slot, Step } from '../generated/abi.js';
import type { Bytes } from '../types.js';
import type { HostWorker, Threads } from './threads.js';

/**
 * A worker's whole program: given `post`, the handler of messages. It is text, which no bundler can
 * lose or rewrite. It runs a piece as `Core.runPiece` does. The piece is transferred both ways,
 * since a clone could not be wiped.
 */
const PROGRAM = `(post) => {
  const instances = {};
  return ({ name, module, piece }) => {
    try {
      if (module) instances[name] = new WebAssembly.Instance(module).exports;
      if (!piece) return post(null, []);
      const { memory, scratch, run } = instances[name];
      const mirror = new Uint8Array(memory.buffer, scratch(), ${Slot.table});
      for (let at = 0; at < piece.length; ) {
        const head = new Uint32Array(piece.buffer, at, ${Step.words});
        const [size, kept] = [head[${Step.size}], head[${Step.kept}]];
        at += head.byteLength;
        mirror.set(piece.subarray(at + kept, at + size), kept);
        head[${Step.status}] = run(head[${Step.command}]);
        piece.set(mirror.subarray(0, size), at);
        at += size;
      }
      mirror.fill(0);
      post(piece, [piece.buffer]);
    } catch (error) {
      piece?.fill(0);
      new Uint8Array(instances[name]?.memory.buffer).fill(0);
      throw error;
    }
  };
}`;

const IDLE_MS = 2000;

/** Unless a job asks for more. A container may have far fewer cores than it is told of. */
const MOST_WORKERS = 8;

const workers = new Set<PoolWorker>();
const idle = new Set<PoolWorker>();
let starting = 0;
/** A worker failed to start, so no more are tried until the next idle spell. */
let isRefused = false;
let isHeld = false;
let timer: ReturnType<typeof setTimeout> | undefined;

/** One worker, with at most one message awaiting its reply. */
class PoolWorker {
  readonly host: HostWorker;
  readonly #known = new Set<string>();
  #open: { resolve(piece: Bytes): void; reject(error: Error): void } | undefined;

  constructor() {
    this.host = startWorker(PROGRAM, {
      message: (piece) => {
        if (workers.has(this)) idle.add(this);
        this.#open?.resolve(piece as Bytes);
      },
      failure: (cause) => {
        this.end();
        this.#open?.reject(new Error('fast-curves: a worker stopped', { cause }));
      },
    });
    workers.add(this);
  }

  /** Without a piece, this only loads the module. */
  ask(name: string, module: WebAssembly.Module, piece?: Bytes): Promise<Bytes> {
    return new Promise((resolve, reject) => {
      const message = { name, module: this.#known.has(name) ? undefined : module, piece };
      this.host.post(message, piece ? [piece.buffer] : []);
      this.#open = { resolve, reject };
      this.#known.add(name);
      idle.delete(this);
    });
  }

  end(): void {
    idle.delete(this);
    if (workers.delete(this)) this.host.end();
  }
}

/** A failed start may throw or come later as an event, so a worker is used only once it replies. */
async function start(name: string, module: WebAssembly.Module): Promise<void> {
  starting++;
  let worker: PoolWorker | undefined;
  try {
    worker = new PoolWorker();
    await worker.ask(name, module);
  } catch {
    worker?.end();
    isRefused = true;
  }
  starting--;
}

function hold(held: boolean): void {
  isHeld = held;
  clearTimeout(timer);
  for (const { host } of workers) host.hold(held);
}

/** Says that no work is left, so that the workers let the process exit, and end if none comes. */
export function restWorkers(): void {
  if (!isHeld) return;
  hold(false);
  timer = setTimeout(() => {
    for (const worker of idle) worker.end();
    isRefused = false;
  }, IDLE_MS);
  timer.unref?.();
}

export function workersFor(name: string, module: WebAssembly.Module): Threads {
  return {
    offer(most = 0, wake) {
      if (!isHeld) hold(true);
      if (idle.size > 0) return 'free';
      // Their number at most doubles while one starts, so short work never starts many.
      const hasRoom = workers.size < Math.min(Math.max(most, MOST_WORKERS), coreCount());
      if (hasRoom && !isRefused && 2 * starting < Math.max(workers.size, 1)) {
        start(name, module).then(wake);
      }
      return starting > 0 ? 'starting' : 'none';
    },
    run(piece) {
      const [worker] = idle;
      return (worker as PoolWorker).ask(name, module, piece);
    },
  };
}
