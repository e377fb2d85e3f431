// The calls of RFC 9497's three modes, and what the server does in each.
import { requireLength } from '../../arguments.js';
import { Slots } from '../../backend/slots.js';
import { equalBytes } from '../../compare.js';
import { CurveError } from '../../errors.js';
import { Op } from '../../generated/abi.js';
import type { Bytes, JobOptions } from '../../types.js';
import { products } from '../batches/points.js';
import { type Program, run, runSteps, runStepsAsync, stepsOn } from '../batches/steps.js';
import type { GroupDescription } from '../descriptions.js';
import {
  alone,
  columnOf,
  itemized,
  listed,
  MOST,
  requireProvable,
  type Source,
} from './columns.js';
import { prove } from './proof.js';
import {
  blind,
  deriveKeyPair,
  evaluate,
  finalize,
  generateKeyPair,
  sides,
  split,
  tweakedPublicKey,
  tweakedSecretKey,
} from './protocol.js';
import { Session, type Suite, suiteOf } from './session.js';
import type { Evaluated, Oprf, OprfKeys, Poprf, TweakedBlinded, Voprf } from './types.js';

type Call<T> = (session: Session) => Program<T>;

/** Runs a call in place, as a job, or for its one item. */
function runners(suite: Suite) {
  const { withCore } = suite.group;
  const now = <T>(call: Call<T>): T =>
    runSteps(withCore, (steps) => call(new Session(steps, suite)));
  return {
    now,
    one: <T>(call: Call<T[]>): T => now(call)[0] as T,
    later: <T>(options: JobOptions | undefined, call: Call<T>): Promise<T> =>
      runStepsAsync(withCore, options, (steps) => call(new Session(steps, suite))),
  };
}

function keysOf(suite: Suite, info?: Uint8Array): OprfKeys {
  const { now, one, later } = runners(suite);
  const plain = <T>(call: (session: Session) => T): T =>
    suite.group.withCore((core) => call(new Session(stepsOn(core), suite)));
  return {
    generateKeyPair: () => plain(generateKeyPair),
    deriveKeyPair: (seed, keyInfo) => plain((s) => deriveKeyPair(s, seed, keyInfo)),
    evaluate: (secretKey, input) => one((s) => evaluate(s, secretKey, alone({ input }), info)),
    evaluateBatch: (secretKey, inputs) =>
      now((s) => evaluate(s, secretKey, listed(inputs, 'inputs'), info)),
    evaluateBatchAsync: (secretKey, inputs, options) =>
      later(options, (s) => evaluate(s, secretKey, listed(inputs, 'inputs'), info)),
  };
}

function blindingOf(suite: Suite): Pick<Oprf, 'blind' | 'blindBatch' | 'blindBatchAsync'> {
  const { now, one, later } = runners(suite);
  return {
    blind: (input) => one((s) => blind(s, alone({ input }))),
    blindBatch: (inputs) => now((s) => blind(s, listed(inputs, 'inputs'))),
    blindBatchAsync: (inputs, options) => later(options, (s) => blind(s, listed(inputs, 'inputs'))),
  };
}

function* answerOne(
  session: Session,
  secretKey: Uint8Array,
  blinded: Uint8Array,
): Program<Bytes[]> {
  const k = session.secretKey(secretKey);
  return split(yield* session.multiplyAll(k, session.elements(alone({ blinded }), 'blinded')));
}

function* answerEach(
  session: Session,
  secretKey: Uint8Array,
  blinded: readonly Uint8Array[],
): Program<(Bytes | null)[]> {
  const { steps, suite } = session;
  const k = session.secretKey(secretKey);
  const { total, bytes } = columnOf(listed(blinded, 'blinded'), 'blinded', steps.keep, true);
  steps.plan(total, 1);
  const { points, invalid } = yield* run(products(suite.group, Op.multiply, k, bytes, steps.keep));
  const answers = split(points).map((point, index) =>
    session.isNeutral(bytes, index) ? null : point,
  );
  for (const index of invalid) answers[index] = null;
  return answers;
}

/** `k` is the secret of `B`, with any `info` added in. */
function* answerWithProof(
  session: Session,
  k: Uint8Array,
  B: Uint8Array,
  source: Source,
  info?: Uint8Array,
): Program<Evaluated<Bytes[]>> {
  requireProvable(source);
  const blinded = session.elements(source, 'blinded');
  session.steps.plan(source.total, 3);
  const bytes = yield* session.multiplyAll(
    info ? session.apply(Op.scalarInvert, { secret: k }) : k,
    blinded,
  );
  const proof = yield* prove(session, k, { B, ...sides(blinded, { ...blinded, bytes }, info) });
  return { evaluated: split(bytes), proof };
}

const first = ({ evaluated, proof }: Evaluated<Bytes[]>): Evaluated<Bytes> => ({
  evaluated: evaluated[0] as Bytes,
  proof,
});

