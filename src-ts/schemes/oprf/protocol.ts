// The steps that RFC 9497's three modes share, on any number of items. `info` is given in the
// partially oblivious mode alone.
import { requireLength } from '../../arguments.js';
import { Slots } from '../../backend/slots.js';
import { CurveError } from '../../errors.js';
import { Op, Size } from '../../generated/abi.js';
import { asciiBytes } from '../../hex.js';
import type { Bytes, KeyPair } from '../../types.js';
import { type Program, run } from '../batches/steps.js';
import { fillRandom } from '../random.js';
import { inverses, randomScalars } from '../scalars.js';
import {
  type Column,
  type Inputs,
  inputsOf,
  MOST,
  requireProvable,
  SIZE,
  type Source,
} from './columns.js';
import { readProof, requireProof } from './proof.js';
import { framed, isZero, type Session, twoBytes } from './session.js';
import type { Blinded } from './types.js';

type Info = Uint8Array | undefined;

/** Fresh arrays for the caller. */
export function split(bytes: Bytes, size = SIZE): Bytes[] {
  const pieces: Bytes[] = [];
  for (let at = 0; at < bytes.length; at += size) pieces.push(bytes.slice(at, at + size));
  return pieces;
}

function copyOf(
  session: Session,
  bytes: Uint8Array,
  name: string,
  least: number,
  most: number,
): Uint8Array {
  const length = requireLength(bytes, name, least, most);
  const copy = new Slots(session.steps.keep(length));
  copy.write(0, bytes, length);
  return copy.bytes;
}

export function deriveKeyPair(session: Session, seed: Uint8Array, keyInfo: Uint8Array): KeyPair {
  const parts = [
    copyOf(session, seed, 'seed', SIZE, SIZE),
    ...framed(copyOf(session, keyInfo, 'keyInfo', 0, MOST)),
  ];
  // The RFC gives up after 256 zeros. One alone has a chance below 2^-245.
  for (let counter = 0; ; counter++) {
    const secret = session.hash([...parts, Uint8Array.of(counter)], 'DeriveKeyPair');
    if (isZero(secret)) continue;
    const publicKey = new Uint8Array(session.apply(Op.multiplyBase, { secret }));
    return { secretKey: new Uint8Array(secret), publicKey };
  }
}

export function generateKeyPair(session: Session): KeyPair {
  const seed = session.steps.keep(SIZE);
  fillRandom(seed);
  return deriveKeyPair(session, seed, new Uint8Array(0));
}

/** The scalar m by which `info` moves the key. */
const tweakOf = (session: Session, info: Uint8Array): Bytes =>
  session.hash([asciiBytes('Info'), ...framed(info)], 'HashToScalar-');

export function tweakedPublicKey(session: Session, publicKey: Uint8Array, info: Uint8Array): Bytes {
  const extra = session.publicKey(publicKey, 'publicKey');
  const point = session.apply(Op.multiplyBase, { secret: tweakOf(session, info) });
  const tweaked = session.apply(Op.pointAdd, { point, extra });
  if (!session.isNeutral(tweaked)) return tweaked;
  throw new CurveError(
    'INVALID_PUBLIC_KEY',
    'publicKey becomes the neutral element under this info',
  );
}

export function tweakedSecretKey(session: Session, secretKey: Uint8Array, info: Uint8Array): Bytes {
  const secret = session.secretKey(secretKey);
  const tweaked = session.apply(Op.scalarAdd, { secret, extra: tweakOf(session, info) });
  if (!isZero(tweaked)) return tweaked;
  // Whoever chose this info knows the key.
  throw new CurveError(
    'INVALID_SECRET_KEY',
    'secretKey becomes 0 under this info: replace the key',
  );
}

