// E331, described for the schemes. `fast-curves/e331` and `fast-curves/methods` share it.

import wasm from '#wasm/e331';
import { defineModule, type WithCore } from '../backend/select.js';
import type { ExchangeDescription } from '../schemes/descriptions.js';

export const withCore: WithCore = /* @__PURE__ */ defineModule({ name: 'e331', wasm });

export const LENGTHS = { secretKey: 32, publicKey: 43, sharedSecret: 42 } as const;

export function describeExchange(variant: number): ExchangeDescription {
  return { curve: 'e331', purpose: 'exchange', withCore, variant, lengths: LENGTHS };
}
