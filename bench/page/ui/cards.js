// The cards that the page is made of: a side's machine, and a step's chart and table.
import { median } from '../../measure.js';
import { SIDES } from '../plan.js';
import { chartHeight, drawChart } from './chart.js';
import { element } from './dom.js';
import { wasBusy } from './figures.js';
import { claimsTable, figuresTable } from './tables.js';

/** @import { Results, Side } from '../results.js' */

const SIDE_TITLES = { browser: 'Browser', native: 'Native' };

/** @param {Side} side */
function facts({ cpu, engine, kernel, timerMicros, steps }) {
  const rates = Object.values(steps).map(({ gigahertz }) => gigahertz);
  const rate = rates.length ? `${median(rates).toFixed(2)} GHz calibrated` : 'Not calibrated yet';
  const timer = `timer step ${Number(timerMicros.toPrecision(2))} µs`;
  const entries = { CPU: cpu, Engine: engine, Kernel: kernel, Clock: `${rate}, ${timer}` };
  return Object.entries(entries).flatMap(([term, text]) => [
    element('dt', {}, term),
    element('dd', {}, text),
  ]);
}

/**
 * @param {import('../plan.js').SideName} name
 * @param {Side | undefined} side
 * @param {string | undefined} origin how the page came by the figures
 */
export function machineCard(name, side, origin) {
  const key = element('span', { className: `key ${name}` });
  const said = side
    ? `${side.recorded ? 'Recorded figures, not from this machine: measured' : origin} on ${side.date.slice(0, 10)}.${side.quick ? ' A short run, so the figures are rough.' : ''}`
    : 'Not measured yet.';
  return element(
    'article',
    { className: 'card machine', id: `machine-${name}` },
    element('h2', {}, key, SIDE_TITLES[name]),
    element('p', { className: 'origin' }, said),
    element('dl', {}, ...(side ? facts(side) : [])),
  );
}

/** @param {NonNullable<import('../plan.js').Step['source']>} source */
const citation = ({ authors, paper, place, cpu }) =>
  element(
    'p',
    { className: 'source' },
    `${authors}, `,
    element('cite', {}, paper),
    '. ',
    element('b', {}, `${place}: ${cpu}.`),
  );

/** @param {import('../plan.js').Step} step */
export function stepCards(step) {
  const { id, title, note, source } = step;
  const canvas = element('canvas', {
    role: 'img',
    ariaLabel: `Bar chart: ${title}. Its figures are in the tables that follow the charts.`,
  });
  const plot = element('div', { className: 'plot' }, canvas);
  plot.style.height = `${chartHeight(step)}px`;
  const claims = element('div', { className: 'claims' });
  const figures = element('div', {});
  const warning = element('p', { className: 'warning' });

  /** @type {(kind: string, children: Node[]) => HTMLElement} */
  const card = (kind, children) =>
    element(
      'article',
      { className: 'card', id: `${kind}-${id}` },
      element('h3', {}, title),
      ...children,
    );
  return {
    chart: card('chart', [
      ...(source ? [citation(source)] : []),
      element('p', { className: 'note' }, note),
      plot,
      warning,
      claims,
    ]),
    table: card('table', [figures]),
    /** @type {(results: Results, options: import('./chart.js').Options) => void} */
    draw(results, options) {
      drawChart(canvas, step, results, options);
      const busy = SIDES.filter((side) => wasBusy(results, step, side));
      warning.textContent = busy.length
        ? `The machine was busy, so some ${busy.join(' and ')} figures are too high.`
        : '';
      claims.replaceChildren(...claimsTable(step, results));
      figures.replaceChildren(figuresTable(step, results, options.unit));
    },
  };
}