/** k times the hash of each input. It is two batches. */
function* multiplyInputs(
  session: Session,
  k: Uint8Array,
  source: Source,
  inputs: Inputs,
): Program<Bytes> {
  const bytes = yield* session.hashAll(Op.hashToGroup, inputs, 'HashToGroup-');
  const nameOf = source.namer('input');
  const points = yield* session.multiplyAll(k, { bytes, nameOf });
  for (let index = 0; index < inputs.total; index++) {
    if (session.isNeutral(points, index)) {
      throw new CurveError('INVALID_POINT', `${nameOf(index)} hashes to the neutral element`);
    }
  }
  return points;
}

/** The outputs for the inputs, given their unblinded elements. It is one batch. */
function* outputsOf(
  session: Session,
  inputs: Inputs,
  elements: Uint8Array,
  info: Info,
): Program<Bytes[]> {
  const middle = session.join([...(info ? framed(info) : []), twoBytes(SIZE)]);
  const label = asciiBytes('Finalize');
  const rest = middle.length + SIZE + label.length;
  const message = new Slots(session.steps.keep(2 + inputs.longest + rest));

  function at(index: number): Uint8Array {
    const input = inputs.at(index);
    const end = 2 + input.length;
    message.bytes[0] = input.length >> 8;
    message.bytes[1] = input.length;
    message.writeOwn(2, input);
    message.write(end, middle, middle.length);
    message.write(end + middle.length, elements, SIZE, index * SIZE);
    message.write(end + middle.length + SIZE, label, label.length);
    return message.bytes.subarray(0, end + rest);
  }
  return split(yield* session.hashAll(Op.digest, { total: inputs.total, at }), Size.digest);
}

export function* blind(session: Session, source: Source): Program<Blinded[]> {
  const { steps, suite } = session;
  const inputs = inputsOf(source, steps.keep);
  steps.plan(source.total, 3);
  const blinds = yield* run(randomScalars(suite.group, source.total, steps.keep, steps.keep));
  const blinded = split(yield* multiplyInputs(session, blinds, source, inputs));
  return split(blinds).map((blind, i) => ({ blind, blinded: blinded[i] as Bytes }));
}

export function* evaluate(
  session: Session,
  secretKey: Uint8Array,
  source: Source,
  info: Info,
): Program<Bytes[]> {
  const k = info
    ? session.apply(Op.scalarInvert, { secret: tweakedSecretKey(session, secretKey, info) })
    : session.secretKey(secretKey);
  const inputs = inputsOf(source, session.steps.keep);
  session.steps.plan(source.total, 3);
  return yield* outputsOf(session, inputs, yield* multiplyInputs(session, k, source, inputs), info);
}

/** What a client checks a server's answer against. `keyName` is what errors call the key. */
export interface Evidence {
  proof: Uint8Array;
  key: Uint8Array;
  keyName: string;
}

export function* finalize(
  session: Session,
  source: Source,
  evidence?: Evidence,
  info?: Info,
): Program<Bytes[]> {
  const { steps, suite } = session;
  if (evidence) requireProvable(source);
  const inputs = inputsOf(source, steps.keep);
  const blinds = session.scalars(source, 'blind', 'INVALID_SCALAR');
  const evaluated = session.elements(source, 'evaluated');
  steps.plan(source.total, evidence ? 6 : 3);
  if (evidence) {
    const blinded = session.elements(source, 'blinded');
    const B = session.publicKey(evidence.key, evidence.keyName);
    yield* requireProof(session, readProof(session, evidence.proof), {
      B,
      ...sides(blinded, evaluated, info),
    });
  }
  const unblinders = yield* run(inverses(suite.group, blinds.bytes, blinds.nameOf, steps.keep));
  return yield* outputsOf(session, inputs, yield* session.multiplyAll(unblinders, evaluated), info);
}

/** With an `info`, the server divides by its key, so the proof goes from its answers to the queries. */
export function sides(blinded: Column, evaluated: Column, info: Info): { C: Column; D: Column } {
  return info ? { C: evaluated, D: blinded } : { C: blinded, D: evaluated };
}
