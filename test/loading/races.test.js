import { expect, test } from 'vitest';
import { Size, Slot } from '../../src-ts/backend/abi.ts';
import { Core } from '../../src-ts/backend/core.ts';

// Another thread can grow a shared array after its length was checked. Were all of it copied, a
// signature could overwrite the verifier's table, and pass.
test.each([0, 64, 128, 129, 255])('an argument checked at %i bytes fills no more', (length) => {
  const scratch = new Uint8Array(Size.scratch);
  const buffer = new SharedArrayBuffer(length, { maxByteLength: 32768 });
  const argument = new Uint8Array(buffer);
  buffer.grow(25000);
  new Core(scratch, () => 0).write(Slot.extra, argument.fill(1), length);
  expect(scratch).toEqual(new Uint8Array(Size.scratch).fill(1, Slot.extra, Slot.extra + length));
});
