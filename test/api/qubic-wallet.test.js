// Seeds, messages and transactions. qubic-vectors.test.js has the wallets' own answers.
import { kt128 } from '@noble/hashes/sha3-addons.js';
import { concatBytes } from '@noble/hashes/utils.js';
import * as qubic from 'fast-curves/qubic';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { writeInteger } from '../model/integers.js';
import * as model from '../model/qubic.js';
import vectors from '../vectors/qubic-wallet.json' with { type: 'json' };
import { describeConventions } from './contract/conventions.js';
import {
  expectCurveError,
  expectNoSecret,
  expectSame,
  expectTypeError,
  flipBit,
  noise,
  range,
  unhex,
} from './contract/support.js';

const [{ seed, identity, signatureText }] = vectors.messages;
const [{ id, destination }] = vectors.transactions;
const keys = model.deriveKeys(seed);
const fields = { destination, amount: 1000n, tick: 20_000_000, inputType: 2, input: noise(40) };

/** Signed by the model, whatever the fields. */
function signedByModel({ amount, tick, inputType, input }, size = input.length) {
  const numbers = [
    [amount, 8],
    [tick, 4],
    [inputType, 2],
    [size, 2],
  ];
  const body = concatBytes(
    keys.publicKey,
    qubic.parseIdentity(destination),
    ...numbers.map(([value, length]) => writeInteger(BigInt(value), length)),
    input,
  );
  return concatBytes(body, model.schnorr.sign(model.k12(body, 32), keys.subseed));
}

const transaction = signedByModel(fields);
const signature = model.schnorr.sign(noise(45), keys.subseed);
const subseed = { name: 'keys.subseed', value: keys.subseed, secret: true };
const message = { name: 'message', value: noise(45), wrongLengths: [] };
const bytes = (onWrongLength) => [{ name: 'bytes', value: transaction, onWrongLength }];

describeConventions([
  {
    name: 'signMessage',
    run: (message, subseed) => qubic.signMessage(message, { subseed }),
    args: [{ ...message, wrongLengths: [32] }, subseed],
    expected: signature,
  },
  {
    name: 'verifyMessage',
    run: qubic.verifyMessage,
    args: [
      { name: 'signature', value: signature, onWrongLength: false },
      message,
      { name: 'publicKey', value: keys.publicKey, onWrongLength: false },
    ],
    expected: true,
  },
  {
    name: 'encodeSignature',
    run: qubic.encodeSignature,
    args: [{ name: 'signature', value: unhex(vectors.messages[0].signature) }],
    expected: signatureText,
  },
  {
    name: 'signTransaction',
    run: (subseed) => qubic.signTransaction(fields, { subseed }),
    args: [subseed],
    expected: transaction,
  },
  { name: 'verifyTransaction', run: qubic.verifyTransaction, args: bytes(false), expected: true },
  {
    name: 'parseTransaction',
    run: qubic.parseTransaction,
    args: bytes('INVALID_TRANSACTION'),
    expected: { ...fields, source: identity, signature: transaction.slice(-64) },
  },
  {
    name: 'getTransactionId',
    run: qubic.getTransactionId,
    args: bytes('INVALID_TRANSACTION'),
    expected: model.getIdentity(model.k12(transaction, 32)).toLowerCase(),
  },
  {
    name: 'k12 with a customisation string',
    run: (message, customization) =>
      qubic.k12(message, 40, { customization: customization ?? null }),
    args: [message, { name: 'options.customization', value: noise(9), wrongLengths: [] }],
    expected: kt128(noise(45), { dkLen: 40, personalization: noise(9) }),
  },
]);

describe('generateSeed', () => {
  test('gives seeds that differ and that deriveKeys takes', () => {
    const seeds = range(1, 20).map(() => qubic.generateSeed());
    for (const each of seeds) expect(each).toMatch(/^[a-z]{55}$/);
    expect(new Set(seeds.map((each) => qubic.deriveKeys(each).identity)).size).toBe(20);
  });

  test('gives each letter for equally many values of a random byte', () => {
    const random = vi.spyOn(crypto, 'getRandomValues');
    onTestFinished(() => random.mockRestore());
    const counts = {};
    for (const byte of range(0, 255)) {
      // A byte that is thrown away leaves the seed to the second draw.
      let draws = 0;
      random.mockImplementation((array) => array.fill(draws++ ? 0 : byte));
      const [letter] = qubic.generateSeed();
      if (draws === 1) counts[letter] = (counts[letter] ?? 0) + 1;
    }
    expect(Object.values(counts)).toEqual(Array(26).fill(8));
  });
});

