// node test/robustness/loading/residue/whole-process.js SCALAR PRODUCT
// Runs jobs to every kind of end, and then searches all that this process can write: the workers'
// wasm memory, their messages and the addon's copies too. The two are in hex, and kept as arrays of
// numbers, so that only the package holds them as bytes. Linux only.
import { openSync, readFileSync, readSync } from 'node:fs';
import { ecdh, group } from 'fast-curves/fourq';
import { ENDINGS } from './failures.js';

const ITEMS = 1024;

const [scalar, product] = process.argv
  .slice(2)
  .map((hex) => hex.match(/../g).map((byte) => Number.parseInt(byte, 16)));

// A register that is saved on a stack may hold either. These longer runs are records and results.
const NEEDLES = {
  scalar: [...scalar, ...group.generator, ...group.generator],
  products: Array(4).fill(product).flat(),
};

const memory = openSync('/proc/self/mem', 'r');
const window = Buffer.alloc(2 ** 20);

function holds(bytes, needle) {
  const start = Buffer.from(needle.slice(0, 4));
  for (let at = bytes.indexOf(start); at >= 0; at = bytes.indexOf(start, at + 1)) {
    if (needle.every((byte, i) => bytes[at + i] === byte)) return true;
  }
  return false;
}

/** Pieces of the writable mappings that are in use. They overlap, so that no needle is cut. */
function* pieces() {
  const mappings = readFileSync('/proc/self/smaps', 'utf8').matchAll(
    /^(\w+)-(\w+) (..).*?^Rss: +(\d+)/gms,
  );
  for (const [, from, to, access, resident] of mappings) {
    if (access !== 'rw' || resident === '0') continue;
    const [start, end] = [from, to].map((hex) => Number.parseInt(hex, 16));
    for (let at = start; at < end; at += window.length - 4096) {
      try {
        yield window.subarray(
          0,
          readSync(memory, window, 0, Math.min(window.length, end - at), at),
        );
      } catch {
        // It was unmapped meanwhile.
      }
    }
  }
}

function search() {
  const found = new Set();
  for (const bytes of pieces()) {
    for (const [name, needle] of Object.entries(NEEDLES)) if (holds(bytes, needle)) found.add(name);
  }
  window.fill(0);
  return [...found].sort();
}

const points = Buffer.alloc(32 * ITEMS, group.generator);
const peers = [...Array(ITEMS).fill(group.generator), 'text'];
const multiply = (options) => (k) => group.multiplyBatchAsync(k, points, options());
const JOBS = {
  finished: multiply(() => ({})),
  'aborted on the way': multiply(ENDINGS['aborted on the way']),
  'onProgress throws': multiply(ENDINGS['onProgress throws']),
  'a late bad item': (k) => ecdh.getSharedSecretBatchAsync(k, peers),
};

const report = {};
for (const [name, job] of Object.entries(JOBS)) {
  const k = Object.assign(new Uint8Array(new ArrayBuffer(32)), scalar);
  const result = await job(k).catch(() => {});
  k.fill(0);
  result?.points.fill(0);
  await new Promise(setImmediate); // The addon frees its copies after it resolves.
  report[name] = search();
}
console.log(JSON.stringify(report));
