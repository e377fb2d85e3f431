// Failures that no input causes today, but that a change to the core could.
import { expect, test } from 'vitest';
import wasm from '#wasm/b233';
import { Core, command } from '../../../src-ts/backend/core.ts';
import { defineModule } from '../../../src-ts/backend/select.ts';
import { groupDescription } from '../../../src-ts/curves/fourq.ts';
import { Command, Flag, Hash, Op, Size, Status } from '../../../src-ts/generated/abi.ts';
import { method } from '../../../src-ts/methods/method.ts';
import { describeSchnorr } from '../../../src-ts/schemes/edwards-schnorr.ts';
import { hashableGroup } from '../../../src-ts/schemes/group.ts';
import { signatureScheme } from '../../../src-ts/schemes/signatures.ts';
import { noise } from '../../api/contract/support.js';

const REFUSED = 'the core refused a command';

/** A core on which the operation `failing` fails, and any other succeeds. */
function failingAt(failing) {
  const statusOf = (word) => ((word & Command.opMask) === failing ? Status.zeroScalar : Status.ok);
  return (work) => work(new Core(new Uint8Array(Size.scratch), statusOf));
}

test('no signature comes of a first pass that failed', () => {
  const { sign } = signatureScheme(describeSchnorr('fourq', failingAt(Op.signCommit), 0));
  expect(() => sign(noise(9000), noise(32))).toThrow(REFUSED);
});

test.each([
  ['reduceScalar', Op.scalarReduce],
  ['addScalars', Op.scalarAdd],
  ['multiplyScalars', Op.scalarMultiply],
  ['multiplyBase', Op.multiplyBase],
  ['hashToGroup', Op.hashToGroup],
])('%s gives no result if its operation failed', (name, op) => {
  const group = hashableGroup({ ...groupDescription, withCore: failingAt(op) });
  expect(() => group[name](noise(32), noise(32))).toThrow(REFUSED);
});

test('a method of an unknown operation does not pass for constant-time', () => {
  const claims = (op) => method(groupDescription, '', 'variable-base', op).constantTime;
  expect([Op.multiply, Op.verifyVartime, Command.opMask].map(claims)).toEqual([true, false, false]);
});

test("ECDSA takes a digest only at its hash's length", () => {
  const withCore = defineModule({ name: 'b233', wasm });
  const verify = (length) =>
    withCore((core) =>
      core.stream(command(Op.verifyVartime, Flag.digest | Hash.sha1), noise(length), length),
    );
  expect(verify(20)).toBe(Status.badSignature);
  for (const length of [0, 19, 21, 64, 9000]) expect(() => verify(length)).toThrow(REFUSED);
});
