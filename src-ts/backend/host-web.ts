// The host of browsers, and of every other runtime that is not like Node. See `#host` in package.json.

import { isEdge } from './edge.js';
import type { HostWorker, WorkerEvents } from './threads.js';

export function readEnvironment(): undefined {
  return undefined;
}

const SHORT = 88;

/**
 * The text starts with the 88 commonest bytes, in hex. Then each of those is one symbol: its place
 * in that list. Any other byte b is two symbols, 88 + floor(b/88) and b mod 88. The symbols from 0
 * to 90 are the characters from # to ~, without the backslash.
 */
export function decodeWasm(text: string): Uint8Array<ArrayBuffer> {
  const common = new Uint8Array(SHORT).map((_, i) =>
    Number.parseInt(text.slice(2 * i, 2 * i + 2), 16),
  );
  const bytes = new Uint8Array(text.length);
  let length = 0;
  let at = 2 * SHORT;
  function nextSymbol(): number {
    const code = text.charCodeAt(at++);
    return code - (code > 0x5c ? 36 : 35);
  }
  while (at < text.length) {
    const symbol = nextSymbol();
    bytes[length++] =
      symbol < SHORT ? (common[symbol] as number) : SHORT * (symbol - SHORT) + nextSymbol();
  }
  return bytes.subarray(0, length);
}

export const KERNEL_RANKS: ReadonlyMap<string, number> = /* @__PURE__ */ new Map();

export function loadNative(): never {
  throw new Error("the package's build for the web loads no addons");
}

export function retryAfter(): undefined {
  return undefined;
}

export function coreCount(): number {
  return globalThis.navigator?.hardwareConcurrency || 1;
}

/**
 * Calls back by a message: a timer would wait 4 ms, or a second in a hidden tab. In workerd only a
 * timer lets other timers run.
 */
export function nextTurn(callback: () => void): void {
  if (isEdge() || typeof MessageChannel === 'undefined') return void setTimeout(callback);
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    callback();
  };
  port2.postMessage(null);
}

export function startWorker(program: string, events: WorkerEvents): HostWorker {
  const source = `
    const handle = (${program})(postMessage.bind(self));
    onmessage = (event) => handle(event.data);
    onmessageerror = () => { throw new Error('a message could not be read'); };`;
  const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  let worker: Worker;
  try {
    worker = new Worker(url);
  } catch (error) {
    URL.revokeObjectURL(url);
    throw error;
  }
  worker.onmessage = (event) => events.message(event.data);
  worker.onmessageerror = events.failure;
  worker.onerror = (event) => {
    event.preventDefault(); // or the page would see an uncaught error
    events.failure(event);
  };
  return {
    post: (message, transfer) => worker.postMessage(message, transfer),
    hold() {},
    end() {
      worker.terminate();
      URL.revokeObjectURL(url);
    },
  };
}