describe.each([
  ['seed', qubic.deriveKeys, seed, 'INVALID_SEED', /is in capitals$/],
  ['identity', qubic.parseIdentity, identity, 'INVALID_IDENTITY', /lower case, like a transaction/],
  ['id', qubic.parseTransactionId, id, 'INVALID_IDENTITY', /capitals, like an identity/],
  ['text', qubic.parseSignature, signatureText, 'INVALID_SIGNATURE', /is in lower case$/],
])('a pasted %s', (argument, read, text, code, otherCase) => {
  const swapCase = (part) => part[part === part.toLowerCase() ? 'toUpperCase' : 'toLowerCase']();

  test.each([' ', '\t ', '\n', '\r\n', '\u00a0', '\ufeff', '\u200b', '\u2028', '\u3000'])(
    'may have %j around it',
    (space) => {
      for (const pasted of [space + text, text + space, space + text + space]) {
        expectSame(read(pasted), read(text));
      }
    },
  );

  test.each([
    [swapCase(text), otherCase],
    [swapCase(text[0]) + text.slice(1), /partly in/],
    [`${text.slice(0, 9)} ${text.slice(9)}`, /a space or a line break inside/],
    [`${text.slice(0, 9)}\n${text.slice(10)}`, /a space or a line break inside/],
    [`"${text}"`, /only the letters .-.$/],
    [` ${text.slice(1)} `, new RegExp(`letters long, got ${text.length - 1}`)],
    [' ', /got 0/],
  ])('is refused with its cause, case %#', (pasted, cause) => {
    expectNoSecret(
      expectCurveError(() => read(pasted), { code, argument, cause }),
      text,
    );
  });

  test('is a string', () => void expectTypeError(() => read([...text]), argument));
});

