// Compares the traces of calls that differ only in their secrets.
import { hash } from 'node:crypto';
import { Slot, Status } from '../../../src-ts/generated/abi.ts';
import { firstDifference, tracer } from './trace.js';

/**
 * All that a call may reveal: its commands, its lengths, the shape and statuses of a batch, and its
 * status. The verdicts add to that only in a refusal and in ECDSA, so elsewhere they too must be the
 * same.
 */
function publicPart({ module, operation, history, after, status }, verdicts) {
  const drawsNonces = /^b\d+$/.test(module) && operation.endsWith('signInOnePass');
  const lengths = after.toString('latin1', Slot.lengths, Slot.state);
  const items = after.toString('latin1', Slot.statuses, Slot.chunk);
  return `${history} ${lengths} ${items} ${status} ${drawsNonces || status !== Status.ok ? verdicts : ''}`;
}

/**
 * `compare` throws if a call's trace is not that of the first call with its public part. `compared`
 * counts, by operation, the calls that passed this on secrets not seen before.
 */
export function traceComparer(bytes) {
  const trace = tracer(bytes);
  const firsts = new Map();
  const seen = new Set();
  const compared = {};

  function compare(call) {
    const input = `${call.history} ${hash('sha1', call.before.subarray(0, Slot.table))}`;
    if (seen.has(input)) return;
    seen.add(input);
    const own = trace(call);
    const key = publicPart(call, own.verdicts);
    const first = firsts.get(key);
    if (!first) return void firsts.set(key, { call, ...own });
    const subject = `${call.cause}: in ${call.operation}`;
    if (own.verdicts !== first.verdicts) throw new Error(`${subject}, the verdicts differ`);
    if (own.hash !== first.hash) {
      const { kind, place } = firstDifference(bytes, [first.call, call]);
      throw new Error(`${subject}, the first ${kind} that differs is ${place}`);
    }
    compared[call.operation] = (compared[call.operation] ?? 0) + 1;
  }

  return { compare, compared };
}
