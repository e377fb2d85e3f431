// What the addons ask of their systems. For macOS, that is all that can be tested here.
import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { INSTALLED } from './setup.js';

const OBJDUMP = process.env.OBJDUMP ?? 'llvm-objdump';

const dump = (addon, ...flags) =>
  String(execFileSync(OBJDUMP, [...flags, `${INSTALLED}/prebuilds/${addon}.node`]));

const all = (text, pattern) => [...new Set([...text.matchAll(pattern)].map(([, part]) => part))];

const FOLDERS = ['x64', 'x64/methods', 'arm64', 'arm64/methods'];

describe.each([...FOLDERS, 'arm', 'arm/methods'])('on %s', (arch) => {
  test("Linux's needs the C library alone, and is bound at once", () => {
    const headers = dump(`linux-${arch}/linux`, '-p');
    const needed = all(headers, /NEEDED +(\S+)/g);
    // musl, which is run on the 64-bit ones, would not find glibc's loader.
    const allowed = FOLDERS.includes(arch)
      ? /^lib(c|pthread)\./
      : /^(libc\.|libpthread\.|ld-linux)/;
    expect(needed.filter((file) => !allowed.test(file))).toEqual([]);
    expect(needed).toContain('libc.so.6');
    expect(Number(headers.match(/FLAGS_1 +(\S+)/)[1]) & 1).toBe(1);
    expect(headers).toMatch(/STACK .*\n.*flags rw-/);
    expect(Math.max(0, ...all(headers, /GLIBC_2\.(\d+)/g))).toBeLessThanOrEqual(17);
  });

  test("Linux's shares no symbol but by Node-API", () => {
    const symbols = dump(`linux-${arch}/linux`, '-T');
    expect(all(symbols, /\.text.* (\S+)$/gm).sort()).toEqual([
      'napi_register_module_v1',
      'node_api_module_get_api_version_v1',
    ]);
    expect(all(symbols, /\*UND\*.* ((_Z|fc_)\S+)$/gm)).toEqual([]);
  });

  if (!FOLDERS.includes(arch)) return;

  test("macOS's takes Node-API from the process, and the rest from libSystem", () => {
    const inspect = (...flags) => dump(`darwin-${arch}/macos`, '--macho', ...flags);
    expect(all(inspect('--dylibs-used'), /^\t(\/usr\S+)/gm)).toEqual([
      '/usr/lib/libSystem.B.dylib',
    ]);
    const loose = all(inspect('--bind', '--lazy-bind'), /flat-namespace +(\S+)/g);
    expect(loose).toContain('_napi_create_function');
    expect(loose.filter((name) => !name.startsWith('_napi_'))).toEqual([]);
    expect(inspect('--exports-trie')).toContain('_napi_register_module_v1');
    if (arch.startsWith('arm64'))
      expect(inspect('--private-headers')).toContain('LC_CODE_SIGNATURE');
  });
});

test.each(['x64', 'x64/methods'])(
  "Windows's for %s names no executable, and only libraries of the system",
  (arch) => {
    const libraries = all(dump(`win32-${arch}/mingw`, '-p'), /DLL Name: (\S+)/g);
    expect(libraries.filter((name) => !name.startsWith('api-ms-win-crt-'))).toEqual([
      'KERNEL32.dll',
    ]);
  },
);
