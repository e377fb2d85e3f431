import fc from 'fast-check';
import { bytesToHex, CurveError, hexToBytes } from 'fast-curves';
import { describe, expect, test } from 'vitest';
import { describeConventions, expectFresh } from './contract/conventions.js';
import {
  check,
  expectCurveError,
  expectNoSecret,
  expectSame,
  expectTypeError,
  hex,
  messages,
  noise,
  range,
  thrownBy,
} from './contract/support.js';

test('CurveError is an Error with a name and a code, and no TypeError', () => {
  const error = thrownBy(() => hexToBytes('abc'));
  expect(error).toBeInstanceOf(CurveError);
  expect(error).toBeInstanceOf(Error);
  expect(error).not.toBeInstanceOf(TypeError);
  expect(error.code).toBe('INVALID_LENGTH');
  expect(String(error)).toBe(`CurveError: ${error.message}`);
});

describe('hex', () => {
  test('may have white space around it', () => {
    for (const text of ['abcd\n', 'abcd\r\n', '\ufeff abcd\u00a0']) {
      expectSame(hexToBytes(text), Uint8Array.of(0xab, 0xcd));
    }
  });

  function expectRoundTrip(bytes) {
    expect(bytesToHex(bytes)).toBe(hex(bytes));
    expectSame(hexToBytes(hex(bytes)), bytes);
    expectSame(hexToBytes(hex(bytes).toUpperCase()), bytes);
  }

  describeConventions([
    {
      name: 'bytesToHex',
      run: bytesToHex,
      args: [{ name: 'bytes', value: noise(32), secret: true, wrongLengths: [] }],
      expected: hex(noise(32)),
    },
  ]);

  test('is written in lower case and read in either', () => {
    check(fc.property(messages, expectRoundTrip));
    expectRoundTrip(Uint8Array.from(range(0, 255)));
    expectSame(hexToBytes('aBCd'), Uint8Array.of(0xab, 0xcd));
  });

  test('may be empty or long, and keeps leading zeros', () => {
    for (const bytes of [new Uint8Array(0), new Uint8Array(3), noise(300_000)]) {
      expectRoundTrip(bytes);
    }
  });

  test('is read into fresh arrays', () => {
    expectFresh(['', '', '00ff', '00ff'].map((text) => hexToBytes(text)));
  });

  test('of odd length is refused', () => {
    for (const text of ['0', 'abc', hex(noise(32)).slice(1)]) {
      expectCurveError(() => hexToBytes(text), { code: 'INVALID_LENGTH', argument: 'hex' }, text);
    }
  });

  test('with any other character is refused', () => {
    const refusal = { code: 'INVALID_HEX', argument: 'hex' };
    // Past ASCII are characters whose low bits spell a digit, and a full-width zero.
    const strangers = [...range(0, 0x17f), 0xff10]
      .map((code) => String.fromCharCode(code))
      .filter((character) => !'0123456789abcdefABCDEF'.includes(character));
    for (const stranger of strangers) {
      for (const text of [`00${stranger}1`, `0${stranger}00`]) {
        expectCurveError(() => hexToBytes(text), refusal, JSON.stringify(text));
      }
    }
    expectCurveError(() => hexToBytes('0x12'), refusal);
  });

  test('is a string', () => {
    for (const value of [12, 12n, ['12'], Uint8Array.of(0x31, 0x32), {}, null, undefined]) {
      expectTypeError(() => hexToBytes(value), 'hex', typeof value);
    }
  });

  test('may be a secret, so errors do not show it', () => {
    const secret = noise(32);
    for (const text of [`${hex(secret)}0`, `${hex(secret)}0g`]) {
      const error = thrownBy(() => hexToBytes(text));
      expectNoSecret(error, secret);
    }
  });
});
