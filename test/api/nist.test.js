// B-233 and B-409 against the interfaces that all curves share, and then their own rules. These are
// in one file so that the model builds its tables once.

import { describe, expect, test } from 'vitest';
import { describeGroup } from './contract/group.js';
import { describeKeyExchange } from './contract/key-exchange.js';
import { describeSignatureScheme } from './contract/signatures.js';
import { NIST_CURVES } from './nist-descriptions.js';
import { declareEcdsaTests } from './nist-ecdsa.js';
import { declareFormTests } from './nist-forms.js';
import { declareKeyTests } from './nist-keys.js';

describe.each(NIST_CURVES)('$id', (subject) => {
  const { ecdh, ecdsa, group } = subject;

  describe('ecdh', () => describeKeyExchange(ecdh, subject.ecdhDescription));
  describe('ecdsa', () => describeSignatureScheme(ecdsa, subject.ecdsaDescription));
  describe('group', () => describeGroup(group, subject.groupDescription));

  test('the group has no hashToGroup', () => {
    expect(group.hashToGroup).toBeUndefined();
  });

  declareKeyTests(subject);
  declareEcdsaTests(subject);
  declareFormTests(subject);
});
