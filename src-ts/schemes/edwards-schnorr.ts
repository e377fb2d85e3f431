import type { WithCore } from '../backend/select.js';
import type { SignatureDescription } from './descriptions.js';
import { frameBare } from './signatures.js';

/** The signatures of native/protocol/edwards_schnorr.h, which FourQ, Qubic and Ted127 share. */
export function describeSchnorr(
  curve: string,
  withCore: WithCore,
  variant: number,
): SignatureDescription {
  return {
    curve,
    purpose: 'signature',
    withCore,
    variant,
    lengths: { secretKey: 32, publicKey: 32, signature: 64 },
    expandedKeyLength: 96,
    frameSigning: frameBare,
    frameVerifying: frameBare,
  };
}
