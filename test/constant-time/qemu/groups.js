// Sorts sessions into groups that have all public values in common, and so must have one trace.
import { Command, Flag, Hash, Item, Slot, Status } from '../../../src-ts/generated/abi.ts';
import { MODELS } from '../../model/nist-schemes.js';
import { opName } from '../../platforms/toolchains/remote.js';

const variantOf = (command) => (command >> Command.variantShift) & 0xff;
const lengthOf = (command) => command >>> Command.lengthShift;

/** The commands and the verdicts. A batch adds its items' lengths, flags and verdicts. */
const shapeOf = ({ module, calls }) =>
  calls
    .map(({ command, status, after }) => {
      const items = command & Command.batch ? after.toString('hex', Slot.statuses, Slot.chunk) : '';
      return [module, command, status, items, after.toString('hex', Slot.lengths, Slot.state)];
    })
    .join();

/** The one public value that the core does not return. It comes from the model, not the trace. */
function rejectedNonces({ module, calls }) {
  const { command, status, before } = calls.at(-1);
  const isEcdsa = module in MODELS && opName(command).endsWith('signInOnePass');
  if (!isEcdsa || status !== Status.ok) return 0;
  const { curve, ecdsa } = MODELS[module];
  const read = (bytes, at, length) => bytes.subarray(at, at + length);
  // ECDSA's batch is traced with one short message, whose record starts with the key.
  const isBatch = command & Command.batch;
  const key = read(before, isBatch ? Slot.chunk : Slot.secret, curve.length);
  const chunks = isBatch
    ? [read(before, Slot.chunk + curve.length, before[Slot.items + Item.lengthLow])]
    : calls.map((call) => read(call.before, Slot.chunk, lengthOf(call.command)));
  const flags = variantOf(command);
  const options = {
    hash: Hash[flags & Flag.hashMask],
    prehash: !(flags & Flag.digest),
  };
  let rejected = 0;
  for (const k of ecdsa.nonces(Buffer.concat(chunks), key, options)) {
    if (k > 0n && k < curve.order) return rejected;
    rejected++;
  }
}

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return [...groups.values()];
}

const haveSameInputs = (a, b) => a.calls.every(({ before }, i) => before.equals(b.calls[i].before));

/** One session from each source before a second from any, without repeats. */
function spread(sessions) {
  const distinct = sessions.filter((a, i) => sessions.findIndex((b) => haveSameInputs(a, b)) === i);
  const placed = groupBy(distinct, ({ source }) => source).flatMap((own) => [...own.entries()]);
  return placed.sort(([i], [j]) => i - j).map(([, session]) => session);
}

export function describeSession({ module, calls }) {
  const { command, status } = calls.at(-1);
  const length = calls.reduce((sum, call) => sum + lengthOf(call.command), 0);
  const details = `variant ${variantOf(command)}, length ${length}`;
  return `${module} ${opName(command)} (${details}): ${Status[status]}`;
}

/**
 * Takes the sessions of each source of secrets. Gives a list of groups for each shape: one, or for
 * ECDSA one for each count of rejected nonces that was met twice. It is empty if inputs never differ.
 */
export function groupsByShape(sessionsBySource) {
  const all = sessionsBySource.flatMap((own, source) => own.map((one) => ({ ...one, source })));
  return groupBy(all, shapeOf).map((same) => ({
    example: same[0],
    groups: groupBy(same, rejectedNonces)
      .map(spread)
      .filter((group) => group.length > 1),
  }));
}
