// Measures the plan's steps. The browser's worker and the Node process both run this.
import { ristretto255_oprf } from '@noble/curves/ed25519.js';
import { getBackend, setBackend } from 'fast-curves';
import * as fourq from 'fast-curves/fourq';
import * as gls254 from 'fast-curves/gls254';
import { methods } from 'fast-curves/methods';
import { exchanges, issuance, signings, verifications } from '../batches-subjects.js';
import { CLAIMS, intervalOf } from '../claims.js';
import { CURVES, EXCHANGES, NIST_CURVES } from '../curves.js';
import { LIBRARIES } from '../libraries.js';
import { alternateAsync, clock, median, RUN_MS, timerStep } from '../measure.js';
import { methodInputs, methodOperations, ourExchange, ourOperations, pool } from '../subjects.js';
import { BATCH_ITEMS, runsOn } from './plan.js';
import { webCryptoOperation } from './webcrypto.js';

/** @import { Candidate, Operation } from '../measure.js' */
/** @import { Call, SideName, Step } from './plan.js' */
/** @typedef {Candidate & { items?: number, decode?: Operation }} Subject */

/** A run spans this many steps of the timer or more, which keeps its error within 2.5%. */
const TIMER_STEPS = 40;

/** @type {<T>(make: (key: string) => T) => (key: string) => T} */
function remembered(make) {
  const made = new Map();
  return (key) => made.get(key) ?? made.set(key, make(key)).get(key);
}

/** @template T @param {T | undefined} item @param {string} name */
function found(item, name) {
  if (item === undefined) throw new Error(`the package has no ${name}`);
  return item;
}

const SIGNING = [
  ...CURVES.map((curve) => ({ ...curve, scheme: curve.schnorr })),
  ...NIST_CURVES.map((curve) => ({ ...curve, scheme: curve.ecdsa })),
];
const ALL = [...SIGNING, ...EXCHANGES];

/** @param {string} id */
const ecdhOf = (id) =>
  found(
    ALL.find(({ name }) => name === id),
    id,
  ).ecdh;
/** @param {string} id */
const schemeOf = (id) =>
  found(
    SIGNING.find(({ name }) => name === id),
    id,
  ).scheme;
const operationsOf = remembered((id) => ourOperations(ecdhOf(id), schemeOf(id)));
const libraryOf = remembered((name) => LIBRARIES[name]());

const inputsOf = remembered((entry) => {
  const curve = SIGNING.find((candidate) => candidate.entry === entry);
  if (curve) return methodInputs(curve);
  // E331 has no group: its chains are secret keys, and its points public keys.
  const ecdh = ecdhOf('E331');
  const pair = pool(() => ecdh.keygen());
  return {
    k: pool((i) => pair(i + 7).secretKey),
    point: pool((i) => pair(i).publicKey),
    isValid: ecdh.isValidPublicKey,
  };
});

/** @type {(label: string) => Subject} */
function methodSubject(label) {
  const method = found(
    methods.find(({ curve, name }) => `${curve} ${name}` === label),
    label,
  );
  return methodOperations(method, inputsOf(method.curve));
}

/** @type {Record<string, Parameters<typeof issuance>[0]>} */
const ISSUERS = { FourQ: fourq.voprf, GLS254: gls254.voprf, noble: ristretto255_oprf.voprf };

/** @type {Record<Call, (id: string, items: number) => Operation>} */
const BATCHES = {
  exchange: (id, items) => exchanges(ecdhOf(id), items)[0].batch,
  keygen: (id, items) => () => ecdhOf(id).keygenBatch(items),
  sign: (id, items) => signings(schemeOf(id), items)[0].batch,
  verify: (id, items) => verifications(schemeOf(id), items).batch,
  issue: (id, items) => issuance(ISSUERS[id], items),
};

/** @typedef {Exclude<Call, 'issue'>} SingleCall */

/** @type {(id: string, call: SingleCall) => Subject} */
function curveSubject(id, call) {
  const ecdh = ecdhOf(id);
  if (call === 'keygen') return { run: () => ecdh.keygen() };
  return { run: call === 'exchange' ? ourExchange(ecdh) : operationsOf(id)[call] };
}

