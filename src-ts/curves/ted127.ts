// Ted127, described for the schemes.

import wasm from '#wasm/ted127';
import { defineModule } from '../backend/select.js';
import type { ExchangeDescription, GroupDescription } from '../schemes/descriptions.js';
import { describeSchnorr } from '../schemes/edwards-schnorr.js';

const withCore = /* @__PURE__ */ defineModule({ name: 'ted127', wasm });

export const exchangeDescription: ExchangeDescription = {
  curve: 'ted127',
  purpose: 'exchange',
  withCore,
  variant: 0,
  lengths: { secretKey: 32, publicKey: 32, sharedSecret: 32 },
};

export const signatureDescription = /* @__PURE__ */ describeSchnorr('ted127', withCore, 0);

export const groupDescription: GroupDescription = {
  withCore,
  lengths: { scalar: 32, point: 32 },
  order: 0x7fffffffffffffffffffffffffffd124e0629e4044517f0bbab79501be55759n,
  neutral: 1,
  generatorHex: '6c47bebc46830cd1024b5820eef80e6e4c7fdef9df0c71d3d691cf3dd5749435',
};
