// libFuzzer on the TypeScript decoders: key files, DER signatures, hex and Qubic identities.
import { expect, test } from 'vitest';
import { bundleDecoders, compileAddon } from './text/build.js';
import { fuzzText } from './text/fuzz.js';
import { ORACLES } from './text/oracles.js';

const addon = await compileAddon('.cache/fuzz/text.node');
const limit = { runs: 15_000 };

async function fuzz(name, fault) {
  const bundle = await bundleDecoders(`.cache/fuzz/${name}.js`, fault);
  return fuzzText({ addon, bundle, seed: 1, limit });
}

test('there is no finding, and each decoder accepts and refuses', async () => {
  const { finding, runs, tally, covered, total } = await fuzz('text');
  expect(finding).toBeUndefined();
  expect(runs).toBe(limit.runs);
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
  expect((await fuzz('text-planted', fault)).finding).toMatch(/FINDING: TypeError/);
});
