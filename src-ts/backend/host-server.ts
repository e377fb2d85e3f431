// The host of a server's bundle: Node, without the addon. See `#host` in package.json.
import type { HostWorker, WorkerEvents } from './threads.js';

export { KERNEL_RANKS } from '../generated/modules.js';
export { coreCount, readEnvironment } from './process.js';

export const BUNDLED = 'the package was bundled, which leaves the addon behind';

export function loadNative(): never {
  throw new Error(BUNDLED);
}

export function retryAfter(): undefined {
  return undefined;
}

/** Node gets base64, which it decodes natively. */
export function decodeWasm(text: string): Uint8Array<ArrayBuffer> {
  return Buffer.from(text, 'base64');
}

/** Calls back once the event loop has run the callbacks that are due. */
export function nextTurn(callback: () => void): void {
  setImmediate(callback);
}

/** `program` is the source of a function that takes `post` and returns the message handler. */
export function startWorker(program: string, events: WorkerEvents): HostWorker {
  const { Worker } = process.getBuiltinModule('node:worker_threads');
  const source = `
    const port = process.getBuiltinModule('node:worker_threads').parentPort;
    port.on('message', (${program})(port.postMessage.bind(port)));`;
  // The worker runs none of the application's preloaded scripts, and shares none of its streams.
  const options = { eval: true, execArgv: [], env: {}, stdout: true, stderr: true };
  const worker = new Worker(source, options);
  worker.on('message', events.message);
  for (const event of ['error', 'messageerror', 'exit']) worker.on(event, events.failure);
  return {
    post: (message, transfer) => worker.postMessage(message, transfer),
    hold: (held) => (held ? worker.ref() : worker.unref()),
    end: () => void worker.terminate(),
  };
}
