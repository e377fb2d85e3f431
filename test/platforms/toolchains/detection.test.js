// Which kernels kernels.c offers on which CPU, and which modules they have.
import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { ARCHITECTURES } from '../../../native/manifest.js';
import { ADDONS, kernelsOn, sourcesOf } from '../../../scripts/lib/modules.js';
import { writeProjectFile } from '../../../scripts/lib/project.js';
import { canRun, compileProgram, cpuHas, GCC } from './builds.js';

const MODULES = ADDONS.fast_curves;
const TABLE = ['native/addon/kernels.c', 'native/generated/addons/fast_curves.c'];

const output = ([program, ...args]) => String(execFileSync(program, args, { stdio: 'pipe' }));
const lines = (command) => output(command).trim().split('\n');
const namesOn = (command) => lines(command).map((line) => line.split(' ')[0]);

/** Gives the program's path, and for each kernel the suffixes that its modules should have. */
async function build(arch, kernel, flags = []) {
  const suffixes = kernelsOn(arch).map(({ suffix }) => suffix);
  const has = (module) => (suffix) => sourcesOf(module, suffix).length > 0;
  const stubs = MODULES.flatMap((module) =>
    suffixes
      .filter(has(module))
      .map((suffix) => `int fc_${module}_${suffix}(void) { return printf(" ${suffix}"); }`),
  );
  const folder = `.cache/detection/${kernel}`;
  writeProjectFile(`${folder}/stubs.c`, ['#include <stdio.h>', ...stubs].join('\n'));
  const command = await compileProgram(kernel, {
    compiler: GCC,
    flags: ['-O2', `-D${ARCHITECTURES[arch].define}`, ...flags],
    sources: ['test/platforms/toolchains/detection.c', ...TABLE, `${folder}/stubs.c`],
    output: `${folder}/program`,
  });
  const newest = (rank) => MODULES.map((m) => suffixes.slice(0, rank + 1).findLast(has(m)));
  return { program: command.at(-1), expected: suffixes.map((_, rank) => newest(rank).join(' ')) };
}

function testTable(command, expected) {
  test("each kernel has every module's newest source", () => {
    expect(lines(command).map((line) => line.replace(/^\S+ /, ''))).toEqual(expected);
  });
}

const WRAP = ['-Wl,--wrap=getauxval'];

describe('x64', async () => {
  const { program } = await build('x64', 'portable');

  /** The bits of Intel's manual: word, bit, and how many kernels are left without it. */
  const FEATURES = {
    PCLMULQDQ: [0, 1, 1],
    AVX: [0, 28, 1],
    BMI1: [1, 3, 1],
    AVX2: [1, 5, 1],
    BMI2: [1, 8, 1],
    AVX512F: [1, 16, 3],
    AVX512DQ: [1, 17, 3],
    AVX512IFMA: [1, 21, 3],
    SHA: [1, 29, 2],
    AVX512BW: [1, 30, 3],
    AVX512VL: [1, 31, 3],
    VPCLMULQDQ: [2, 10, 2],
    'saved XMM': [3, 1, 1],
    'saved YMM': [3, 2, 1],
    'saved opmasks': [3, 5, 3],
    'saved ZMM0-15': [3, 6, 3],
    'saved ZMM16-31': [3, 7, 3],
  };

  function kernelsWithout(absent) {
    const words = [0, 0, 0, 0];
    for (const [name, [word, bit]] of Object.entries(FEATURES)) {
      if (name !== absent) words[word] += 2 ** bit;
    }
    return Number(output([program, ...words.map(String)]));
  }

  test('these features are enough for every kernel', () => {
    expect(kernelsWithout()).toBe(4);
  });

  test.each(Object.entries(FEATURES))('%s is needed', (name, [, , left]) => {
    expect(kernelsWithout(name)).toBe(left);
  });

  test('this CPU gets what /proc/cpuinfo promises', () => {
    const best = canRun('x64-avx512') ? 'avx512' : cpuHas('vpclmulqdq') ? 'vpclmul' : 'avx2';
    expect(namesOn([program]).at(-1)).toBe(`x64-${best}`);
  });

  // qemu has no AVX-512, so a header that claims every kernel takes the place of cpu/x64.h.
  const header = '.cache/detection/everything/addon/cpu/x64.h';
  writeProjectFile(header, '#define cpu_features() ~0U\n#define features_in(...) ~0U\n');
  const all = await build('x64', 'x64-avx512', ['-iquote', '.cache/detection/everything']);
  testTable([all.program], all.expected);
});

describe('arm64', async () => {
  const { program, expected } = await build('arm64', 'portable-arm64', WRAP);
  const on = (cpu, hidden = 0) => ['qemu-aarch64', '-cpu', cpu, program, String(hidden)];

  test.each(['cortex-a53', 'cortex-a72', 'neoverse-n1'])('%s has every kernel', (cpu) => {
    expect(namesOn(on(cpu))).toEqual(['portable', 'arm64-neon', 'arm64-pmull']);
  });

  // qemu gives all its CPUs the cryptography extension. A Raspberry Pi 4 lacks these four bits of it.
  test.each([
    ['AES, PMULL, SHA-1 and SHA-2', 0x78, ['portable', 'arm64-neon']],
    ['PMULL', 0x10, ['portable', 'arm64-neon']],
    ['SHA-2', 0x40, ['portable', 'arm64-neon']],
    ['NEON', 0x02, ['portable']],
  ])('with %s hidden from getauxval', (_, hidden, names) => {
    expect(namesOn(on('cortex-a72', hidden))).toEqual(names);
  });

  testTable(on('max'), expected);
});

describe('arm', async () => {
  const { program, expected } = await build('arm', 'portable-armv7', WRAP);
  const on = (cpu) => ['qemu-arm', '-cpu', cpu, program];

  test.each(['cortex-a7', 'cortex-a8', 'cortex-a9', 'cortex-a15'])('%s has NEON', (cpu) => {
    expect(namesOn(on(cpu))).toEqual(['portable', 'armv7-neon']);
  });

  test('a Cortex-A9 without NEON has portable C', () => {
    expect(namesOn(on('cortex-a9,neon=off'))).toEqual(['portable']);
  });

  testTable(on('max'), expected);
});
