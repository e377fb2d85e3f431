// The rows of the KEM and of the oblivious PRFs. schemes.js says what a row is.
import { keysOf, nonZero, seed, withJob } from './schemes.js';
import { encodings, filled, many, operand, sized, upTo } from './sorts.js';

export function kemRows({ kx }, traits = {}) {
  const { secretKey, publicKey } = keysOf(kx, traits);
  return [
    ['keygen', 1, [seed]],
    ['getPublicKey', 1, [secretKey]],
    ['encapsulate', 2, [publicKey, seed]],
    ['decapsulate', 2, [publicKey, secretKey]],
  ];
}

const secretKey = sized((draw) => nonZero(32).good(draw).fill(0, 30), {
  'too large': filled(0xff),
});
const input = upTo(0, 100, 65_536);

/** Blinds and proofs are random, so each row gives a part of its result that is not. */
export function oprfRows({ group, ...modes }, mode) {
  const scheme = modes[mode];
  const isElement = (bytes) => group.isValidPoint(bytes) && !group.Point.fromBytes(bytes).is0();
  const element = encodings((random) => group.multiplyBase(secretKey.good({ random })), isElement);
  const keys = (key) => (mode === 'voprf' ? [key, group.multiplyBase(key)] : [key]);
  const unblinded = ({ blind, blinded }) => group.multiply(group.invertScalar(blind), blinded);
  const evaluatedOf = (answer) => answer.evaluated ?? answer;

  /** The items and the evidence that a client holds once the server has answered. */
  function answered(key, inputs) {
    const blinds = scheme.blindBatch(inputs);
    const answer = scheme.blindEvaluateBatch(
      ...keys(key),
      blinds.map(({ blinded }) => blinded),
    );
    const items = blinds.map((each, i) => ({
      input: inputs[i],
      ...each,
      evaluated: evaluatedOf(answer)[i],
    }));
    return answer.proof ? [items, keys(key)[1], answer.proof] : [items];
  }

  function finalize(key, one) {
    const [[{ blind, evaluated, blinded }], ...evidence] = answered(key, [one]);
    return scheme.finalize(one, blind, evaluated, blinded, ...evidence);
  }

  /** The row of a batch and that of its twin. `args` makes the call's arguments of the row's. */
  const batch = (name, cost, sorts, args, result) => [
    [name, cost, sorts, (...given) => result(scheme[name](...args(...given)))],
    [
      `${name}Async`,
      cost,
      sorts,
      async (...given) => result(await scheme[`${name}Async`](...args(...given))),
    ],
  ];

  return [
    ['generateKeyPair', 1, [], () => group.isValidScalar(scheme.generateKeyPair().secretKey)],
    ['deriveKeyPair', 1, [operand(32), input]],
    ['evaluate', 2, [secretKey, input]],
    ...withJob(['evaluateBatch', 2, [secretKey, many(input)]]),
    ['blind', 3, [input], (one) => unblinded(scheme.blind(one))],
    ...batch(
      'blindBatch',
      3,
      [many(input)],
      (inputs) => [inputs],
      (blinds) => blinds.map(unblinded),
    ),
    [
      'blindEvaluate',
      4,
      [secretKey, element],
      (key, one) => evaluatedOf(scheme.blindEvaluate(...keys(key), one)),
    ],
    ...batch(
      'blindEvaluateBatch',
      2,
      [secretKey, many(element)],
      (key, list) => [...keys(key), list],
      evaluatedOf,
    ),
    ['finalize', 10, [secretKey, input], finalize],
    ...batch('finalizeBatch', 6, [secretKey, many(input)], answered, (outputs) => outputs),
  ];
}

/** Its other calls are those of `voprf`. */
export const poprfRow = ({ poprf }) => [
  'poprf',
  2,
  [input, secretKey, input],
  (info, ...args) => poprf(info).evaluate(...args),
];
