// The three modes of RFC 9497, against noble's over the BigInt model, and on bad input.
import * as fourq from 'fast-curves/fourq';
import * as gls254 from 'fast-curves/gls254';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import * as fourqModel from '../model/fourq-schemes.js';
import * as gls254Model from '../model/gls254-schemes.js';
import { mod, readInteger, writeInteger } from '../model/integers.js';
import { modelOprf } from '../model/noble-group.js';
import { describeConventions, expectFresh } from './contract/conventions.js';
import { expectCurveError, expectSame, flipBit, hex, noise, range } from './contract/support.js';

const random = (length) => crypto.getRandomValues(new Uint8Array(length));
const ascii = (text) => Uint8Array.from(text, (letter) => letter.charCodeAt(0));
const INFO = ascii('epoch 7');
const NO_POINT = new Uint8Array(32).fill(0xff);

/** One shape for all modes. `suffix` picks the synchronous calls or their twins. */
function rolesOf(suite, mode, suffix = '', info = INFO) {
  const scheme = mode === 'poprf' ? suite.poprf(info) : suite[mode];
  const call = (name, ...args) => scheme[`${name}Batch${suffix}`](...args);
  const isPlain = mode === 'oprf';
  return {
    scheme,
    blind: (inputs, { publicKey }, ...more) =>
      call('blind', inputs, ...(mode === 'poprf' ? [publicKey] : []), ...more),
    answer: (blinded, { secretKey, publicKey }, ...more) =>
      call('blindEvaluate', secretKey, ...(mode === 'voprf' ? [publicKey] : []), blinded, ...more),
    finish: (items, { publicKey, proof, tweakedKey }, ...more) =>
      call(
        'finalize',
        items,
        ...(isPlain ? [] : mode === 'voprf' ? [publicKey, proof] : [proof, tweakedKey]),
        ...more,
      ),
    evaluate: (inputs, { secretKey }, ...more) => call('evaluate', secretKey, inputs, ...more),
  };
}

/** What a client holds once the server has answered. */
function itemsOf(inputs, blinds, answer, keys) {
  const evaluated = answer.evaluated ?? answer;
  const items = blinds.map((each, i) => ({ ...each, input: inputs[i], evaluated: evaluated[i] }));
  return [items, { ...keys, proof: answer.proof, tweakedKey: blinds[0].tweakedKey }];
}

function exchange(roles, inputs, keys) {
  const blinds = roles.blind(inputs, keys);
  return itemsOf(
    inputs,
    blinds,
    roles.answer(
      blinds.map(({ blinded }) => blinded),
      keys,
    ),
    keys,
  );
}