export function oprfOf(group: GroupDescription, identifier: string): Oprf {
  const suite = suiteOf(group, identifier, 0);
  const { now, one, later } = runners(suite);
  return {
    ...keysOf(suite),
    ...blindingOf(suite),
    blindEvaluate: (secretKey, blinded) => one((s) => answerOne(s, secretKey, blinded)),
    blindEvaluateBatch: (secretKey, blinded) => now((s) => answerEach(s, secretKey, blinded)),
    blindEvaluateBatchAsync: (secretKey, blinded, options) =>
      later(options, (s) => answerEach(s, secretKey, blinded)),
    finalize: (input, blind, evaluated) =>
      one((s) => finalize(s, alone({ input, blind, evaluated }))),
    finalizeBatch: (items) => now((s) => finalize(s, itemized(items))),
    finalizeBatchAsync: (items, options) => later(options, (s) => finalize(s, itemized(items))),
  };
}

export function voprfOf(group: GroupDescription, identifier: string): Voprf {
  const suite = suiteOf(group, identifier, 1);
  const { now, one, later } = runners(suite);

  function answer(session: Session, secretKey: Uint8Array, publicKey: Uint8Array, source: Source) {
    const k = session.secretKey(secretKey);
    const B = session.publicKey(publicKey, 'publicKey');
    if (!equalBytes(B, session.apply(Op.multiplyBase, { secret: k }))) {
      throw new CurveError('INVALID_PUBLIC_KEY', 'publicKey is not that of secretKey');
    }
    return answerWithProof(session, k, B, source);
  }

  const finish = (session: Session, source: Source, key: Uint8Array, proof: Uint8Array) =>
    finalize(session, source, { proof, key, keyName: 'publicKey' });

  return {
    ...keysOf(suite),
    ...blindingOf(suite),
    blindEvaluate: (secretKey, publicKey, blinded) =>
      first(now((s) => answer(s, secretKey, publicKey, alone({ blinded })))),
    blindEvaluateBatch: (secretKey, publicKey, blinded) =>
      now((s) => answer(s, secretKey, publicKey, listed(blinded, 'blinded'))),
    blindEvaluateBatchAsync: (secretKey, publicKey, blinded, options) =>
      later(options, (s) => answer(s, secretKey, publicKey, listed(blinded, 'blinded'))),
    finalize: (input, blind, evaluated, blinded, publicKey, proof) =>
      one((s) => finish(s, alone({ input, blind, evaluated, blinded }), publicKey, proof)),
    finalizeBatch: (items, publicKey, proof) =>
      now((s) => finish(s, itemized(items), publicKey, proof)),
    finalizeBatchAsync: (items, publicKey, proof, options) =>
      later(options, (s) => finish(s, itemized(items), publicKey, proof)),
  };
}

export function poprfOf(group: GroupDescription, identifier: string): (info: Uint8Array) => Poprf {
  const suite = suiteOf(group, identifier, 2);
  const { now, one, later } = runners(suite);

  return (given) => {
    const copy = new Slots(new Uint8Array(requireLength(given, 'info', 0, MOST)));
    const info = copy.bytes;
    copy.write(0, given, info.length);

    function* blindUnder(
      session: Session,
      source: Source,
      publicKey: Uint8Array,
    ): Program<TweakedBlinded[]> {
      const key = tweakedPublicKey(session, publicKey, info);
      return (yield* blind(session, source)).map((item) => ({ ...item, tweakedKey: key.slice() }));
    }

    function answer(session: Session, secretKey: Uint8Array, source: Source) {
      const k = tweakedSecretKey(session, secretKey, info);
      return answerWithProof(
        session,
        k,
        session.apply(Op.multiplyBase, { secret: k }),
        source,
        info,
      );
    }

    const finish = (session: Session, source: Source, proof: Uint8Array, key: Uint8Array) =>
      finalize(session, source, { proof, key, keyName: 'tweakedKey' }, info);

    return {
      ...keysOf(suite, info),
      blind: (input, publicKey) => one((s) => blindUnder(s, alone({ input }), publicKey)),
      blindBatch: (inputs, publicKey) =>
        now((s) => blindUnder(s, listed(inputs, 'inputs'), publicKey)),
      blindBatchAsync: (inputs, publicKey, options) =>
        later(options, (s) => blindUnder(s, listed(inputs, 'inputs'), publicKey)),
      blindEvaluate: (secretKey, blinded) =>
        first(now((s) => answer(s, secretKey, alone({ blinded })))),
      blindEvaluateBatch: (secretKey, blinded) =>
        now((s) => answer(s, secretKey, listed(blinded, 'blinded'))),
      blindEvaluateBatchAsync: (secretKey, blinded, options) =>
        later(options, (s) => answer(s, secretKey, listed(blinded, 'blinded'))),
      finalize: (input, blind, evaluated, blinded, proof, tweakedKey) =>
        one((s) => finish(s, alone({ input, blind, evaluated, blinded }), proof, tweakedKey)),
      finalizeBatch: (items, proof, tweakedKey) =>
        now((s) => finish(s, itemized(items), proof, tweakedKey)),
      finalizeBatchAsync: (items, proof, tweakedKey, options) =>
        later(options, (s) => finish(s, itemized(items), proof, tweakedKey)),
    };
  };
}
