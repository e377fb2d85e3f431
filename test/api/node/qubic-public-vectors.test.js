// Transactions of Qubic's own network. They lie beside the checkout, if they are at hand.
import { existsSync, readFileSync } from 'node:fs';
import * as qubic from 'fast-curves/qubic';
import { expect, test } from 'vitest';
import { unhex } from '../contract/support.js';

const PATH = '../shared/vectors/public/qubic-transactions.json';
const url = new URL(`../../../${PATH}`, import.meta.url);

test.skipIf(!existsSync(url))(`the transactions of ${PATH} verify and give their ids`, () => {
  const { transactions } = JSON.parse(readFileSync(url, 'utf8'));
  const all = transactions.map(({ transaction }) => unhex(transaction));
  for (const [i, { from, txId }] of transactions.entries()) {
    expect(qubic.verifyTransaction(all[i])).toBe(true);
    expect(qubic.getTransactionId(all[i])).toBe(txId);
    expect(qubic.parseTransaction(all[i]).source).toBe(from);
  }
  expect(new Set(qubic.verifyTransactionBatch(all))).toEqual(new Set([true]));
});
