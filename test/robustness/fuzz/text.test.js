// libFuzzer on the TypeScript decoders: key files, DER signatures, hex, and Qubic's texts and transactions.
import { expect, test } from 'vitest';
import { bundleDecoders, compileAddon } from './text/build.js';
import { fuzzText } from './text/fuzz.js';
import { ORACLES } from './text/oracles.js';

const addon = await compileAddon('.cache/fuzz/text.node');
const RUNS = 15_000;

async function fuzz(name, runs, fault) {
  const bundle = await bundleDecoders(`.cache/fuzz/${name}.js`, fault);
  return fuzzText({ addon, bundle, seed: 1, limit: { runs } });
}

test('there is no finding, and each decoder accepts and refuses', async () => {
  const { finding, runs, tally, covered, total } = await fuzz('text', RUNS);
  expect(finding).toBeUndefined();
  expect(runs).toBe(RUNS);
  const both = tally.filter(({ accepted, refused }) => accepted > 0 && refused > 0);
  expect(both.map(({ name }) => name)).toEqual(Object.keys(ORACLES));
  expect(covered / total).toBeGreaterThan(0.8);
});

test('it finds a field of DER that is used though it is missing', async () => {
  const fault = {
    file: 'src-ts/keys/der.ts',
    from: 'if (!field) throw this.#unexpected();',
    to: '',
  };
  // A finding ends the run. It takes some 5,000 inputs on average, but chance has a long tail.
  expect((await fuzz('text-planted', 200_000, fault)).finding).toMatch(/FINDING: TypeError/);
});
