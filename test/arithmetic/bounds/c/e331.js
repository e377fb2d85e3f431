// E331's operations as a whole, over the contracts of its field and of chain_steps.
import { Variant } from '../../../../src-ts/generated/abi.ts';
import { call, takes } from './contracts.js';
import { ACCEPTING } from './operations.js';
import { anyBytes, array, constant, pointerTo, struct } from './types.js';

export function e331(pointerBytes) {
  const slots = array(10, pointerTo(pointerBytes, anyBytes(43)));
  const request = (variant) =>
    struct(slots, constant(4, 0), constant(2, 0), constant(2, variant), constant(pointerBytes, 0));
  const variants = [0, Variant.xy].map(request);
  const twoItems = struct(
    constant(4, 0),
    constant(4, 2),
    array(8, struct(...variants)),
    anyBytes(64),
  );
  return [
    ACCEPTING,
    { ...ACCEPTING, name: 'refuse_zero_key', model: () => 0n },
    ...['exchange_check_key', 'exchange_public_key', 'multiply_by_chain'].map((name) =>
      call(`op_${name}`, takes(variants[0])),
    ),
    ...variants.map((type) => call('op_exchange', takes(type))),
    call('op_exchange_batch', takes(twoItems)),
  ];
}
