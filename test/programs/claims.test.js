// How the benchmark judges the papers' claims, and that the doc reports the same list.
import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { CLAIMS, intervalOf, judge, VERDICTS } from '../../bench/claims.js';
import { alternateAsync } from '../../bench/measure.js';
import { METHODS, STEPS, titleOf } from '../../bench/page/plan.js';
import { inRoot } from '../../scripts/lib/project.js';

/** So many ratios, evenly spread. */
const rounds = (count, middle, reach) =>
  Array.from({ length: count }, (_, i) => middle + reach * ((2 * i) / (count - 1) - 1));

test.each([
  [0.86, 61, 0.8, 0.02, 'holds'],
  [0.86, 61, 0.95, 0.02, 'smaller than claimed'],
  [0.86, 61, 1.05, 0.02, 'does not hold'],
  [0.86, 61, 0.995, 0, 'too noisy to tell'],
  [0.86, 61, 0.8, 0.3, 'too noisy to tell'],
  [0.86, 61, 0.8, 0.1, 'holds'],
  [0.86, 9, 0.8, 0.1, 'too noisy to tell'],
  [0.86, 3, 0.5, 0, 'too noisy to tell'],
  [1.15, 61, 1.1, 0.02, 'holds'],
  [1.15, 61, 1.25, 0.02, 'does not hold'],
])('a claim of %d after %d rounds of %d ± %d: %s', (ratio, count, middle, reach, verdict) => {
  expect(judge({ ratio }, intervalOf(rounds(count, middle, reach)))).toBe(verdict);
});

test('every chart of methods has a claim, and the doc has every claim with its verdicts', () => {
  expect(METHODS.filter(({ id }) => !CLAIMS.some(({ step }) => step === id))).toEqual([]);
  const rows = readFileSync(inRoot('docs/internals/methods.md'), 'utf8')
    .split('\n')
    .map((line) => line.split('|').map((cell) => cell.trim()));
  const verdict = expect.stringMatching(
    `^\\d+% (less|more): (${Object.keys(VERDICTS).join('|')})$`,
  );
  for (const claim of CLAIMS) {
    const step = STEPS.find(({ id }) => id === claim.step);
    const title = `${step.title}: ${titleOf(step, claim)}`;
    expect(rows).toContainEqual(['', title, claim.paper, verdict, verdict, '']);
  }
});

afterEach(() => vi.restoreAllMocks());

test('a call that becomes far faster is still timed, by a coarse timer', async () => {
  let [now, calls] = [0, 0];
  vi.spyOn(performance, 'now').mockImplementation(() => Math.floor(now));
  const run = () => (now += calls++ < 8 ? 20 : 0.02);
  const [samples] = await alternateAsync([{ run }], {
    warmUpMs: 0,
    runMs: 40,
    rounds: 9,
    totalMs: 0,
  });
  expect(Math.min(...samples)).toBeGreaterThan(17);
});
