// Signatures under keys A = [s]G + T, where T has small order.
//
// With R = [r]G + T and S = r − s·h, a signature holds exactly when the verifier's "[h]T" is T.
// That depends on h alone, so trying one message after another soon finds either verdict.

import { concatBytes } from '@noble/hashes/utils.js';
import { addPoints, encode, G, multiplyBase, N, negate } from './fourq.js';
import { decompose, images } from './fourq-endomorphisms.js';
import { combineSmallOrder, findSmallOrder } from './fourq-small-order.js';
import { mod, writeInteger } from './integers.js';

const NONCE = N / 3n;
const NONCE_POINT = multiplyBase(NONCE);
const IMAGES_OF_G = images(G);

/** The images of T, by way of G + T because the formulas fail on the points of order 8. */
function smallImages(T) {
  return images(addPoints(G, T.point)).map((image, i) =>
    findSmallOrder(addPoints(image, negate(IMAGES_OF_G[i]))),
  );
}

/**
 * A { signature, message, publicKey } with a 32-byte message, under the key [s]G + T. `wanted`
 * says whether FourQlib's equation is to hold, and may say so of the true equation too.
 */
export function craftSignature(scheme, s, T, wanted) {
  const publicKey = encode(addPoints(multiplyBase(s), T.point));
  const R = encode(addPoints(NONCE_POINT, T.point));
  const imagesOfT = smallImages(T);
  const message = new Uint8Array(32);
  const counter = new DataView(message.buffer);

  for (let attempt = 0; attempt < 100_000; attempt++) {
    counter.setUint32(0, attempt);
    const h = scheme.challenge(R, publicKey, message);
    const trueEquation = combineSmallOrder([[h, T]]) === T;
    if (trueEquation !== (wanted.trueEquation ?? trueEquation)) continue;
    const fourqlib = combineSmallOrder(decompose(h).map((a, i) => [a, imagesOfT[i]])) === T;
    if (fourqlib !== wanted.fourqlib) continue;
    const signature = concatBytes(R, writeInteger(mod(NONCE - s * h, N), 32));
    return { signature, message, publicKey };
  }
  throw new Error(`no message gives ${JSON.stringify(wanted)} for a part of order ${T.order}`);
}

/** A signature that FourQlib accepts under the small-order key T, made with no secret. */
export function forgeSignature(scheme, T) {
  if (T.order !== 8) return craftSignature(scheme, 0n, T, { fourqlib: true });
  // FourQlib's sum collapses to (0 : 0 : 0), which it writes as zeros.
  return { signature: new Uint8Array(64), message: new Uint8Array(32), publicKey: encode(T.point) };
}
