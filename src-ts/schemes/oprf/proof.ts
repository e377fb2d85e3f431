// The proof of RFC 9497, section 2.2, that one k gives B = k·G, and D_i = k·C_i for every i. The
// letters are the RFC's.
import { requireLength } from '../../arguments.js';
import { Slots } from '../../backend/slots.js';
import { equalBytes } from '../../compare.js';
import { CurveError } from '../../errors.js';
import { Op } from '../../generated/abi.js';
import { asciiBytes } from '../../hex.js';
import type { Bytes } from '../../types.js';
import type { Program } from '../batches/steps.js';
import { fillRandom } from '../random.js';
import { sumVartime, sumVartimeOn } from '../sums.js';
import { type Column, SIZE } from './columns.js';
import { framed, type Session, twoBytes } from './session.js';

export interface Statement {
  B: Uint8Array;
  C: Column;
  D: Column;
}

/** The scalars d_i of ComputeComposites. */
function weightsOf(session: Session, { B, C, D }: Statement): Program<Bytes> {
  const seed = session.hash(framed(B, session.suite.domain('Seed-')));
  const blank = new Uint8Array(SIZE);
  const parts = [...framed(seed), twoBytes(0), ...framed(blank, blank), asciiBytes('Composite')];
  const transcript = new Slots(session.join(parts));
  const indexAt = 2 + seed.length;

  function at(index: number): Uint8Array {
    transcript.bytes[indexAt] = index >> 8;
    transcript.bytes[indexAt + 1] = index;
    transcript.write(indexAt + 4, C.bytes, SIZE, index * SIZE);
    transcript.write(indexAt + 6 + SIZE, D.bytes, SIZE, index * SIZE);
    return transcript.bytes;
  }
  return session.hashAll(Op.hashToScalar, { total: C.total, at }, 'HashToScalar-');
}

/** The weights and the points are all public. */
function compositeVartime(session: Session, scalars: Uint8Array, column: Column): Program<Bytes> {
  return sumVartime(session.steps, session.suite.group, {
    ...column,
    scalars,
    points: column.bytes,
  });
}

function challengeOf(session: Session, ...elements: Uint8Array[]): Bytes {
  return session.hash([...framed(...elements), asciiBytes('Challenge')], 'HashToScalar-');
}

/** It is two batches. */
export function* prove(session: Session, k: Uint8Array, statement: Statement): Program<Bytes> {
  const { B, C } = statement;
  const M = yield* compositeVartime(session, yield* weightsOf(session, statement), C);
  const Z = session.apply(Op.multiply, { secret: k, point: M });

  // Two proofs with one nonce would give the key away. With the key and the statement hashed in, that
  // takes more than randomness that repeats.
  const random = session.steps.keep(SIZE);
  fillRandom(random);
  const r = session.hash([random, k, B, M, Z], 'Nonce-');

  const t2 = session.apply(Op.multiplyBase, { secret: r });
  const t3 = session.apply(Op.multiply, { secret: r, point: M });
  const c = challengeOf(session, B, M, Z, t2, t3);
  const product = session.apply(Op.scalarMultiply, { secret: c, extra: k });
  const s = session.apply(Op.scalarSubtract, { secret: r, extra: product });
  return new Uint8Array(session.join([c, s]));
}

/** A private copy of c ‖ s. */
export function readProof(session: Session, proof: Uint8Array): Uint8Array {
  const copy = new Slots(session.steps.keep(2 * SIZE));
  copy.write(0, proof, requireLength(proof, 'proof', 2 * SIZE));
  if ([0, SIZE].every((at) => session.suite.isInRange(copy.bytes, at))) return copy.bytes;
  throw new CurveError(
    'INVALID_PROOF',
    'proof has a scalar that is not below the order of the group',
  );
}

/** It is three batches. */
export function* requireProof(
  session: Session,
  proof: Uint8Array,
  statement: Statement,
): Program<void> {
  const { B, C, D } = statement;
  const weights = yield* weightsOf(session, statement);
  const M = yield* compositeVartime(session, weights, C);
  const Z = yield* compositeVartime(session, weights, D);
  const [c, s] = [proof.subarray(0, SIZE), proof.subarray(SIZE)];
  const t2 = session.apply(Op.doubleMultiplyVartime, { secret: s, extra: c, point: B });
  const terms = { total: 2, scalars: proof, points: session.join([Z, M]), nameOf: C.nameOf };
  const t3 = session.steps.call((core) => sumVartimeOn(core, session.suite.group, terms));
  if (!equalBytes(c, challengeOf(session, B, M, Z, t2, t3))) {
    throw new CurveError('INVALID_PROOF', 'proof does not hold for this key and these elements');
  }
}
