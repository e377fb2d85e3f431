// node test/robustness/loading/residue/interrupt.js [PATTERN]
// Stops every synchronous call at random moments, as a timeout of `vm` does. The next call, on
// another curve, must wipe what is left, and the same call must then be right again.
import { isDeepStrictEqual } from 'node:util';
import { createContext, Script } from 'node:vm';
import * as e331 from 'fast-curves/e331';
import * as fourq from 'fast-curves/fourq';
import * as gls254 from 'fast-curves/gls254';
import { everyCall } from './calls.js';
import { buffersOf, finder } from './finder.js';
import { settle, takeChanged, takeTouched } from './places.js';

const TIMEOUTS = [1, 2, 3];

const endless = new Script('for (;;) work()');
const context = createContext();

/** On a busy machine the time may be up before the work has begun. */
function interrupt(work, timeout) {
  let hasBegun = false;
  context.work = () => {
    hasBegun = true;
    work();
  };
  while (!hasBegun) {
    try {
      endless.runInContext(context, { timeout });
    } catch (error) {
      if (error.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    }
  }
}

function attempt({ run, args }) {
  try {
    return run(...args);
  } catch (error) {
    return error.message;
  }
}

/** Enough points for GLS254's lanes, whose tables are the largest secret of all. */
function lanesCall() {
  const { group } = gls254;
  const key = group.randomScalar();
  const args = [key, new Uint8Array(Buffer.alloc(32 * 64, group.generator))];
  return { name: 'gls254 lanes', run: group.multiplyBatch, args, secrets: { key } };
}

const calls = [...everyCall(), lanesCall()].filter(
  ({ name, isJob }) => !isJob && name.match(process.argv[2]),
);
const [one, noKey] = [fourq.group.randomScalar(), new Uint8Array(43)];
const nextCall = ({ name }) =>
  name.startsWith('e331') ? fourq.group.addScalars(one, one) : e331.ecdh.isValidPublicKey(noKey);

const expected = calls.map(attempt);
calls.forEach(nextCall);
settle();

const report = { interrupted: 0, found: {} };
for (const [i, call] of calls.entries()) {
  const { name, args, secrets } = call;
  const isRandom = /keygen|randomScalar|generate|blind|poprf$/.test(name);
  const find = finder(secrets);
  // A result that is still being made, such as a party with its key, is nobody's to wipe.
  const inResult = [buffersOf(expected[i])].flat().flatMap((buffer) => find(Buffer.from(buffer)));
  const isResult = (secret) => inResult.includes(secret) || /party|signer/.test(name);
  for (const timeout of TIMEOUTS) {
    takeTouched();
    interrupt(() => attempt(call), timeout);
    report.interrupted++;
    nextCall(call);
    const touched = takeTouched();
    for (const buffer of buffersOf(args)) touched.delete(buffer);
    const found = [
      ...takeChanged().changed.map((place) => `leaves a change in ${place.name}`),
      ...[...touched]
        .flatMap((buffer) => find(Buffer.from(buffer)))
        .filter((secret) => !isResult(secret))
        .map((secret) => `leaves ${secret} in an array`),
      ...(isRandom || isDeepStrictEqual(attempt(call), expected[i]) ? [] : ['is wrong afterwards']),
    ];
    for (const what of found) report.found[`${name} ${what}`] = true;
  }
}
console.log(JSON.stringify(report, null, 2));