describe('a message', () => {
  test.each([0, 31, 33, 8192, 8193, 20_000])('of %i bytes is signed as by the model', (length) => {
    const signed = qubic.signMessage(noise(length), keys);
    expectSame(signed, model.schnorr.sign(noise(length), keys.subseed));
    expect(qubic.verifyMessage(signed, noise(length), keys.publicKey)).toBe(true);
    expect(qubic.verifyMessage(signed, noise(length + 1), keys.publicKey)).toBe(false);
  });

  test("cannot be a transfer's digest", () => {
    const digest = qubic.k12(transaction.subarray(0, -64), 32);
    const refusal = { code: 'INVALID_LENGTH', argument: 'message', cause: /transaction's digest/ };
    expectCurveError(() => qubic.signMessage(digest, keys), refusal);
  });

  test('of 32 bytes that another wallet signed verifies', () => {
    const signed = model.schnorr.sign(noise(32), keys.subseed);
    expect(qubic.verifyMessage(signed, noise(32), keys.publicKey)).toBe(true);
  });

  test("has a signature's text refused with another checksum, or a letter after P", () => {
    for (const letter of 'ABQ') {
      const call = () => qubic.parseSignature(signatureText.slice(0, -1) + letter);
      expectCurveError(call, {
        code: 'INVALID_SIGNATURE',
        cause: letter === 'Q' ? /A-P/ : /checksum/,
      });
    }
  });
});

describe('a transaction', () => {
  const sign = (changes) => qubic.signTransaction({ ...fields, ...changes }, keys);

  test.each([
    { amount: 0n, tick: 0, inputType: 0, input: noise(0) },
    { amount: 10n ** 15n, tick: 2 ** 32 - 1, inputType: 2 ** 16 - 1, input: noise(1024) },
  ])('may be at the limits, case %#', (limits) => {
    expectSame(sign(limits), signedByModel(limits));
    expect(qubic.verifyTransaction(sign(limits))).toBe(true);
    expect(qubic.parseTransaction(sign(limits))).toMatchObject(limits);
  });

  test.each([
    ['amount', [-1n, 10n ** 15n + 1n, 2n ** 64n + 1n, 2n ** 2000n]],
    ['tick', [-1, 2 ** 32, 1.5, Number.NaN, Number.POSITIVE_INFINITY]],
    ['inputType', [-1, 2 ** 16, 0.5]],
    ['input', [noise(1025), noise(2 ** 16)]],
    ['source', [destination]],
    ['payload', [noise(8)]],
  ])('is refused with a bad %s', (field, values) => {
    const refusal = { code: 'INVALID_TRANSACTION', argument: `transaction.${field}` };
    for (const value of values) expectCurveError(() => sign({ [field]: value }), refusal);
  });

  test('is refused with a field of another type, or a mistyped destination', () => {
    const wrong = { amount: 1000, tick: '1', inputType: null, input: 'ab', destination: noise(32) };
    for (const [field, value] of Object.entries(wrong)) {
      expectTypeError(() => sign({ [field]: value }), `transaction.${field}`);
    }
    for (const field of ['destination', 'amount', 'tick']) {
      expectTypeError(() => sign({ [field]: undefined }), `transaction.${field}`);
    }
    for (const value of [null, transaction]) {
      expectTypeError(() => qubic.signTransaction(value, keys), 'transaction');
    }
    const refusal = { code: 'INVALID_IDENTITY', argument: 'transaction.destination' };
    expectCurveError(() => sign({ destination: `A${destination.slice(1)}` }), refusal);
  });

  test('takes its source from the subseed, whatever else the keys say', () => {
    expectSame(qubic.signTransaction(fields, { ...keys, publicKey: noise(32) }), transaction);
  });

  test('may be parsed and signed again for a later tick', () => {
    const again = qubic.signTransaction({ ...qubic.parseTransaction(transaction), tick: 7 }, keys);
    expectSame(again, signedByModel({ ...fields, tick: 7 }));
  });

  const outOfLimits = [
    [signedByModel({ ...fields, amount: 10n ** 15n + 1n }), /amount/],
    [signedByModel({ ...fields, amount: 2n ** 64n - 1n }), /amount/],
    [signedByModel({ ...fields, input: noise(1025) }), /144 to 1168 bytes/],
    [signedByModel(fields, 39), /inputSize of 39, but 40/],
    [transaction.subarray(0, 143), /144 to 1168 bytes/],
  ];

  test.each(outOfLimits)('that core refuses cannot be parsed, case %#', (bad, cause) => {
    for (const call of [qubic.parseTransaction, qubic.getTransactionId]) {
      expectCurveError(() => call(bad), { code: 'INVALID_TRANSACTION', argument: 'bytes', cause });
    }
  });

  test('has one verdict alone, in a batch and in a job', async () => {
    const flipped = range(0, transaction.length - 1).map((i) =>
      flipBit(transaction, 8 * i + (i % 8)),
    );
    const bad = [...flipped, ...outOfLimits.map(([each]) => each), noise(0), noise(20_000)];
    const list = bad.flatMap((each, i) => [each, sign({ input: noise(5 * i) })]);
    const verdicts = list.map((_, i) => i % 2 === 1);
    expect(list.map(qubic.verifyTransaction)).toEqual(verdicts);
    expect(qubic.verifyTransactionBatch(list)).toEqual(verdicts);
    const singles = Promise.all(list.map((each) => qubic.verifyTransactionAsync(each)));
    const job = qubic.verifyTransactionBatchAsync(list);
    for (const each of list) each.fill(0);
    expect([await singles, await job]).toEqual([verdicts, verdicts]);
  });

  test('of another type is named by its index', async () => {
    expect(() => qubic.verifyTransactionBatch([transaction, 'ab'])).toThrow('transactions[1] must');
    await expect(qubic.verifyTransactionBatchAsync(transaction)).rejects.toThrow('an array');
    await expect(qubic.verifyTransactionAsync('ab')).rejects.toThrow('bytes must');
  });
});
