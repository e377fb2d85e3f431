// The sources of secrets whose traces are compared. See seededSecrets.
import { seededSecrets } from '../contract/secret-calls.js';
import { range } from '../contract/support.js';
import { N as FOURQ } from '../model/fourq.js';
import { ORDER as GLS254 } from '../model/gls254.js';
import { writeInteger } from '../model/integers.js';
import { CURVES } from '../model/nist.js';
import { N as TED127 } from '../model/ted127.js';

const ORDERS = {
  fourq: [FOURQ, 'little'],
  ted127: [TED127, 'little'],
  gls254: [GLS254, 'little'],
  b233: [CURVES.b233.order, 'big'],
  b409: [CURVES.b409.order, 'big'],
};

/** Bytes are all `fill`, and scalars and keys are `near` 1 or 2. E331's keys are not scalars. */
function extremeSecrets(fill, near) {
  const bytes = (length) => new Uint8Array(length).fill(fill);
  function scalar(length, label, curve) {
    if (!(curve in ORDERS)) return bytes(length).with(0, fill ^ (label % 2));
    const [order, byteOrder] = ORDERS[curve];
    return writeInteger(near(BigInt(1 + (label % 2)), order), length, byteOrder);
  }
  return { bytes, scalar, key: scalar };
}

/** The first few are those that every comparison takes. */
export const sourcesOfSecrets = (count) => [
  seededSecrets(1),
  extremeSecrets(0x00, (small) => small),
  extremeSecrets(0xff, (small, order) => order - small),
  ...range(2, count - 2).map(seededSecrets),
];
