// What the page measures and shows. A step is one chart, whose rows alternate while they are timed.
import { NIST_TABLES } from '../papers.js';

/** @typedef {'browser' | 'native'} SideName */
/** @typedef {'keygen' | 'exchange' | 'sign' | 'verify' | 'issue'} Call */
/**
 * @typedef {object} Row
 * @property {string} id A curve, a library, or a method's label.
 * @property {string} label
 * @property {Partial<Record<SideName, string>>} [library] A peer's package on each side that has one.
 * @property {number} [paperCycles]
 */
/**
 * @typedef {object} Step
 * @property {string} id
 * @property {string} title
 * @property {string} note
 * @property {Row[]} rows
 * @property {Call} [call] Absent where the rows are methods.
 * @property {boolean} [batch]
 * @property {{ authors: string, paper: string, place: string, cpu: string }} [source]
 */

/** @type {SideName[]} */
export const SIDES = ['browser', 'native'];
export const BATCH_ITEMS = 64;

/** @type {(row: Row, side: SideName) => boolean} */
export const runsOn = ({ library }, side) => !library || side in library;

/** @type {(step: Step, claim: import('../claims.js').Claim) => string} */
export const titleOf = ({ rows }, { method, rival }) =>
  [method, rival].map((id) => rows.find((row) => row.id === id)?.label).join(' against ');

/** @type {Row[]} */
const PEERS = [
  { id: 'libsodium', library: { browser: 'libsodium-wrappers', native: 'sodium-native' } },
  { id: 'WebCrypto', library: { browser: 'WebCrypto' } },
  { id: 'node:crypto', library: { native: 'node:crypto' } },
  { id: 'noble', library: { browser: '@noble/curves' } },
].map((peer) => ({ ...peer, label: peer.id }));

/** @param {string[]} curves */
const withPeers = (curves) => [...curves.map((id) => ({ id, label: id })), ...PEERS];
const SIGNING = ['FourQ', 'GLS254', 'Ted127', 'B-233', 'B-409'];
const SIGNERS = withPeers(SIGNING);
const EXCHANGERS = withPeers([...SIGNING, 'E331']);
const PER_ITEM = `Per item, in a batch of ${BATCH_ITEMS} on one thread. Peers make single calls.`;

/** @type {Step[]} */
export const OPERATIONS = [
  {
    id: 'exchange',
    call: 'exchange',
    title: 'Key exchange',
    note: 'A loaded secret key, and changing public keys. Peers run X25519. The claim is FourQNEON’s, against Curve25519 on Arm.',
    rows: EXCHANGERS,
  },
  {
    id: 'keygen',
    call: 'keygen',
    title: 'Key generation',
    note: 'A random key pair for key exchange. Peers run X25519.',
    rows: EXCHANGERS,
  },
  {
    id: 'sign',
    call: 'sign',
    title: 'Sign',
    note: 'A 32-byte message, with a loaded secret key. Peers run Ed25519.',
    rows: SIGNERS,
  },
  {
    id: 'verify',
    call: 'verify',
    title: 'Verify',
    note: 'A 32-byte message, with no table for the key. Peers run Ed25519.',
    rows: SIGNERS,
  },
  {
    id: 'exchange-batch',
    call: 'exchange',
    batch: true,
    title: 'Batch exchange',
    note: PER_ITEM,
    rows: EXCHANGERS,
  },
  {
    id: 'verify-batch',
    call: 'verify',
    batch: true,
    title: 'Batch verify',
    note: PER_ITEM,
    rows: SIGNERS,
  },
  {
    id: 'keygen-batch',
    call: 'keygen',
    batch: true,
    title: 'Batch key generation',
    note: PER_ITEM,
    rows: EXCHANGERS,
  },
  {
    id: 'sign-batch',
    call: 'sign',
    batch: true,
    title: 'Batch sign',
    note: PER_ITEM,
    rows: SIGNERS,
  },
  {
    id: 'oprf',
    call: 'issue',
    batch: true,
    title: 'Issuing tokens',
    note: `Per token of a verifiable OPRF, ${BATCH_ITEMS} under one proof. noble runs ristretto255.`,
    rows: SIGNERS.filter(({ id }) => ['FourQ', 'GLS254', 'noble'].includes(id)),
  },
];

