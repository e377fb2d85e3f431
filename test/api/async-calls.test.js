// Every async call against its synchronous twin, with good and bad arguments.
import { describe, expect, test } from 'vitest';
import { KINDS, mixedCalls } from './contract/mixed-calls.js';
import { isBuilt, range, readable } from './contract/support.js';
import { ABOUT } from './curves.js';

/** The row before an async one is its twin's. */
const twinOf = (kind) => KINDS[KINDS.indexOf(kind) - 1];

/** A copy of the arguments, and for each array and object in it a function that ruins that. */
function copyOf(value, ruins) {
  if (value instanceof Uint8Array && value.length > 0) {
    const copy = Uint8Array.from(value);
    const detach = () => structuredClone(copy.buffer, { transfer: [copy.buffer] });
    ruins.push(ruins.length % 2 ? detach : () => copy.fill(0));
    return copy;
  }
  if (!Array.isArray(value) && value?.constructor !== Object) return value;
  const copy = Array.isArray(value) ? [] : {};
  for (const [key, field] of Object.entries(value)) {
    copy[key] = copyOf(field, ruins);
    ruins.push(() => delete copy[key]);
  }
  return copy;
}

const outcomeOf = (promise) =>
  promise.then(readable, ({ name, code, message }) => `${name} ${code} ${message}`);

const CURVES = Object.keys(ABOUT).filter((curve) => isBuilt(curve.replace('qubic', 'fourq')));

describe.each(CURVES)('the async calls of %s', (curve) => {
  const kinds = KINDS.filter((kind) => kind.curve === curve && kind.isAsync);

  test('settle as their twins do, though made together and ruined on the next line', async () => {
    const each = ABOUT[curve].cost > 200 ? 6 : 30;
    const calls = kinds.flatMap((kind, seed) => {
      const callAt = mixedCalls({ seed, weigh: (other) => Number(other === kind), mostItems: 5 });
      return range(1, each).map(callAt);
    });
    const twins = calls.map(async ({ kind, args }) => twinOf(kind).call(...args));
    const expected = await Promise.all(twins.map(outcomeOf));
    const pending = calls.map(({ kind, args }) => {
      const ruins = [];
      const promise = kind.call(...copyOf(args, ruins));
      for (const ruin of ruins) ruin();
      return outcomeOf(promise);
    });
    const named = (outcomes) => outcomes.map((outcome, i) => [calls[i].kind.name, outcome]);
    expect(named(await Promise.all(pending))).toEqual(named(expected));
    expect(kinds.map((kind) => `${twinOf(kind).name}Async`)).toEqual(kinds.map(({ name }) => name));
    expect(new Set(calls.map(({ isGood }) => isGood)).size).toBe(2);
  });
});
