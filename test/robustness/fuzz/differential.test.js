// A short run of differential.js.
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { inRoot } from '../../../scripts/lib/project.js';
import { Op, Slot } from '../../../src-ts/generated/abi.ts';
import { KINDS } from '../../api/contract/mixed-calls.js';
import { ENTRY_POINTS } from '../../api/curves.js';
import { compare, SIDES } from './differential/compare.js';

const names = new Set(KINDS.map(({ name }) => name));

const functionsIn = (path, value) =>
  typeof value === 'function'
    ? [path]
    : Object.entries(value).flatMap(([key, inner]) => functionsIn(`${path}.${key}`, inner));

test('the mix has every function of every curve', async () => {
  const { exports } = await import('../../../package.json');
  const others = ['.', './methods', './noble', './package.json'];
  const curves = Object.keys(exports).filter((path) => !others.includes(path));
  expect(
    Object.keys(ENTRY_POINTS)
      .map((name) => `./${name}`)
      .sort(),
  ).toEqual(curves.sort());
  const functions = Object.entries(ENTRY_POINTS).flatMap((entry) => functionsIn(...entry));
  expect(functions.filter((name) => !names.has(name))).toEqual([]);
});

test('wasm and all kernels agree on every kind of call', async () => {
  const { counts, findings } = await compare({ mix: { seed: 1, isEven: true }, calls: 3200 });
  expect(SIDES.length).toBeGreaterThan(2);
  expect(findings).toEqual([]);
  expect([...names].filter((name) => !counts[name])).toEqual([]);
});

test('a planted difference is found, and its index repeats it', async () => {
  const env = {
    NODE_OPTIONS: `--import ${pathToFileURL(inRoot('test/robustness/fuzz/differential/planted.js'))}`,
    PLANT: String([Op.scalarAdd, Slot.result, Slot.secret]),
  };
  const run = { mix: { seed: 7 }, sides: [SIDES.at(-1), { ...SIDES[0], env }] };
  const { findings } = await compare({ ...run, calls: 1024 });
  expect(findings).toMatchObject([{ seed: 7, name: expect.stringMatching(/addScalars$/) }]);
  expect((await compare({ ...run, start: findings[0].index, calls: 1 })).findings).toEqual(
    findings,
  );
});
