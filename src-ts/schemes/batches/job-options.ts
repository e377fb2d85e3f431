// The options that every async call takes.
import { requireOptionsObject } from '../../arguments.js';
import { CurveError } from '../../errors.js';
import type { JobOptions } from '../../types.js';

function requireOption(value: unknown, isGood: boolean, message: string): void {
  if (value !== undefined && !isGood) throw new CurveError('INVALID_OPTION', message);
}

const NO_OPTIONS: [JobOptions, undefined] = [{}, undefined];

/** Splits the options into the job's own, which it checks, and the rest, which the batch checks. */
export function splitOptions<Options>(
  options: JobOptions | undefined,
): [JobOptions, Options | undefined] {
  if (options === undefined) return NO_OPTIONS;
  requireOptionsObject(options);
  const { threads, signal, onProgress, ...others } = options;
  const isCount = Number.isInteger(threads) && (threads as number) > 0;
  requireOption(threads, isCount, 'options.threads must be a positive integer');
  // Not `instanceof`, which would refuse a signal from another realm.
  const isSignal = typeof signal?.aborted === 'boolean' && !!signal.addEventListener;
  requireOption(signal, isSignal, 'options.signal must be an AbortSignal');
  const isFunction = typeof onProgress === 'function';
  requireOption(onProgress, isFunction, 'options.onProgress must be a function');
  // The single calls heed inherited options too, and getters.
  const rest = new Proxy(others, { get: (_, name) => Reflect.get(options, name) });
  return [{ threads, signal, onProgress }, rest as Options];
}

interface Abortable {
  fail(reason: unknown): void;
}

const watched = /* @__PURE__ */ new WeakMap<AbortSignal, Set<Abortable>>();

function abortAll(this: AbortSignal): void {
  for (const job of watched.get(this) ?? []) job.fail(this.reason);
}

/**
 * Fails the job if the signal aborts. All jobs share one listener, since a signal takes time in
 * proportion to its listeners, and warns of too many.
 */
export function watch(signal: AbortSignal, job: Abortable): void {
  const jobs = watched.get(signal) ?? new Set();
  if (jobs.size === 0) signal.addEventListener('abort', abortAll);
  watched.set(signal, jobs.add(job));
  if (signal.aborted) job.fail(signal.reason);
}

export function unwatch(signal: AbortSignal, job: Abortable): void {
  const jobs = watched.get(signal);
  if (jobs?.delete(job) && jobs.size === 0) signal.removeEventListener('abort', abortAll);
  // Another listener may have stopped the event.
  if (signal.aborted) job.fail(signal.reason);
}
