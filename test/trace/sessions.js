// Records the secret calls on this machine's addon, which is fast, so that qemu need only repeat
// those that are compared. A session is one call of the core, or several that share its state. Each
// has a `command`, a `status`, and the scratch buffer `before` and `after`.
import { loadAddon } from '../../dist/backend/host-node.js';
import { Batch, Command, Item, Op, Slot, Status } from '../../src-ts/backend/abi.ts';
import { secretCalls } from '../contract/secret-calls.js';
import { withStandIn } from '../toolchains/host.js';
import { opName } from '../toolchains/remote.js';

const addon = loadAddon();
const { modules } = addon.kernels.at(-1);

const isVartime = (command) => opName(command).endsWith('Vartime');

function continues({ calls }, command) {
  const [{ command: first }, last] = [calls[0], calls.at(-1)];
  const isOpen = first & Command.first && calls.every((call) => !(call.command & Command.last));
  return (isOpen && last.status === Status.ok) || opName(command) === 'xofSqueeze';
}

/** The sessions that are not vartime, from a source of secrets. */
export function recordSessions(secrets) {
  const all = [];
  const image = () => Buffer.from(addon.scratch.subarray(0, Slot.table));

  function serve(module, command, scratch) {
    addon.scratch.set(scratch);
    const before = image();
    const status = modules[module](command);
    scratch.set(addon.scratch);
    if (isVartime(command)) return status;
    if (all.length === 0 || !continues(all.at(-1), command)) all.push({ module, calls: [] });
    all.at(-1).calls.push({ command, status, before, after: image() });
    return status;
  }

  withStandIn(serve, () => {
    for (const [name, call] of secretCalls(secrets)) {
      if (!call()) throw new Error(`${name} gave a wrong result`);
    }
  });
  return all;
}

/** The core is asked what a module does with secrets, so that no operation can be forgotten. */
export function secretOperationsOf(module) {
  const whole = Command.first | Command.last;
  const oneItem = Command.batch | (1 << Command.lengthShift);
  const itemStatus = Slot.items + Batch.head + Item.status;
  function isServed(command) {
    addon.scratch.fill(0);
    return ![modules[module](command), addon.scratch[itemStatus]].includes(Status.badCommand);
  }
  return Object.values(Op)
    .flatMap((op) => [op | whole, op | oneItem])
    .filter((command) => !isVartime(command) && isServed(command))
    .map(opName);
}
