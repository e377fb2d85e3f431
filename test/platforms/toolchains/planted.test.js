// Plants faults in a copy of the core, to show that the checks can fail.
import * as b233 from 'fast-curves/b233';
import { ecdh } from 'fast-curves/fourq';
import * as gls254 from 'fast-curves/gls254';
import { expect, test } from 'vitest';
import { noise, unhex } from '../../api/contract/support.js';
import vectors from '../../vectors/fourq.json' with { type: 'json' };
import { compileModules, compileObjects, GCC, TAINT_FLAGS } from './builds.js';
import { useDriver } from './host.js';
import { divisionsIn } from './machine-code.js';
import { BUILDS } from './matrix.js';
import { plantedTree } from './plant.js';

async function plant(fault, kernel, compiler, flags, check = 'leak') {
  const tree = plantedTree('planted', fault);
  const build = { compiler, flags, tree, output: '.cache/planted/driver' };
  const driver = await compileModules([fault.module ?? 'fourq'], kernel, build);
  useDriver(driver, check);
  return driver;
}

const PEER = unhex(vectors.ecdh[0].peerPublicKey);
const exchange = () => ecdh.getSharedSecret(noise(32), PEER);

/** The same faults are then in the code that runs across lanes, where a kernel has that. */
function exchangeBatch() {
  const keys = Array.from({ length: 16 }, (_, i) => noise(32, i));
  const peers = keys.map(() => PEER);
  ecdh.getSharedSecretBatch(keys, peers);
}

const SCAN = 'addend_select(&entry, table, 8, columns[i].index, columns[i].negative);';
const inFourq = (to) => ({
  module: 'fourq',
  file: 'curve/sac.h',
  from: SCAN,
  to,
  calls: [exchange, exchangeBatch],
});

const SELECT = 'lambda_select(table, side * side, (uint32_t)index)';
const inGls254 = (to) => ({
  module: 'gls254',
  file: 'curve/gls254/multiply.h',
  from: SELECT,
  to,
  calls: [() => gls254.group.multiply(noise(32), gls254.group.generator)],
});

const LEAKS = {
  address: [
    inFourq(`${SCAN} static volatile char seen[256]; seen[LANE(columns[i].index, 0)] = 1;`),
    inGls254('table[index]'),
  ],
  branch: [
    inFourq(`${SCAN} if (LANE(columns[i].negative, 0)) { point_double(r, r); }`),
    inGls254(`({ if (index == 1) { __asm__ volatile("nop"); } ${SELECT}; })`),
  ],
};

const REPORTS = {
  leak: { address: /Use of uninitialised value/, branch: /Conditional jump/ },
  poison: { address: /use-of-uninitialized-value/, branch: /use-of-uninitialized-value/ },
};

/** To save time, valgrind is shown one leak with each compiler, in different curves if it can be. */
function leaksFor({ level, compiler, runs, modules }) {
  const [addresses, branches] = Object.entries(LEAKS).map(([kind, faults]) =>
    faults.filter(({ module }) => modules.includes(module)).map((fault) => [kind, fault]),
  );
  if (runs.poison) return [...addresses, ...branches];
  if (!runs.leak || level !== 'O2') return [];
  return [compiler === GCC ? branches.at(-1) : addresses[0]];
}

for (const build of BUILDS) {
  const check = build.runs.poison ? 'poison' : 'leak';
  for (const [kind, fault] of leaksFor(build)) {
    test(`${build.name} finds a secret ${kind} in ${fault.module}`, async () => {
      const driver = await plant(fault, build.kernel, build.compiler, build.flags, check);
      for (const call of fault.calls) {
        useDriver(driver, check);
        expect(call).toThrow(REPORTS[check][kind]);
      }
    });
  }
}

test('valgrind finds a leak in the ladder', async () => {
  const fault = {
    module: 'b233',
    file: 'curve/nist/ladder.h',
    from: 'ladder_swap_if(&p, bit ^ swapped);',
    to: 'if (bit != swapped) { ladder_swap_if(&p, 1); }',
  };
  await plant(fault, 'x64-avx2', GCC, ['-O2', ...TAINT_FLAGS]);
  const { generator, multiply } = b233.group;
  expect(() => multiply(noise(30), generator)).toThrow(REPORTS.leak.branch);
});

test.each([
  ['x64-avx2', 'uint64_t'],
  ['x64-avx2', 'unsigned __int128'],
  ['x64-avx2', 'double'],
  ['portable-armv7', 'uint32_t'],
  ['portable-arm64', 'uint64_t'],
])('the scan of %s finds a division of a secret %s', async (kernel, type) => {
  const to = `rq->result[0] = (uint8_t)((${type})load_le64(rq->secret) / (${type})load_le64(rq->point));`;
  const from = '  return chain_decode(&c, rq->point);';
  const tree = plantedTree('planted', { file: 'protocol/e331_ecdh.h', from, to: to + from });
  const build = { compiler: GCC, flags: ['-O2'], tree, output: '.cache/planted/driver' };
  expect(divisionsIn(kernel, await compileObjects('e331', kernel, build))).toHaveLength(1);
});

test('a stack that is wiped only in part is noticed', async () => {
  const fault = {
    file: 'protocol/wipe.h',
    from: 'wipe_stack, FC_STACK_BYTES',
    to: 'wipe_stack, 1024',
  };
  await plant(fault, 'x64-avx2', GCC, ['-O2'], 'stack');
  expect(exchange).toThrow('the stack was not wiped');
});

test('a missing reduction is noticed, though it gives right results', async () => {
  const fault = {
    file: 'curve/edwards/serial.h',
    from: 'fp2_sub(&f, &f, &d);',
    to: 'for (int i = 0; i < 4; i++) { fp2_add(&f, &f, &xx); fp2_sub(&f, &f, &xx); } fp2_sub(&f, &f, &d);',
  };
  await plant(fault, 'portable-32', GCC, ['-O1', '-DFC_CHECKED'], '');
  expect(exchange).toThrow('the core stopped');
});
