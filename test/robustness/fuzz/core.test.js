// libFuzzer on the C core, with AddressSanitizer, UBSan and limb bounds. long.js runs it for longer,
// and on the methods too.
import { availableParallelism } from 'node:os';
import { describe, expect, test, vi } from 'vitest';
import { OPERATIONS } from '../../../native/operations.js';
import { MODULES } from '../../../scripts/lib/modules.js';
import { plantedTree } from '../../platforms/toolchains/plant.js';
import { fuzzerBuilder, QUICK_TO_COMPILE } from './build.js';
import { fuzzCore } from './core.js';
import { curveOf, kernelsOf } from './subjects.js';

vi.setConfig({ maxConcurrency: availableParallelism() });

const build = fuzzerBuilder('.cache/fuzz', QUICK_TO_COMPILE);

const RUNS = {
  decoders: { seed: 1, seeds: 900, limit: { runs: 1200 } },
  kernels: { seed: 2, seeds: 600, limit: { runs: 700 } },
};

/**
 * Functions that show as never entered: copies of some that are passed by address and inlined, and
 * the table that is filled once, perhaps before counting starts.
 */
const UNCOUNTED =
  /^((comb|window)_(scan|index_vartime)|comb_(fill|scan_even)|table_2d_of_\w+|scalar_(add|sub))$/;

/** The binary curves' narrow code is in `simd128-on-sse2` as well. */
const kernelsInShortRuns = (curve) =>
  kernelsOf(curve).filter((kernel) => kernel !== 'portable-32' || !/^(gls254|b\d)/.test(curve));

async function fuzzCurve(curve) {
  const program = await build(curve, { kernels: kernelsInShortRuns(curve) });
  const reports = [];
  for (const [target, options] of Object.entries(RUNS)) {
    reports.push({ target, ...(await fuzzCore(program, target, options)) });
  }
  return reports;
}

const fuzzed = {};
const reportsOf = (curve) => {
  fuzzed[curve] ??= fuzzCurve(curve);
  return fuzzed[curve];
};

const CURVES = MODULES.filter((module) => module === curveOf(module));

describe.concurrent('the core', () => {
  test.each(CURVES)('%s has no finding, and each operation accepts and refuses', async (curve) => {
    const reports = await reportsOf(curve);
    for (const { target, finding, runs, tally } of reports) {
      expect(finding, target).toBeUndefined();
      expect(runs, target).toBe(RUNS[target].limit.runs);
      expect(
        tally.filter(({ accepted }) => accepted === 0),
        target,
      ).toEqual([]);
    }
    const rows = reports.flatMap(({ tally }) => tally);
    const neverRefused = rows
      .map(({ name }) => name)
      .filter((name) => !rows.some((row) => row.name === name && row.refused > 0));
    // A Schnorr scheme's signing in one pass takes any bytes too, since its key is expanded.
    const cannotRefuse = (name) =>
      OPERATIONS[name.split(' ')[0]].total ||
      (name.startsWith('signInOnePass') && !/^b\d/.test(curve));
    expect(neverRefused.filter((name) => !cannotRefuse(name))).toEqual([]);
  });

  test.each(CURVES)('every function of %s is entered', async (curve) => {
    const [decoders, kernels] = await reportsOf(curve);
    const missed = decoders.missed.filter((name) => !kernels.entered.includes(name));
    expect(kernels.entered).toContain('module_call');
    expect(missed.filter((name) => !UNCOUNTED.test(name))).toEqual([]);
  });

  test('every operation is fuzzed, but the one that only methods have', async () => {
    const reports = (await Promise.all(CURVES.map(reportsOf))).flat();
    const names = reports.flatMap(({ tally }) => tally.map(({ name }) => name));
    expect(Object.keys(OPERATIONS).filter((name) => !names.includes(name))).toEqual([
      'multiplyVartime',
    ]);
  });
});

// All are in E331's portable kernel, which is the quickest to compile.
const FAULTS = {
  'a read past a point, for one bad prefix': {
    file: 'curve/e331/encoding.h',
    from: 'return FC_STATUS_NOT_CANONICAL;',
    to: 'return bytes[0] == 6 && bytes[43] == 1 ? FC_STATUS_NEUTRAL : FC_STATUS_NOT_CANONICAL;',
    target: 'decoders',
    finding: /AddressSanitizer: use-after-poison.*READ of size 1.*chain_decode/s,
  },
  'a coordinate that is not checked against p': {
    file: 'field/p331/field.h',
    from: 'return scalar_is_reduced(&n);',
    to: 'return ~(ct_mask)0;',
    target: 'decoders',
    finding: /false that an accepted coordinate is in range/,
  },
  'a write to an argument': {
    file: 'protocol/e331_ecdh.h',
    from: 'fp_encode(rq->result, numerator);',
    to: 'fp_encode(rq->result, numerator); rq->secret[0] |= 1;',
    target: 'decoders',
    finding: /false that a call writes only its outputs/,
  },
  'a batch that may overrun its output': {
    file: 'protocol/batch.h',
    from: ' || count * result_bytes > FC_SIZE_OUTPUT',
    to: '',
    target: 'decoders',
    finding: /a command that does not fit is refused|AddressSanitizer.*batch_run/s,
  },
  'a square that is wrong only if one limb is full and another empty': {
    file: 'field/p331/portable.h',
    from: 'fp_product(r, a, a, true);',
    to: 'int hit = a->limb[1] == LIMB_MASK && !a->limb[3]; fp_product(r, a, a, true); r->limb[0] ^= hit;',
    target: 'kernels',
    finding: /false that kernels agree/,
  },
};

test.concurrent.each(Object.keys(FAULTS))('it finds %s', async (name) => {
  const { target, finding, ...fault } = FAULTS[name];
  const planted = plantedTree(`fuzz-${name.replace(/\W+/g, '-')}`, fault);
  const program = await build('e331', { kernels: ['portable', 'x64-avx2'], planted });
  const report = await fuzzCore(program, target, { ...RUNS[target], limit: { runs: 200_000 } });
  expect(report.finding).toMatch(finding);
});
