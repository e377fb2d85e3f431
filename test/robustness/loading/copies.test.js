// An application may have two copies of the package, and engines differ in what they offer.
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { runScript } from './child.js';
import { plantedPackage } from './planted-package.js';

test("instanceof CurveError holds for another copy's errors, and for nothing else", () => {
  const copy = pathToFileURL(`${plantedPackage('copy', [])}/dist/index.js`);
  const script = `
    import * as own from 'fast-curves';
    import * as other from '${copy}';
    class Special extends own.CurveError {}
    const errorOf = ({ hexToBytes }) => {
      try {
        hexToBytes('abc');
      } catch (error) {
        return error;
      }
    };
    const lookAlike = Object.assign(new Error(), { name: 'CurveError', code: 'INVALID_HEX' });
    const values = { own: errorOf(own), other: errorOf(other), special: new Special('INVALID_HEX') };
    Object.assign(values, { lookAlike, spread: { ...values.own }, null: null, text: 'CurveError' });
    const instancesOf = (Class) => Object.keys(values).filter((name) => values[name] instanceof Class);
    const classes = [own.CurveError, other.CurveError, Special];
    console.log(JSON.stringify([new Set(classes).size, ...classes.map(instancesOf)]));`;
  const all = ['own', 'other', 'special'];
  expect(runScript(script)).toEqual([3, all, all, ['special']]);
});

test('an engine without Symbol.dispose gets parties and signers without it', () => {
  const script = `
    import { ecdh, schnorr } from 'fast-curves/fourq';
    const { secretKey } = ecdh.keygen();
    const keys = () => [ecdh.party(secretKey), schnorr.signer(secretKey)].map(Reflect.ownKeys);
    const real = Symbol;
    globalThis.Symbol = {};
    const without = keys();
    globalThis.Symbol = real;
    console.log(JSON.stringify(without));`;
  expect(runScript(script)).toEqual([
    ['publicKey', 'destroy', 'getSharedSecret', 'getSharedSecretAsync'],
    ['publicKey', 'destroy', 'sign', 'signAsync', 'signBatch', 'signBatchAsync'],
  ]);
});
