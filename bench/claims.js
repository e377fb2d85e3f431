// What the papers claim, and how a run is judged against that. The benchmark, its page and
// docs/internals/methods.md all show this list.
import { median } from './measure.js';
import { NIST_TABLES } from './papers.js';

/**
 * @typedef {object} Claim That a method takes at most so much of its rival's time.
 * @property {string} id
 * @property {string} step The step of page/plan.js that has both as rows.
 * @property {string} method
 * @property {string} rival
 * @property {number} ratio
 * @property {string} paper The same in words.
 */
/** @typedef {[low: number, middle: number, high: number]} Interval of a ratio of times */

/** @param {number} ratio */
export const inWords = (ratio) =>
  `${Math.abs(100 * (ratio - 1)).toFixed(0)}% ${ratio < 1 ? 'less' : 'more'}`;

/** @type {(step: string, method: string, rival: string, ratio: number, paper?: string) => Claim} */
const claim = (step, method, rival, ratio, paper = inWords(ratio)) => ({
  id: `${method} against ${rival}`,
  ...{ step, method, rival, ratio, paper },
});

/** @type {(curve: string, method: string, rival: string, ratio: number, paper?: string) => Claim} */
const within = (curve, method, rival, ...figures) =>
  claim(curve, `${curve} ${method}`, `${curve} ${rival}`, ...figures);

const SAC = 'GLV-SAC in dimension 4';
const KK = 'double-and-add KK';

/**
 * Negre and Robert's comparisons. Each is claimed on a curve where their table shows a saving. AB,AC
 * over Karatsuba is left out, since there it saves less than half a percent.
 */
const NIST_PAIRS = {
  Karatsuba: [
    [KK, 'lazy', KK, 'plain'],
    [KK, 'AB+CD + lazy', KK, 'lazy'],
    ['halve-and-add', 'lazy', KK, 'lazy'],
    ['parallel', 'lazy', 'halve-and-add', 'lazy'],
  ],
  comb: [
    [KK, 'AB,AC', KK, 'plain'],
    [KK, 'AB+CD', KK, 'plain'],
    ['halve-and-add', 'plain', KK, 'plain'],
    ['parallel', 'plain', 'halve-and-add', 'plain'],
  ],
};

const nistClaims = NIST_TABLES.flatMap(({ id, multiplier, cells }) =>
  NIST_PAIRS[multiplier].flatMap((pair) => {
    const [method, rival] = [0, 2].flatMap((i) =>
      cells.filter(({ algorithm, setting }) => algorithm === pair[i] && setting === pair[i + 1]),
    );
    const ratio = method.kilocycles / rival.kilocycles;
    return ratio < 1 ? [claim(id, method.id, rival.id, ratio)] : [];
  }),
);

/** @type {Claim[]} */
export const CLAIMS = [
  // FourQNEON: Table 2's 2.4 times Curve25519 on a Cortex-A15, and Table 1 with its text.
  claim('exchange', 'FourQ', 'libsodium', 1 / 2.4),
  within('fourq', 'mLSB-set comb w=5 v=5', SAC, 84 / 132),
  within('fourq', 'interleaved wNAF', SAC, 1.15, 'under 15% more'),
  // Faz-Hernández, Longa and Sánchez: section 6, the abstract and Table 4.
  within('ted127', SAC, 'regular window in dimension 4', 0.83),
  within('ted127', SAC, 'unprotected wNAF', 1.1, 'under 10% more'),
  within('ted127', 'mLSB-set comb w=6 v=4', 'mLSB-set comb w=5 v=4', 47 / 51),
  within('ted127', 'mLSB-set comb w=6 v=8', 'mLSB-set comb w=6 v=4', 45 / 47),
  // Aardal and Aranha, section 7.2. Of 2DT with w = 4, they say only that it does worse.
  within('gls254', '2DT w=3', '1DT w=5', 0.98),
  within('gls254', '2DT w=3', '2DT w=4', 1, 'less'),
  claim('gls254', 'gls254 2DT w=3', `fourq ${SAC}`, 0.76),
  ...nistClaims,
  // Herbaut, Méloni and Véron, Table 2.
  within('e331', 'ZADDu chain, (X, Y)-only', 'ZADDu chain', 1_201_950 / 1_400_548),
];

/** Of what a main loop keeps, by the names of stack.js. The papers count points, bytes and registers. */
export const MEMORY_CLAIMS = [
  { method: 'Ted127 GLV-SAC', rival: 'Ted127 regular window', ratio: 8 / 36 },
  { method: 'E331 ecdh', rival: 'FourQ ecdh', ratio: 249 / 1620 },
  { method: 'E331 ecdhXY', rival: 'E331 ecdh', ratio: 5 / 6 },
];

export const VERDICTS = {
  holds: 'The gain is at least the paper’s, or the cost is within its limit.',
  'smaller than claimed': 'There is a gain, but less than the paper’s.',
  'does not hold': 'There is no gain, or the cost is over the paper’s limit.',
  'too noisy to tell': 'The rounds allow more than one of these, or there were too few of them.',
};

/** @type {(claimed: { ratio: number }, interval: Interval) => keyof typeof VERDICTS} */
export function judge({ ratio }, [low, , high]) {
  const [best, worst] = [low, high].map((found) =>
    found <= ratio ? 'holds' : found < 1 ? 'smaller than claimed' : 'does not hold',
  );
  return best === worst ? best : 'too noisy to tell';
}

/** Runs of one program differ by about this much, in a way that their rounds do not show. */
const DRIFT = 0.01;

/** With no more, even the lowest and the highest would too often miss the true ratio. */
const TOO_FEW_ROUNDS = 6;

/**
 * The median of the rounds' ratios, and the range that holds it at three standard deviations. Each
 * round falls on either side of it like a tossed coin, so no shape of the noise is assumed.
 * @type {(ratios: number[]) => Interval}
 */
export function intervalOf(ratios) {
  const sorted = ratios.toSorted((a, b) => a - b);
  const { length } = sorted;
  if (length <= TOO_FEW_ROUNDS) return [0, median(ratios), 1e9];
  const dropped = Math.max(0, Math.floor((length - 3 * Math.sqrt(length)) / 2));
  return [
    sorted[dropped] * (1 - DRIFT),
    median(ratios),
    sorted[length - 1 - dropped] * (1 + DRIFT),
  ];
}
