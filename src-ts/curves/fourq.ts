// FourQ, described for the schemes. `fast-curves/fourq` and `fast-curves/qubic` share it.

import wasm from '#wasm/fourq';
import { defineModule, type WithCore } from '../backend/select.js';
import { Variant } from '../generated/abi.js';
import type { ExchangeDescription, GroupDescription } from '../schemes/descriptions.js';

export const withCore: WithCore = /* @__PURE__ */ defineModule({ name: 'fourq', wasm });

export function describeExchange(variant: number, publicKey = 32): ExchangeDescription {
  return {
    curve: 'fourq',
    purpose: 'exchange',
    withCore,
    variant,
    lengths: { secretKey: 32, publicKey, sharedSecret: 32 },
  };
}

export function describeKx(): ExchangeDescription {
  return { ...describeExchange(Variant.kx), expandedKeyLength: 64 };
}

export const groupDescription: GroupDescription = {
  withCore,
  lengths: { scalar: 32, point: 32 },
  order: 0x29cbc14e5e0a72f05397829cbc14e5dfbd004dfe0f79992fb2540ec7768ce7n,
  neutral: 1,
  generatorHex: '87b2cb2b46a224b95a7820a19bee3f0e5c8b4c8444c3a74942020e63f84a1c6e',
};
