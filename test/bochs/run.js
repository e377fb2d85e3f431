// node test/bochs/run.js CPU PROGRAM [ARGUMENTS]
//
// Runs a static Linux program for x64 on a CPU of Bochs, which unlike qemu has AVX-512. There is no
// operating system: the few system calls that the test programs need are answered here.
import { readFileSync, readSync, writeSync } from 'node:fs';
import { BASE, startMachine, TOP } from './machine.js';

const [cpu, ...args] = process.argv.slice(2);
const elf = readFileSync(args[0]);
const wordAt = (offset) => Number(elf.readBigUInt64LE(offset));
const [entry, headers, headerCount] = [wordAt(24), wordAt(32), elf.readUInt16LE(56)];

/** The segments of the ELF file, as they lie in memory from BASE on. */
function imageOfProgram() {
  const LOAD = 1;
  let image = Buffer.alloc(0);
  for (let at = headers; at < headers + 56 * headerCount; at += 56) {
    if (elf.readUInt32LE(at) !== LOAD) continue;
    const [offset, address, size] = [8, 16, 32].map((field) => wordAt(at + field));
    const gap = Buffer.alloc(address - BASE - image.length);
    image = Buffer.concat([image, gap, elf.subarray(offset, offset + size)]);
  }
  return image;
}

const machine = await startMachine(cpu, imageOfProgram());

/** Lays out what Linux would: the arguments, no environment, and the auxiliary vector. */
async function prepareStack() {
  const AT = { headers: 3, headerCount: 5, pageSize: 6, random: 25 };
  const slots = args.map((_, i) => TOP - 4096 * (i + 1));
  for (const [i, slot] of slots.entries()) await machine.write(slot, Buffer.from(args[i]));
  const words = [
    ...[args.length, ...slots, 0, 0],
    ...[AT.headers, BASE + headers, AT.headerCount, headerCount],
    ...[AT.pageSize, 4096, AT.random, BASE, 0, 0],
  ];
  const stack = slots.at(-1) - 4096;
  await machine.write(stack, Buffer.from(BigUint64Array.from(words, BigInt).buffer));
  return stack;
}

const NOT_IMPLEMENTED = -38;
let heapEnd = TOP / 2;

/** By number. glibc does without the others. */
const SYSTEM_CALLS = {
  0: async function read(file, address, length) {
    const bytes = Buffer.alloc(length);
    const count = readSync(file, bytes);
    if (count > 0) await machine.write(address, bytes.subarray(0, count));
    return count;
  },
  1: async function write(file, address, length) {
    return writeSync(file, await machine.read(address, length));
  },
  3: function close() {
    return 0;
  },
  10: function mprotect() {
    return 0;
  },
  12: function brk(address) {
    heapEnd = address || heapEnd;
    return heapEnd;
  },
  // boot.S has done it.
  158: function setThreadPointer() {
    return 0;
  },
  231: function exit(status) {
    process.exit(status);
  },
  // Only a descriptor that was inherited can be named. Opening its pipe again could wait for ever.
  257: async function openat(_, path) {
    const NO_SUCH_FILE = -2;
    return Number(String(await machine.read(path, 16)).match(/^\/dev\/fd\/(\d+)\0/)?.[1] ?? NO_SUCH_FILE);
  },
};

let changes = { rsp: await prepareStack(), rcx: entry, rdx: 0 };
for (;;) {
  const { rax, rdi, rsi, rdx } = await machine.resume(changes);
  changes = { rax: (await SYSTEM_CALLS[rax]?.(rdi, rsi, rdx)) ?? NOT_IMPLEMENTED };
}
