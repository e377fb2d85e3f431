// Calls the modules in a process that runs driver.c, synchronously, through two named pipes.
import { execFileSync, spawn } from 'node:child_process';
import {
  closeSync,
  mkdtempSync,
  openSync,
  readFileSync,
  readSync,
  rmSync,
  writeSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { OPERATIONS } from '../../../native/operations.js';
import { operationsOf } from '../../../scripts/lib/modules.js';
import { Command, Op, Size, Slot } from '../../../src-ts/generated/abi.ts';

const HEAD = 12;

/**
 * `leak` runs the driver under valgrind, and `poison` needs one built with MemorySanitizer. `record`
 * and `compare` need the plugin of test/constant-time/qemu.
 */
const CHECKS = { leak: 1, poison: 1, stack: 2, record: 3, compare: 4 };
const FAULTS = { 1: 'a branch or address depends on a secret', 2: 'the stack was not wiped' };

/** A batch has code of its own, and so a name of its own. */
export function opName(command) {
  const name = Op[command & Command.opMask] ?? 'a probe';
  return command & Command.batch ? `a batch of ${name}` : name;
}

export const isVartime = (command) => OPERATIONS[Op[command & Command.opMask]]?.vartime === true;

/** By opName, all that a module may do with a secret. Each check must reach all of them. */
export const secretOperationsOf = (module) =>
  operationsOf(module)
    .filter(({ name }) => !OPERATIONS[name].vartime)
    .flatMap(({ name, hasBatch }) => (hasBatch ? [name, `a batch of ${name}`] : name));

/** `driver` is the command that compileDriver gave. */
export function startRemote(driver, { check, scratch = new Uint8Array(Size.scratch) } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'fast-curves-'));
  const [requests, replies, log] = ['requests', 'replies', 'log'].map((name) => join(folder, name));
  execFileSync('mkfifo', [requests, replies]);
  // The shell opens the pipes, so that a program that cannot start closes them and nothing waits.
  const program = [
    ...(check === 'leak' ? ['valgrind', '-q'] : []),
    ...driver,
    '/dev/fd/3',
    '/dev/fd/4',
  ];
  const script = 'exec 2>"$0/log" 3<"$0/requests" 4>"$0/replies"; exec "$@"';
  spawn('sh', ['-c', script, folder, ...program], { stdio: 'ignore' }).unref();
  const pipes = [openSync(requests, 'w'), openSync(replies, 'r')];
  const packet = Buffer.alloc(HEAD + Slot.buckets);

  function transfer(move, pipe) {
    for (let done = 0; done < packet.length; ) {
      const moved = move(pipe, packet, done, packet.length - done);
      if (moved === 0) throw new Error(`the core stopped\n${readFileSync(log)}`);
      done += moved;
    }
  }

  return {
    scratch,
    call(command, module = 0, checkOfCall = check) {
      packet.writeUInt32LE(command >>> 0, 0);
      packet.writeUInt32LE(isVartime(command) ? 0 : (CHECKS[checkOfCall] ?? 0), 4);
      packet.writeUInt32LE(module, 8);
      packet.set(scratch.subarray(0, Slot.buckets), HEAD);
      transfer(writeSync, pipes[0]);
      transfer(readSync, pipes[1]);
      scratch.set(packet.subarray(HEAD));
      const fault = FAULTS[packet.readUInt32LE(4)];
      if (fault) throw new Error(`${opName(command)}: ${fault}\n${readFileSync(log)}`);
      return packet.readUInt32LE(0);
    },
    readLog: () => readFileSync(log, 'utf8'),
    stop() {
      for (const pipe of pipes) closeSync(pipe);
      rmSync(folder, { recursive: true });
    },
  };
}
