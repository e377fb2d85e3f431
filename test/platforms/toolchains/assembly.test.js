// What the assembly's objects must be, whatever they compute.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { assemblyFor, CLANG, compile, GCC, toolFor } from './builds.js';
import { assemble, symbolsOf } from './conventions.js';

const MACH_O = { 'x64-avx2': 'x86_64-apple-macos11', 'arm64-neon': 'arm64-apple-macos11' };

const kernels = ['x64-avx2', 'arm64-neon', 'armv7-neon'].filter((k) => assemblyFor(k).length > 0);

describe.each(kernels.flatMap((kernel) => [GCC, CLANG].map((compiler) => [kernel, compiler])))(
  '%s by %s',
  (kernel, compiler) => {
    const folder = `.cache/assembly/${kernel}-${compiler === GCC ? 'gcc' : 'clang'}`;
    const inspect = (tool, ...args) =>
      String(execFileSync(toolFor(kernel, tool), args, { maxBuffer: 2 ** 28 }));
    let objects;

    beforeAll(async () => {
      objects = await assemble(kernel, assemblyFor(kernel), folder, compiler);
    });

    test('each file marks the stack as not executable', () => {
      for (const object of objects) {
        const flags = inspect('objdump', '-h', object).match(/\.note\.GNU-stack.*\n(.*)/)?.[1];
        expect(flags?.trim(), object).toBe('CONTENTS, READONLY');
      }
    });

    test('in a library, it has no text relocation and exports nothing', async () => {
      const args = ['-shared', '-nostdlib', ...objects];
      const library = await compile(GCC, kernel, args, `${folder}/library.so`);
      expect(inspect('readelf', '-d', library)).not.toContain('TEXTREL');
      expect(inspect('nm', '-D', '--defined-only', library)).toBe('');
    });

    if (kernel === 'x64-avx2') {
      test('with control-flow protection, each file says so and each routine is a landing place', async () => {
        const files = await assemble(kernel, assemblyFor(kernel), `${folder}/cet`, compiler, [
          '-fcf-protection',
        ]);
        for (const file of files) {
          expect(inspect('readelf', '-n', file)).toContain('x86 feature: IBT, SHSTK');
          const landings = inspect('objdump', '-d', file).match(/<fc_\w+>:\n.*endbr64/g);
          expect(landings).toHaveLength(symbolsOf(kernel, [file], 'T').length);
        }
      });
    }

    if (kernel === 'x64-avx2' && compiler === CLANG) {
      test('on Windows, each routine has unwind data', async () => {
        const target = ['--target=x86_64-windows-gnu'];
        const files = await assemble(kernel, assemblyFor(kernel), `${folder}/coff`, CLANG, target);
        for (const [i, file] of files.entries()) {
          const tables = String(execFileSync(process.env.OBJDUMP ?? 'llvm-objdump', ['-u', file]));
          const described = [...tables.matchAll(/Start Address:/g)];
          expect(described).toHaveLength(symbolsOf(kernel, [objects[i]], 'T').length);
        }
      });
    }

    // Apple's systems may change it at any moment, so saving and restoring it is not enough.
    if (kernel === 'arm64-neon') {
      test('it never names x18', () => {
        expect(inspect('objdump', '-d', ...objects).match(/.*\b[wx]18\b.*/)).toBeNull();
      });
    }

    if (compiler === CLANG && kernel in MACH_O) {
      test("it assembles for Mach-O, with that format's names", async () => {
        const target = [`--target=${MACH_O[kernel]}`];
        const files = await assemble(
          kernel,
          assemblyFor(kernel),
          `${folder}/mach-o`,
          CLANG,
          target,
        );
        for (const [i, file] of files.entries()) {
          const bytes = readFileSync(file);
          expect(bytes.readUInt32LE(0)).toBe(0xfeedfacf);
          const names = symbolsOf(kernel, [objects[i]], 'T');
          expect(names.filter((name) => !bytes.includes(`_${name}\0`))).toEqual([]);
        }
      });
    }
  },
);