describe.each([
  ['FourQ', fourq, fourqModel],
  ['GLS254', gls254, gls254Model],
])('%s', (name, curve, model) => {
  const { group } = curve;
  const neutral = group.Point.ZERO.toBytes();
  const plusOrder = (bytes) => writeInteger(readInteger(bytes) + group.order, 32);

  describe.each(['oprf', 'voprf', 'poprf'])('%s', (mode) => {
    const ours = rolesOf(curve, mode);
    const keys = ours.scheme.deriveKeyPair(noise(32), noise(3));
    const inputs = [noise(0), noise(33), noise(5)];
    const [items, evidence] = exchange(ours, inputs, keys);
    const outputs = ours.evaluate(inputs, keys);
    const changed = (field, value) => items.with(2, { ...items[2], [field]: value });

    test("works both ways with noble's, on fresh inputs", () => {
      const suite = modelOprf(`${name}-SHA512`, model.group, group.order);
      const theirs = rolesOf(suite, mode);
      const seed = random(32);
      const keys = ours.scheme.deriveKeyPair(seed, INFO);
      const label = `seed ${hex(seed)}`;
      expectSame(theirs.scheme.deriveKeyPair(seed, INFO), keys, label);
      if (mode === 'oprf') {
        theirs.answer = (list) =>
          list.map((blinded) => suite.oprf.blindEvaluate(keys.secretKey, blinded));
        theirs.finish = (list) =>
          list.map(({ input, blind, evaluated }) => suite.oprf.finalize(input, blind, evaluated));
      }
      theirs.blind = (list) =>
        list.map((input) =>
          theirs.scheme.blind(input, ...(mode === 'poprf' ? [keys.publicKey] : [])),
        );
      const inputs = [random(9), random(200)];
      for (const [client, server] of [
        [ours, theirs],
        [theirs, ours],
      ]) {
        const held = exchange({ blind: client.blind, answer: server.answer }, inputs, keys);
        expectSame(
          client.finish(...held),
          ours.evaluate(inputs, keys),
          `${label}, inputs ${inputs.map(hex)}`,
        );
      }
    });

    test('single calls give what batches do', () => {
      const { scheme } = ours;
      const [, input] = inputs;
      const { secretKey, publicKey } = keys;
      const { blind, blinded, tweakedKey } = scheme.blind(input, publicKey);
      const answer = scheme.blindEvaluate(
        secretKey,
        ...(mode === 'voprf' ? [publicKey] : []),
        blinded,
      );
      const { evaluated = answer, proof } = answer;
      const rest = mode === 'voprf' ? [publicKey, proof] : [proof, tweakedKey];
      const output = scheme.finalize(input, blind, evaluated, blinded, ...rest);
      expectSame([output, scheme.evaluate(secretKey, input)], [outputs[1], outputs[1]]);
      expectFresh([blind, blinded, evaluated, output, ...outputs, ...(proof ? [proof] : [])]);
      const pair = scheme.generateKeyPair();
      expectSame(group.multiplyBase(pair.secretKey), pair.publicKey);
    });

    test('jobs give the same, see their arguments as at the call, and count to the end', async () => {
      const later = rolesOf(curve, mode, 'Async');
      const many = range(0, 299).map((i) => noise(i === 7 ? 65_535 : i % 50, i));
      const counts = [];
      const options = { onProgress: (done, total) => counts.push([done, total]) };
      const wiping = (call, ...args) => {
        const copies = structuredClone(args);
        const promise = call(...copies, options);
        const wipe = (value) =>
          value instanceof Uint8Array ? value.fill(0) : Object.values(value ?? {}).forEach(wipe);
        wipe(copies);
        return promise;
      };
      const blinds = await wiping(later.blind, many, keys);
      const answer = await wiping(
        later.answer,
        blinds.map(({ blinded }) => blinded),
        keys,
      );
      const held = itemsOf(many, blinds, answer, keys);
      const expected = ours.finish(...held);
      expectSame(await wiping(later.finish, ...held), expected);
      expectSame(await wiping(later.evaluate, many, keys), expected);
      expect(counts.filter(([done]) => done === 300)).toEqual(Array(4).fill([300, 300]));
      expect(counts.at(-1)).toEqual([300, 300]);
      const signal = AbortSignal.abort(new Error('stopped'));
      await expect(later.finish(...held, { signal })).rejects.toThrow('stopped');
      const late = new AbortController();
      const onProgress = (done, total) => done === total && late.abort(new Error('too late'));
      await expect(later.blind(inputs, keys, { signal: late.signal, onProgress })).rejects.toThrow(
        'too late',
      );
      await expect(later.blind(many, keys, { rng: 1 })).rejects.toThrow('options.rng');
    });

    describeConventions([
      {
        name: 'evaluate',
        run: ours.scheme.evaluate,
        args: [
          { name: 'secretKey', value: keys.secretKey, secret: true },
          { name: 'input', value: inputs[1], secret: true, wrongLengths: [65_536] },
        ],
        expected: outputs[1],
      },
      {
        name: 'deriveKeyPair',
        run: ours.scheme.deriveKeyPair,
        args: [
          { name: 'seed', value: noise(32), secret: true },
          { name: 'keyInfo', value: noise(3), wrongLengths: [65_536] },
        ],
        expected: keys,
      },
    ]);

    test.each([
      ['blind', new Uint8Array(32), 'INVALID_SCALAR'],
      ['blind', plusOrder(items[2].blind), 'INVALID_SCALAR'],
      ['blind', noise(31), 'INVALID_LENGTH'],
      ['input', noise(65_536), 'INVALID_LENGTH'],
      ...['evaluated', ...(mode === 'oprf' ? [] : ['blinded'])].flatMap((field) => [
        [field, neutral, 'INVALID_POINT'],
        [field, NO_POINT, 'INVALID_POINT'],
        [field, noise(33), 'INVALID_LENGTH'],
      ]),
    ])('a bad %s is named, case %#', async (field, value, code) => {
      const refusal = { code, cause: `items[2].${field} ` };
      const { message } = expectCurveError(
        () => ours.finish(changed(field, value), evidence),
        refusal,
      );
      await expect(
        rolesOf(curve, mode, 'Async').finish(changed(field, value), evidence),
      ).rejects.toThrow(message);
      expect(() => ours.finish(changed(field, 'text'), evidence)).toThrow(TypeError);
    });

    test('a secret key is from 1 to the order less 1', () => {
      for (const secretKey of [new Uint8Array(32), plusOrder(keys.secretKey)]) {
        const refusal = { code: 'INVALID_SECRET_KEY', argument: 'secretKey' };
        expectCurveError(() => ours.answer([items[0].blinded], { ...keys, secretKey }), refusal);
        expectCurveError(() => ours.evaluate([], { secretKey }), refusal);
      }
    });

    const badElements = [
      [neutral, 'INVALID_POINT'],
      [NO_POINT, 'INVALID_POINT'],
      [noise(31), 'INVALID_LENGTH'],
    ];

    if (mode === 'oprf') {
      test('a bad element is null in a batch, and throws alone', () => {
        const list = [...badElements.map(([bytes]) => bytes), items[0].blinded];
        expectSame(ours.answer(list, keys), [null, null, null, items[0].evaluated]);
        for (const [bytes, code] of badElements) {
          expectCurveError(() => ours.scheme.blindEvaluate(keys.secretKey, bytes), {
            code,
            argument: 'blinded',
          });
        }
        expect([ours.blind([], keys), ours.answer([], keys), ours.finish([], keys)]).toEqual([
          [],
          [],
          [],
        ]);
      });
      return;
    }

    test('one bad element refuses the batch, which has 1 to 65,535', () => {
      const { blinded } = items[0];
      for (const [bytes, code] of badElements) {
        expectCurveError(() => ours.answer([blinded, bytes], keys), { code, cause: 'blinded[1] ' });
      }
      for (const count of [0, 65_536]) {
        const refusal = { code: 'INVALID_LENGTH', cause: '1 to 65535 items' };
        expectCurveError(() => ours.answer(Array(count).fill(blinded), keys), refusal);
        expectCurveError(() => ours.finish(Array(count).fill(items[0]), evidence), refusal);
      }
    });

    test('a proof holds for its key, its elements and their order alone', () => {
      const { proof } = evidence;
      const [c, s] = [proof.subarray(0, 32), proof.subarray(32)];
      const other = group.multiplyBase(noise(32));
      const forged = [
        ...[flipBit(proof, 0), flipBit(proof, 300), new Uint8Array(64)].map((proof) => [
          items,
          { proof },
        ]),
        [items, { proof: Uint8Array.of(...plusOrder(c), ...s) }],
        [items, { proof: Uint8Array.of(...c, ...plusOrder(s)) }],
        [items, { publicKey: other, tweakedKey: other }],
        [items.toReversed()],
        [items.slice(1)],
        [changed('evaluated', other)],
        [changed('blinded', other)],
      ];
      for (const [i, [list, changes]] of forged.entries()) {
        expectCurveError(
          () => ours.finish(list, { ...evidence, ...changes }),
          { code: 'INVALID_PROOF' },
          `case ${i}`,
        );
      }
      for (const key of [neutral, NO_POINT]) {
        const call = () => ours.finish(items, { ...evidence, publicKey: key, tweakedKey: key });
        expectCurveError(call, { code: 'INVALID_PUBLIC_KEY' });
      }
    });

    test("a proof's nonce depends on the randomness, and without any on the statement", () => {
      const tweak = mode === 'poprf' ? readInteger(tweakOf(INFO)) : 0n;
      function nonceFor({ blinded }) {
        const { proof } = ours.answer([blinded], keys);
        const [c, s] = [proof.subarray(0, 32), proof.subarray(32)].map((half) => readInteger(half));
        return mod(s + c * (readInteger(keys.secretKey) + tweak), group.order);
      }
      expect(nonceFor(items[0])).not.toBe(nonceFor(items[0]));
      const stuck = vi.spyOn(crypto, 'getRandomValues').mockImplementation((bytes) => bytes);
      onTestFinished(() => stuck.mockRestore());
      expect(nonceFor(items[0])).toBe(nonceFor(items[0]));
      expect(nonceFor(items[0])).not.toBe(nonceFor(items[1]));
    });
  });

  function tweakOf(info) {
    const domain = ascii(`HashToScalar-OPRFV1-\x02-${name}-SHA512`);
    return group.hashToScalar(Uint8Array.of(...ascii('Info'), 0, info.length, ...info), domain);
  }

  test('voprf refuses to prove under a public key that is not its own', () => {
    const { secretKey } = curve.voprf.generateKeyPair();
    const call = () => curve.voprf.blindEvaluate(secretKey, group.generator, group.generator);
    expectCurveError(call, { code: 'INVALID_PUBLIC_KEY', cause: 'not that of secretKey' });
  });

  test('poprf copies its info, and refuses a key that the info cancels', () => {
    const info = INFO.slice();
    const scheme = curve.poprf(info);
    info.fill(0);
    const secretKey = group.negateScalar(tweakOf(INFO));
    expectCurveError(() => scheme.blindEvaluate(secretKey, group.generator), {
      code: 'INVALID_SECRET_KEY',
    });
    expectCurveError(() => scheme.blind(INFO, group.multiplyBase(secretKey)), {
      code: 'INVALID_PUBLIC_KEY',
    });
    expectCurveError(() => curve.poprf(noise(65_536)), {
      code: 'INVALID_LENGTH',
      argument: 'info',
    });
  });
});
