// Refusals that only the core's status shows, for a single call and for every item of a batch.

import { expect, test } from 'vitest';
import { command } from '../../src-ts/backend/core.ts';
import { withCore } from '../../src-ts/curves/fourq.ts';
import { Op, Slot, Status, Variant } from '../../src-ts/generated/abi.ts';
import { listOf } from '../../src-ts/schemes/batches/batch.ts';
import { runBatch } from '../../src-ts/schemes/batches/run.ts';
import { encode, G, N, pointWithY } from '../model/fourq.js';
import { writeInteger } from '../model/integers.js';
import { noise } from './contract/support.js';

const ITEMS = 5;

/** `slots` has what the call takes. The items share all of it but the point. */
function expectStatus(status, command, slots) {
  const { secret = [], extra = [], point } = slots;
  const shared = Uint8Array.of(...secret, ...extra);
  const sizes = { secret: secret.length, extra: extra.length, point: 32, result: 32 };
  const kind = { withCore, command, ...sizes, weight: 1 };
  const statuses = runBatch({
    kind,
    total: ITEMS,
    pack(to) {
      for (let i = 0; i < ITEMS; i++) to.slots.writeOwn(to.add(0, 0, shared), point);
    },
    results: listOf(kind, ITEMS, (status) => status),
  });

  const single = withCore((core) => {
    for (const [slot, bytes] of Object.entries(slots)) core.writeOwn(Slot[slot], bytes);
    return core.stream(command, new Uint8Array(), 0);
  });
  expect([single, ...statuses]).toEqual(Array(1 + ITEMS).fill(status));
}

// The package throws at the first item, and reads no further.
test('a secret key that the items share is refused for each', () => {
  const withKey = (k) => ({ secret: writeInteger(k, 32), point: encode(G) });
  expectStatus(Status.zeroKey, command(Op.exchange), withKey(0n));
  expectStatus(Status.zeroScalar, command(Op.exchange), withKey(N));
  expectStatus(Status.ok, command(Op.exchange), withKey(N + 1n));
});

// A true signature for one would take a discrete logarithm, so `verify` is false either way.
test("Qubic refuses a contract's address as a key, whatever its sign, and no other point", () => {
  const firstPointFrom = (y) => pointWithY([y, 0n]) ?? firstPointFrom(y + 1n);
  const [address, other] = [2n ** 63n, 2n ** 64n].map((y) => encode(firstPointFrom(y)));
  const extra = noise(64).fill(0, 60);
  const [qubic, schnorrq] = [Variant.qubic, Variant.standard].map((variant) =>
    command(Op.verifyVartime, variant),
  );
  for (const sign of [0, 0x80]) {
    expectStatus(Status.smallOrder, qubic, { point: address.with(31, sign), extra });
    expectStatus(Status.badSignature, qubic, { point: other.with(31, sign), extra });
    expectStatus(Status.badSignature, schnorrq, { point: address.with(31, sign), extra });
  }
});
