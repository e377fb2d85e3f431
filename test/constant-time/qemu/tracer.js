// Repeats sessions on a driver under qemu, with plugin.c watching.
import { dirname, relative } from 'node:path';
import { OPERATIONS } from '../../../native/operations.js';
import { root } from '../../../scripts/lib/project.js';
import { Slot } from '../../../src-ts/generated/abi.ts';
import { compile, GCC } from '../../platforms/toolchains/builds.js';
import { opName, startRemote } from '../../platforms/toolchains/remote.js';

const PLUGIN = [
  '-std=c11',
  '-O2',
  '-Wall',
  '-Werror',
  '-shared',
  '-fPIC',
  'test/constant-time/qemu/plugin.c',
];

/** The state's layout is the build's own. */
const outputsOf = (bytes) =>
  Buffer.concat([bytes.subarray(0, Slot.state), bytes.subarray(Slot.statuses, Slot.table)]);

/** So is that of a comb, and a product's projective coordinates depend on the kernel's method. */
function isBuildsOwn(command) {
  const { comb, out } = OPERATIONS[opName(command)] ?? {};
  return comb || out?.result === 'coordinates';
}

const isCount = (line) => /^[1-9]\d* events$/.test(line);

/** Gives the state that the call leaves. Equal results show that it went as it was recorded. */
function repeat(remote, module, { command, status, before, after }, state, check) {
  remote.scratch.set(before);
  remote.scratch.set(state, Slot.state);
  const given = remote.call(command, module, check);
  const isSame = isBuildsOwn(command) || outputsOf(remote.scratch).equals(outputsOf(after));
  if (given !== status || !isSame) {
    throw new Error(`the driver and this machine's addon disagree on command ${command}`);
  }
  return remote.scratch.slice(Slot.state, Slot.statuses);
}

/** The places where any of the sessions differs from the first. */
export function compare(remote, module, sessions) {
  const start = remote.readLog().length;
  const states = sessions.map(() => []);
  for (const step of sessions[0].calls.keys()) {
    for (const [i, { calls }] of sessions.entries()) {
      states[i] = repeat(remote, module, calls[step], states[i], i === 0 ? 'record' : 'compare');
    }
  }
  const lines = remote.readLog().slice(start).trim().split('\n');
  if (lines.filter(isCount).length !== sessions.length * sessions[0].calls.length) {
    throw new Error(`the plugin did not see every call\n${lines.join('\n')}`);
  }
  return [...new Set(lines.filter((line) => !isCount(line)))];
}

/**
 * Takes what compileModules gave. Stepping is ten times slower, so unless `selections` are wanted it
 * only confirms a condition that differs, once for each place. See plugin.c.
 */
export async function startTracer({ command, modules }, { selections = false } = {}) {
  // A driver for this machine has no emulator of its own.
  const [qemu, ...rest] = command.length > 1 ? command : ['qemu-x86_64', '-cpu', 'max', ...command];
  const output = `${relative(root, dirname(rest.at(-1)))}/plugin.so`;
  const plugin = await compile(GCC, 'portable', PLUGIN, output);
  const options = {
    fast: [plugin],
    stepping: [selections ? `${plugin},selections=on` : plugin, '-singlestep'],
  };
  const remotes = {};
  const falseAlarms = new Set();

  function run(mode, sessions) {
    remotes[mode] ??= startRemote([qemu, '-plugin', ...options[mode], ...rest]);
    return compare(remotes[mode], modules.indexOf(sessions[0].module), sessions);
  }

  return {
    differences(sessions) {
      if (selections) return run('stepping', sessions);
      const found = run('fast', sessions).filter((place) => !falseAlarms.has(place));
      const isInDoubt = found.length > 0 && found.every((place) => place.startsWith('condition'));
      if (!isInDoubt) return found;
      const confirmed = run('stepping', sessions);
      if (confirmed.length === 0) for (const place of found) falseAlarms.add(place);
      return confirmed;
    },
    stop() {
      for (const remote of Object.values(remotes)) remote.stop();
    },
  };
}
