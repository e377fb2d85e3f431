// The 392 points of FourQ that the cofactor kills. They form Z/56 × Z/7.

import { bytesToHex } from '@noble/hashes/utils.js';
import { addPoints, encode, isNeutral, multiply, N, pointWithY } from './fourq.js';

const ORDERS = [1, 2, 4, 7, 8, 14, 28, 56];

const orderOf = (point) => ORDERS.find((order) => isNeutral(multiply(BigInt(order), point)));
const nameOf = (point) => bytesToHex(encode(point));

function findSmallOrderPoint(fits) {
  for (let k = 2n; ; k++) {
    const point = pointWithY([k, 1n]);
    const smallPart = point && multiply(N, point);
    if (smallPart && fits(smallPart)) return smallPart;
  }
}

const U = findSmallOrderPoint((point) => orderOf(point) === 56);
const multiplesOfU = Array.from({ length: 56 }, (_, u) => multiply(BigInt(u), U));
const namesOfMultiples = new Set(multiplesOfU.map(nameOf));
const V = multiply(
  8n,
  findSmallOrderPoint((point) => !namesOfMultiples.has(nameOf(point))),
);

/** Each { point, order, u, v } with point = [u]U + [v]V, where U has order 56 and V order 7. */
export const smallOrderPoints = multiplesOfU.flatMap((multiple, u) =>
  Array.from({ length: 7 }, (_, v) => {
    const point = addPoints(multiple, multiply(BigInt(v), V));
    const order = ORDERS.find((n) => (n * u) % 56 === 0 && (n * v) % 7 === 0);
    return { point, order, u, v };
  }),
);

const byName = new Map(smallOrderPoints.map((entry) => [nameOf(entry.point), entry]));

/** The entry of `smallOrderPoints` for this point. */
export const findSmallOrder = (point) => byName.get(nameOf(point));

/** The entry for the sum of [k]entry over the pairs [k, entry], with no curve arithmetic. */
export function combineSmallOrder(terms) {
  let [u, v] = [0, 0];
  for (const [k, entry] of terms) {
    const factor = Number(k % 56n);
    u += factor * entry.u;
    v += factor * entry.v;
  }
  return smallOrderPoints[7 * (u % 56) + (v % 7)];
}
