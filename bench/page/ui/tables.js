// A step's figures and a paper's claims, as tables.
import { CLAIMS, inWords, judge } from '../../claims.js';
import { SIDES, titleOf } from '../plan.js';
import { element } from './dom.js';
import { figureOf, inFull, UNIT_NAMES } from './figures.js';

/** @import { Claim } from '../../claims.js' */
/** @import { Step } from '../plan.js' */
/** @import { Unit } from './figures.js' */
/** @import { Results } from '../results.js' */

/** @type {(name: string, headings: string[], rows: (Node | string)[][]) => HTMLElement} */
function table(name, headings, rows) {
  const head = element('tr', {}, ...headings.map((text) => element('th', { scope: 'col' }, text)));
  const body = rows.map(([first, ...cells]) =>
    element(
      'tr',
      {},
      element('th', { scope: 'row' }, first),
      ...cells.map((cell) => element('td', {}, cell)),
    ),
  );
  return element(
    'div',
    { className: 'scroll' },
    element(
      'table',
      { ariaLabel: name },
      element('thead', {}, head),
      element('tbody', {}, ...body),
    ),
  );
}

/**
 * The other unit has the last two columns, which a narrow screen leaves out.
 * @type {(step: Step, results: Results, unit: Unit) => HTMLElement}
 */
export function figuresTable(step, results, unit) {
  const other = unit === 'cycles' ? 'micros' : 'cycles';
  /** @param {Unit} own */
  const headings = (own) => [`Browser ${UNIT_NAMES[own]}`, `Native ${UNIT_NAMES[own]}`];
  const [first, middle] = step.source ? ['Method', 'Paper’s cycles'] : ['Name', 'Ratio of cycles'];
  const rows = step.rows.map((row) => {
    /** @param {Unit} own */
    const figures = (own) => SIDES.map((side) => figureOf(results, step, row, side, own));
    const [browser, native] = figures('cycles');
    const ratio = browser && native ? `${(browser / native).toFixed(1)}×` : '–';
    return [
      row.label,
      ...figures(unit).map(inFull),
      step.source ? (row.paperCycles?.toLocaleString('en') ?? '–') : ratio,
      ...figures(other).map(inFull),
    ];
  });
  return table(step.title, [first, ...headings(unit), middle, ...headings(other)], rows);
}

/** @type {Record<string, string>} the other verdicts get no colour */
const COLOURS = { holds: 'holds', 'does not hold': 'fails' };

/** @type {(claim: Claim, figures: import('../results.js').Figures | undefined) => Node | string} */
function verdict(claim, figures) {
  const interval = figures?.ratios?.[claim.id];
  if (!interval) return '–';
  const text = judge(claim, interval);
  const share = `${inWords(interval[1]).replace(' ', '\u00a0')} `;
  return element('span', {}, share, element('small', { className: COLOURS[text] ?? '' }, text));
}

/** @type {(step: Step, results: Results) => HTMLElement[]} none if the step has no claims */
export function claimsTable(step, results) {
  const rows = CLAIMS.filter((claim) => claim.step === step.id).map((claim) => [
    titleOf(step, claim),
    claim.paper,
    ...SIDES.map((side) => verdict(claim, results[side]?.steps[step.id])),
  ]);
  const headings = ['Time taken', 'Paper', 'Browser', 'Native'];
  return rows.length > 0 ? [table(`Claims on ${step.title}`, headings, rows)] : [];
}
