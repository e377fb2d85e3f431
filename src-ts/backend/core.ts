import { Command, Size, Slot, Status, Step } from '../generated/abi.js';
import type { Pace } from '../generated/modules.js';
import type { BackendInfo, Bytes } from '../types.js';
import { Slots, secretBytes } from './slots.js';
import type { Threads } from './threads.js';

/** A module of native/manifest.js: its name in the addon, and its wasm as text or compiled. */
export interface Module {
  readonly name: string;
  readonly wasm: string | object;
}

export interface Backend {
  readonly name: BackendInfo['name'];
  readonly kernel: string;
  open(module: Module): Core;
}

export function command(op: number, variant = 0): number {
  return op | (variant << Command.variantShift);
}

export function requireAccepted(status: number): number {
  if (status === Status.badCommand) throw new Error('fast-curves: the core refused a command');
  return status;
}

/** For an operation that takes any input, so that no failure can pass for a result. */
export function requireDone(status: number): void {
  if (status !== Status.ok) requireAccepted(Status.badCommand);
}

/**
 * A module on some backend: a scratch buffer, and operations on it that return a `Status`. Each
 * method notes what `wipe` has to clear before it writes there.
 */
export class Core extends Slots {
  readonly #call: (command: number) => number;
  readonly #resetStack: (() => void) | undefined;
  /** How many bytes `wipe` clears. Only messages and batches reach into `state` and beyond. */
  #used: number = Slot.state;
  #isRunning = false;
  readonly pace: Pace;
  /** The same module on other threads, if the backend has any. */
  readonly threads: Threads | undefined;

  /** `resetStack` is for a backend in which a call can stop half-way, with its stack in use. */
  constructor(
    scratch: Uint8Array,
    call: (command: number) => number,
    pace: Pace = { cost: 0, tile: 0 },
    threads?: Threads,
    resetStack?: () => void,
  ) {
    super(scratch);
    this.pace = pace;
    this.threads = threads;
    this.#call = call;
    this.#resetStack = resetStack;
  }

  /** Notes that the buffer is in use up to `end`. */
  reserve(end: number): void {
    if (end > this.#used) this.#used = end;
  }

  #execute(word: number): number {
    this.#isRunning = true;
    const status = requireAccepted(this.#call(word));
    this.#isRunning = false;
    return status;
  }

  /** Runs an operation, on the first `length` bytes of the chunk if it takes any. */
  run(operation: number, length = 0): number {
    if (length > 0) this.reserve(Slot.chunk + length);
    return this.#execute(operation | (length << Command.lengthShift));
  }

  /** Puts back a copy of the buffer's first bytes, which may include the state. */
  restore(bytes: Uint8Array): void {
    this.reserve(bytes.length);
    this.bytes.set(bytes);
  }

  /** Runs the steps of a piece, as piece.ts describes. */
  runPiece(piece: Uint8Array): void {
    const scratch = this.bytes;
    for (let at = 0; at < piece.length; ) {
      const head = new Uint32Array(piece.buffer, at, Step.words);
      const [size, kept] = [head[Step.size] as number, head[Step.kept] as number];
      at += head.byteLength;
      this.reserve(size);
      scratch.set(piece.subarray(at + kept, at + size), kept);
      head[Step.status] = this.#execute(head[Step.command] as number);
      piece.set(scratch.subarray(0, size), at);
      at += size;
    }
  }

  /**
   * Runs an operation on `length` bytes of a message after a short prefix, one chunk at a time. If
   * they are only a part of the message, `ends` says which of its ends they have.
   */
  stream(
    operation: number,
    message: Uint8Array,
    length: number,
    prefix?: Uint8Array,
    ends: number = Command.first | Command.last,
  ): number {
    let used = prefix?.length ?? 0;
    this.reserve(Slot.chunk + Math.min(used + length, Size.chunk));
    if (prefix) this.writeOwn(Slot.chunk, prefix);
    for (let start = 0, place = ends & Command.first; ; place = used = 0) {
      const size = Math.min(length - start, Size.chunk - used);
      this.write(Slot.chunk + used, message, size, start);
      start += size;
      const isLast = start === length;
      const status = this.run(operation | place | (isLast ? ends & Command.last : 0), used + size);
      if (isLast || status !== Status.ok) return status;
    }
  }

  /**
   * Each field is reset only after its cleanup, so that a later `wipe` finishes an interrupted one.
   */
  wipe(): void {
    if (this.#isRunning) {
      this.reserve(Slot.table);
      this.#resetStack?.();
    }
    this.#isRunning = false;
    this.bytes.fill(0, 0, this.#used);
    this.#used = Slot.state;
  }
}

/** What an operation with a message needs of a core. */
export type Streamer = Slots & Pick<Core, 'restore' | 'stream'>;

let inUse: Core | undefined;
let cleanups: (() => void)[] | undefined;

/** Adds a step to the end of this `useCore`. It may run twice, if that is interrupted. */
export function onWipe(cleanup: () => void): void {
  cleanups ??= [];
  cleanups.push(cleanup);
}

/** `secretBytes` that are wiped at the end of this `useCore`. */
export function temporary(length: number): Bytes {
  const bytes = secretBytes(length);
  onWipe(() => bytes.fill(0));
  return bytes;
}

/** Wipes what the last `useCore` left. */
export function wipeLastCall(): void {
  inUse?.wipe();
  inUse = undefined;
  for (; cleanups?.length; cleanups.pop()) cleanups.at(-1)?.();
}

/**
 * Gives `work` a core, and wipes it afterwards. A timeout of `vm` or Ctrl-C in a REPL skips even a
 * `finally`, so each call first wipes what the previous one left, whatever its curve and backend.
 * So `work` must not call `useCore` again, and may run the application's code only through
 * `readItem`.
 */
export function useCore<T>(open: () => Core, work: (core: Core) => T): T {
  wipeLastCall();
  inUse = open();
  try {
    return work(inUse);
  } finally {
    wipeLastCall();
  }
}

/**
 * `owner[key]`, for a batch. A getter or proxy may call back into the package, so the batch's
 * cleanups are set aside, or that call would wipe what has been packed. Wiping the core is harmless:
 * a batch keeps nothing there from one item to the next.
 */
export function readItem<T, K extends keyof T>(owner: T, key: K): T[K] {
  const core = inUse;
  const own = cleanups;
  cleanups = undefined;
  try {
    return owner[key];
  } finally {
    inUse = core;
    cleanups = own;
  }
}
