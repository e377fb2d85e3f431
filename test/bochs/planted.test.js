// Plants faults in a copy of the AVX-512 kernel, to show that the checks on Bochs can fail.
import { expect, test } from 'vitest';
import { compileModules, GCC } from '../toolchains/builds.js';
import { plantedTree } from '../toolchains/plant.js';
import { bochs } from './command.js';
import { startUp } from './start-up.js';

async function plant(module, fault) {
  const tree = plantedTree('planted-bochs', fault);
  const flags = ['-O1', '-static'];
  const build = { compiler: GCC, flags, tree, output: '.cache/planted-bochs/driver' };
  const { command, modules } = await compileModules([module], 'x64-avx512', build);
  return (cpu) => ({ command: [...bochs(cpu), command.at(-1)], modules });
}

test('a wrong product is noticed, and a CPU without IFMA stops', async () => {
  const from = 'ifma_term(&sum, 1, x[2], x[2] << 2);';
  const to = 'ifma_term(&sum, 1, x[2], x[2] << 1);';
  const on = await plant('fourq', { file: 'field/p127/batch/ifma.h', from, to });
  expect(() => startUp(on(), 'fourq')).toThrow('failed its known-answer test');
  expect(() => startUp(on('corei7_skylake_x'), 'fourq')).toThrow(/Bochs stopped\n.*vpmadd52/s);
});

test('a stack that is wiped only in part is noticed', async () => {
  const fault = { file: 'module/gls254_avx512.c', from: 'BYTES 6144', to: 'BYTES 2048' };
  const on = await plant('gls254', fault);
  expect(() => startUp(on(), 'gls254', 'stack')).toThrow('the stack was not wiped');
});

test('upper halves that stay in use are noticed', async () => {
  const from = '__builtin_ia32_vzeroupper();';
  const to = '__asm__ volatile("vpcmpeqb %ymm1, %ymm1, %ymm1");';
  const on = await plant('gls254', { file: 'module/module.h', from, to });
  expect(() => startUp(on(), 'gls254')).toThrow('a vzeroupper is missing');
});