/** @type {(curve: string, kilocycles: Record<string, number | undefined>) => Row[]} */
const methodRows = (curve, kilocycles) =>
  Object.entries(kilocycles).map(([label, figure]) => ({
    id: `${curve} ${label}`,
    label,
    paperCycles: figure && figure * 1000,
  }));

/** @type {Step[]} With the settings that the paper measured. */
const NIST_STEPS = NIST_TABLES.map(({ id, title, source, cells }) => ({
  id,
  title,
  note: 'LD marks López and Dahab’s formulas; the others are Kim and Kim’s. In wasm, the two threads of the parallel method run in turn.',
  source: {
    authors: 'Negre and Robert',
    paper: 'Impact of Optimized Operations AB,AC and AB+CD',
    ...source,
  },
  rows: cells.map(({ id, algorithm, setting, kilocycles }) => ({
    id,
    label: `${algorithm}, ${setting}`,
    paperCycles: kilocycles * 1000,
  })),
}));

/** @type {Step[]} */
export const METHODS = [
  {
    id: 'fourq',
    title: 'FourQ',
    note: 'Variable base, fixed base and double scalar. The paper’s comb has w = v = 5 and 80 points, and the package’s own has 160.',
    source: { authors: 'Longa', paper: 'FourQNEON', place: 'Table 1', cpu: 'ARM Cortex-A15' },
    rows: methodRows('fourq', {
      'GLV-SAC in dimension 4': 132,
      'mLSB-set comb w=5 v=5': 84,
      'mLSB-set comb': undefined,
      'interleaved wNAF': 155,
    }),
  },
  {
    id: 'ted127',
    title: 'Ted127',
    note: 'All but the last use serial arithmetic, without the vector lanes of the curve’s own calls. The paper’s unprotected figure is from Section 6.1, under Windows, where the protected one is 96,000 cycles. Its interleaved wNAF has width 7, and ours 8.',
    source: {
      authors: 'Faz-Hernández, Longa and Sánchez',
      paper: 'Efficient and Secure Algorithms for GLV-Based Scalar Multiplication',
      place: 'Table 4',
      cpu: 'Intel Core i7-2600 (Sandy Bridge), Linux',
    },
    rows: methodRows('ted127', {
      'GLV-SAC in dimension 4': 92,
      'extended GLV-SAC': undefined,
      'windowed GLV-SAC in dimension 2': undefined,
      'partitioned GLV-SAC': undefined,
      'GLV-SAC with dedicated addition': undefined,
      'regular window in dimension 4': undefined,
      'unprotected wNAF': 87,
      'mLSB-set comb w=5 v=4': 51,
      'mLSB-set comb w=6 v=4': 47,
      'mLSB-set comb w=6 v=8': 45,
      'interleaved wNAF': 112,
    }),
  },
  {
    id: 'gls254',
    title: 'GLS254',
    note: 'The savings that the paper’s text states are under the chart.',
    source: {
      authors: 'Aardal and Aranha',
      paper: '2DT-GLS',
      place: 'Section 7.2 and Table 6',
      cpu: 'Intel Core i7-4770 and i7-7700',
    },
    rows: [
      ...['1DT w=4', '1DT w=5', '2DT w=3', '2DT w=4'].map((label) => ({
        id: `gls254 ${label}`,
        label,
      })),
      { id: 'fourq GLV-SAC in dimension 4', label: 'FourQ' },
    ],
  },
  ...NIST_STEPS,
  {
    id: 'e331',
    title: 'E331',
    note: 'The paper’s figures are medians, of a proof of concept over GMP. Its main claim is on memory, which a page cannot measure: npm run bench -- stack does.',
    source: {
      authors: 'Herbaut, Méloni and Véron',
      paper: 'Compact variable-base ECC scalar multiplication',
      place: 'Table 2',
      cpu: 'Intel Core i5-6500',
    },
    rows: methodRows('e331', { 'ZADDu chain': 1400.548, 'ZADDu chain, (X, Y)-only': 1201.95 }),
  },
];

export const STEPS = [...OPERATIONS, ...METHODS];
