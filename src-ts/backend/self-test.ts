// Catches an addon that was miscompiled, or a CPU or emulator that gets an instruction wrong. Only
// host-node.ts imports this, which keeps it out of browsers.
import { Command, Length, Slot, Status } from '../generated/abi.js';
import { NATIVE_MODULES, type NativeModule } from '../generated/modules.js';

/**
 * Throws unless `call`, which is that module on that kernel, gives the known answer. That is a
 * whole multiplication, which decodes, doubles, adds, scans a table and inverts.
 */
export function selfTest(
  scratch: Uint8Array,
  call: (command: number) => number,
  module: string,
  kernel: string,
): void {
  const { answer, command, batchItems } = NATIVE_MODULES[module] as NativeModule;
  const [secret, point, product] = answer;
  const size = product.length / 2;
  const bytes = Buffer.from(scratch.buffer, scratch.byteOffset, scratch.length);

  /** Every item of a batch shares the slots. */
  function gives(word: number, slot: number, count: number): boolean {
    bytes.write(secret, Slot.secret, 'hex');
    bytes.write(point, Slot.point, 'hex');
    bytes[Slot.lengths + Length.result] = size;
    const status = call(word);
    const found = bytes.toString('hex', slot, slot + count * size);
    scratch.fill(0, 0, Slot.table);
    return status === Status.ok && found === product.repeat(count);
  }

  const items = batchItems[kernel] ?? 0;
  const batch = command | Command.batch | (items << Command.lengthShift);
  scratch.fill(0, 0, Slot.table);
  if (!gives(command, Slot.result, 1) || (items > 0 && !gives(batch, Slot.chunk, items))) {
    throw new Error(`the addon failed its known-answer test, for ${module} on ${kernel}`);
  }
}
