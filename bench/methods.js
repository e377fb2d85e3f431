// The papers' methods and claims, by the steps of the benchmark page but with many more rounds.
import { CLAIMS, inWords, judge } from './claims.js';
import { METHODS, STEPS, titleOf } from './page/plan.js';
import { measureStep } from './page/steps.js';
import { NIST_TABLES } from './papers.js';
import { availableBackends, printTable } from './report.js';

/** @import { Step } from './page/plan.js' */
/** @import { Figures } from './page/results.js' */

const ROUNDS = 61;

/** @type {(figures: Figures, id: string) => string} */
const kilocycles = ({ micros, gigahertz }, id) => (Number(micros[id]) * gigahertz).toFixed(0);

/** @type {(table: (typeof NIST_TABLES)[number], figures: Figures) => string[][]} */
function nistTable({ title, cells }, figures) {
  const settings = [...new Set(cells.map(({ setting }) => setting))];
  const rows = [...new Set(cells.map(({ algorithm }) => algorithm))].map((name) => [
    name,
    ...settings.map((column) => {
      const cell = cells.find(({ algorithm, setting }) => algorithm === name && setting === column);
      return cell ? `${kilocycles(figures, cell.id)} / ${cell.kilocycles}` : '';
    }),
  ]);
  return [[`${title}: ours / paper`, ...settings], ...rows];
}

/** @param {Step} step the rows of an operation are many, and its claim needs only two */
function neededOf(step) {
  const claimed = CLAIMS.flatMap(({ method, rival }) => [method, rival]);
  return { ...step, rows: step.rows.filter(({ id }) => !step.call || claimed.includes(id)) };
}

export async function compareMethods() {
  const backends = availableBackends();
  const kernels = backends.map(({ kernel }) => kernel);
  const claims = [['Time taken', 'Paper', ...kernels]];
  for (const step of STEPS.filter(({ id }) => CLAIMS.some((claim) => claim.step === id))) {
    /** @type {Figures[]} */
    const all = [];
    for (const { name } of backends) {
      const side = name === 'native' ? 'native' : 'browser';
      all.push(await measureStep(neededOf(step), side, false, ROUNDS));
    }
    for (const claim of CLAIMS.filter((claim) => claim.step === step.id)) {
      const found = all.map(({ ratios = {} }) => ratios[claim.id]);
      const cells = found.map((interval) => `${inWords(interval[1])}: ${judge(claim, interval)}`);
      claims.push([`${step.title}: ${titleOf(step, claim)}`, claim.paper, ...cells]);
    }
    const table = NIST_TABLES.find(({ id }) => id === step.id);
    if (table) printTable(nistTable(table, all[0]));
    else if (METHODS.includes(step)) {
      printTable([
        [`${step.title}, 1000 cycles`, ...kernels, 'Paper'],
        ...step.rows.map(({ id, label, paperCycles }) => [
          label,
          ...all.map((figures) => kilocycles(figures, id)),
          paperCycles ? (paperCycles / 1000).toFixed(0) : '',
        ]),
      ]);
    }
  }
  printTable(claims);
}