/** @type {(name: string, call: SingleCall) => Promise<Subject | null>} null if it cannot run here */
async function peerSubject(name, call) {
  try {
    if (name === 'WebCrypto') return { run: await webCryptoOperation(call), awaited: true };
    return { run: (await libraryOf(name))[call] };
  } catch (error) {
    console.warn(`${name} is unavailable: ${error}`);
    return null;
  }
}

/** A new thread shares its maker's core for some milliseconds, until the system moves it. @param {Operation} run */
function settleThreads(run) {
  for (const end = performance.now() + 50; performance.now() < end; ) run(0);
}

/** @param {number} value */
const rounded = (value) => Number(value.toPrecision(4));

/**
 * Selects the side's backend, or throws why it cannot run.
 * @param {SideName} side
 * @param {boolean} quick
 */
export function describeRun(side, quick) {
  setBackend(side === 'native' ? 'native' : 'wasm');
  const timerMicros = rounded(timerStep() * 1000);
  return { kernel: getBackend().kernel, date: new Date().toISOString(), timerMicros, quick };
}

/**
 * @param {Step} step
 * @param {SideName} side
 * @param {boolean} quick only just enough to give every figure
 * @param {number} [fewestRounds]
 * @returns {Promise<import('./results.js').Figures>}
 */
export async function measureStep({ id: step, rows, call, batch }, side, quick, fewestRounds = 9) {
  const shortestMs = (TIMER_STEPS * describeRun(side, quick).timerMicros) / 1000;
  const items = quick ? 8 : BATCH_ITEMS;
  /** @type {Map<string, Subject | null>} */
  const subjects = new Map();
  for (const { id, library } of rows.filter((row) => runsOn(row, side))) {
    const peer = library?.[side];
    if (!call) subjects.set(id, methodSubject(id));
    else if (call === 'issue' || (batch && !peer))
      subjects.set(id, { run: BATCHES[call](id, items), items });
    else subjects.set(id, peer ? await peerSubject(peer, call) : curveSubject(id, call));
  }

  // The parallel rows follow each other, and their second thread ends once others are timed.
  const parallel = subjects.get(rows.find(({ id }) => id.includes(' parallel'))?.id ?? '');
  if (parallel && side === 'native') parallel.prepare = () => settleThreads(parallel.run);

  // All of a curve's methods decode alike, so one candidate stands for them.
  /** @type {Map<string, Candidate>} */
  const candidates = new Map([['clock', clock]]);
  const decoding = (/** @type {string} */ label) => `decoding ${label.split(' ')[0]}`;
  for (const [id, subject] of subjects) {
    if (subject) candidates.set(id, subject);
    if (subject?.decode) candidates.set(decoding(id), { run: subject.decode });
  }
  const samples = await alternateAsync(
    [...candidates.values()],
    quick
      ? { warmUpMs: 0, runMs: Math.max(shortestMs, 0.5), rounds: 3, totalMs: 0 }
      : {
          warmUpMs: (call ? 700 : 400) / candidates.size,
          runMs: Math.max(shortestMs, RUN_MS),
          rounds: fewestRounds,
          totalMs: call ? 1400 : 900,
        },
  );
  const rounds = Object.fromEntries([...candidates.keys()].map((id, i) => [id, samples[i]]));

  /** @param {string} id a row's µs in each round, which noise in the decoding must not make zero */
  function microsOf(id) {
    const { decode, items = 1 } = subjects.get(id) ?? {};
    const net = rounds[id].map((total, i) => total - (decode ? rounds[decoding(id)][i] : 0));
    return net.map((micros) => Math.max(micros, 0.1) / items);
  }
  const claims = CLAIMS.filter((claim) => claim.step === step && subjects.get(claim.rival));
  const ratios = claims.map(({ id, method, rival }) => {
    const [own, other] = [method, rival].map(microsOf);
    return [id, intervalOf(own.map((micros, i) => micros / other[i])).map(rounded)];
  });
  return {
    gigahertz: rounded(clock.cycles / Math.min(...rounds.clock) / 1000),
    spread: rounded(Math.max(...samples.map((own) => median(own) / Math.min(...own)))),
    micros: Object.fromEntries(
      [...subjects].map(([id, subject]) => [id, subject && rounded(median(microsOf(id)))]),
    ),
    ratios: Object.fromEntries(ratios),
  };
}
