import { keys as b233 } from 'fast-curves/b233';
import { describe, expect, test } from 'vitest';
import vectors from '../vectors/key-files.json' with { type: 'json' };
import {
  expectCurveError,
  expectNoSecret,
  expectTypeError,
  flipBit,
  hex,
  range,
  unhex,
} from './contract/support.js';
import {
  concat,
  curves,
  derOf,
  edited,
  encode,
  labelOf,
  pemOf,
  treeOf,
  utf8,
  utf16,
} from './key-file-support.js';

const MIB = 1 << 20;
const BOM = '\ufeff';
const crlf = (pem) => pem.replaceAll('\n', '\r\n');
const asJson = (pem) => JSON.stringify({ key: pem });

const SAVED_FORMS = Object.entries({
  CRLF: crlf,
  CR: (pem) => pem.replaceAll('\n', '\r'),
  'no final line break': (pem) => pem.trimEnd(),
  'a byte order mark': (pem) => BOM + pem,
  'text around it': (pem) => `0 clé – 鍵 🔑\nC:\\users\\new\\\n----------\n${pem}-- \nBye\n`,
  'Bag Attributes': (pem) => `Bag Attributes\n    localKeyID: 01 00\n${pem}`,
  'an unknown block first': (pem) => pemOf('NOTE', utf8('hello')) + pem,
  indentation: (pem) => `key: |\n${pem.replace(/^/gm, '  \t')}`,
  'no-break spaces': (pem) => pem.replace(/^| /gm, '\u00a0'),
  'trailing spaces and blank lines': (pem) => pem.replaceAll('\n', '  \n\n'),
  'lines of 1': (pem) => pemOf(labelOf(pem), derOf(pem), 1),
  'lines of 76': (pem) => pemOf(labelOf(pem), derOf(pem), 76),
  'one line': (pem) => pem.replaceAll('\n', ''),
  'one line with spaces': (pem) => pem.replaceAll('\n', ' '),
  'no padding': (pem) => pem.replaceAll('=', ''),
  '\\n escapes': (pem) => pem.replaceAll('\n', '\\n'),
  'doubled escapes': (pem) => pem.replaceAll('\n', '\\\\n'),
  'a quoted .env value': (pem) => `A=1\nKEY="${pem.replaceAll('\n', '\\r\\n')}"\nB=2\n`,
  'single quotes': (pem) => `'${pem}'`,
  'continued lines': (pem) => pemOf(labelOf(pem), derOf(pem), 1).replaceAll('\n', '\\\n'),
  JSON: asJson,
  'JSON with more escapes': (pem) =>
    asJson(pem).replaceAll('/', '\\/').replaceAll('+', '\\u002B').replaceAll('=', '\\u003d'),
  'two copies': (pem) => pem + pem,
});

const digitsOf = (pem) => pem.replace(/-----.*-----\n/g, '');
const oneLine = (pem) => digitsOf(pem).replaceAll('\n', '');

const BARE_FORMS = Object.entries({
  base64: oneLine,
  'lines of base64': (pem) => crlf(digitsOf(pem)),
  base64url: (pem) => oneLine(pem).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', ''),
  'a JSON string': (pem) => JSON.stringify(oneLine(pem)).replaceAll('/', '\\/'),
});

const ENCODINGS = Object.entries({
  string: (text) => text,
  'UTF-8': utf8,
  'UTF-16LE': (text) => utf16(text, true),
  'UTF-16BE': (text) => utf16(text, false),
  'UTF-16LE with a mark': (text) => utf16(BOM + text, true),
  'UTF-16BE with a mark': (text) => utf16(BOM + text, false),
  'UTF-16 read as UTF-8': (text) => new TextDecoder().decode(utf16(BOM + text, true)),
});

describe.each(curves)('%s', (name, { keys, ecdh }, files) => {
  const { importSecretKey, importPublicKey, exportSecretKey, exportPublicKey } = keys;
  const { pkcs8, sec1, sec1NoPublic, sec1Explicit } = files.secret;
  const { spki } = files.public;
  const secretKey = unhex(files.secretKey);
  const width = secretKey.length;
  const otherPoint = treeOf(files.other.public)[2][1];
  const order = treeOf(files.explicitParameters)[5][1];

  const expectSecret = (file, label) =>
    expect(hex(importSecretKey(file)), label).toBe(files.secretKey);
  const expectPublic = (file, label) =>
    expect(hex(importPublicKey(file)), label).toBe(files.publicKey);
  function expectRefusal(call, file, cause) {
    const error = expectCurveError(() => call(file), {
      code: 'INVALID_KEY_FILE',
      argument: 'file',
      cause,
    });
    expectNoSecret(error, secretKey);
  }
  const refuseSecret = (file, cause) => expectRefusal(importSecretKey, file, cause);
  const refusePublic = (file, cause) => expectRefusal(importPublicKey, file, cause);
  const withScalar = (scalar) => edited(sec1NoPublic, (key) => key.splice(2, 1, [4, scalar]));
  const withPoint = (point) => edited(spki, (key) => key.splice(2, 1, [3, '00', point]));
  const asV2 = (...fields) => encode([...treeOf(pkcs8).with(1, [2, '01']), ...fields]);

  describe('export', () => {
    test("gives OpenSSL's bytes", () => {
      for (const format of [undefined, 'pem']) {
        expect(exportSecretKey(secretKey, format)).toBe(pkcs8);
      }
      expect(exportSecretKey(secretKey, 'der')).toEqual(derOf(pkcs8));
      for (const point of [files.publicKey, files.uncompressed].map(unhex)) {
        expect(exportPublicKey(point)).toBe(spki);
        expect(exportPublicKey(point, 'der')).toEqual(derOf(spki));
      }
      expect(hex(secretKey)).toBe(files.secretKey);
    });

    test('pads a short secret key', () => {
      expect(exportSecretKey(secretKey.subarray(1))).toBe(pkcs8);
    });

    test('refuses bad keys and formats', () => {
      for (const key of [new Uint8Array(width), order]) {
        expectCurveError(() => exportSecretKey(key), {
          code: 'INVALID_SECRET_KEY',
          argument: 'secretKey',
        });
      }
      expectCurveError(() => exportPublicKey(flipBit(unhex(files.uncompressed), 80)), {
        code: 'INVALID_PUBLIC_KEY',
        argument: 'publicKey',
      });
      expectTypeError(() => exportSecretKey(files.secretKey), 'secretKey');
      expectTypeError(() => exportPublicKey(files.publicKey), 'publicKey');
      for (const format of ['PEM', 'jwk', '', null, 1, { format: 'der' }]) {
        const refusal = { code: 'INVALID_OPTION', argument: 'format' };
        expectCurveError(() => exportSecretKey(secretKey, format), refusal);
        expectCurveError(() => exportPublicKey(unhex(files.publicKey), format), refusal);
      }
    });
  });

  describe('import', () => {
    test.each(Object.entries(files.secret))('secret key: %s', (_, pem) => {
      expectSecret(pem);
      expectSecret(derOf(pem));
    });

    test.each(Object.entries(files.public))('public key: %s', (_, pem) => {
      expectPublic(pem);
      expectPublic(derOf(pem));
    });

    test.each(SAVED_FORMS)('saved with %s', (_, save) => {
      for (const [encoding, write] of ENCODINGS) {
        for (const pem of [pkcs8, sec1Explicit]) expectSecret(write(save(pem)), encoding);
        expectPublic(write(save(spki)), encoding);
        refuseSecret(write(save(files.encrypted.pkcs8)), /encrypted/);
      }
    });

    test('among other blocks', () => {
      expectSecret(files.withParameters);
      expectSecret(files.withText);
      const bundle = files.certificate + files.explicitParameters + sec1 + pkcs8 + spki;
      expectSecret(bundle);
      expectPublic(bundle);
      expectSecret(files.other.public + pkcs8);
      expectPublic(files.encrypted.legacy + spki);
    });

    test.each(BARE_FORMS)('DER in %s', (_, save) => {
      for (const [encoding, write] of ENCODINGS) {
        for (const pem of Object.values(files.secret)) expectSecret(write(save(pem)), encoding);
        for (const pem of [spki, files.certificate]) expectPublic(write(save(pem)), encoding);
      }
      refuseSecret(save(files.encrypted.pkcs8), /encrypted/);
      refuseSecret(save(pemOf('KEY', derOf(pkcs8).subarray(0, -6))), /truncated/);
    });

    test.each(['certificate', 'version1Certificate', 'trustedCertificate', 'request'])(
      'the key in a %s',
      (kind) => {
        for (const file of [files[kind], derOf(files[kind])]) expectPublic(file);
        expectPublic(files[kind].replaceAll('CERTIFICATE REQUEST', 'NEW CERTIFICATE REQUEST'));
      },
    );

    test("a chain's first key, unless a key stands by itself", () => {
      const { certificate: other } = files.other;
      for (const file of [files.certificate + other, other + spki, spki + other])
        expectPublic(file);
      expectPublic(files.other.secret + files.certificate);
      expectSecret(other + pkcs8);
      refusePublic(
        edited(files.certificate, (whole) => whole[1].splice(7, 1)),
        /certificate/,
      );
    });

    test('DER after its parameters, or before a line break', () => {
      for (const pem of [files.parameters, files.explicitParameters]) {
        expectSecret(concat(derOf(pem), derOf(sec1)));
      }
      for (const end of ['\n', '\r\n']) expectPublic(concat(derOf(spki), utf8(end)));
    });

    test("under the other container's label", () => {
      expectSecret(pemOf('PRIVATE KEY', derOf(sec1)));
      expectSecret(pemOf('EC PRIVATE KEY', derOf(pkcs8)));
    });

    test('PKCS#8 with attributes, v2, and a curve in both layers', () => {
      const keyUsage = [0xa0, [0x30, [6, '551d0f'], [0x31, [3, '0780']]]];
      expectSecret(edited(pkcs8, (key) => key.push(keyUsage)));
      expectSecret(asV2());
      expectSecret(asV2(keyUsage, [0x81, '00', files.publicKey]));
      expectSecret(edited(pkcs8, (key) => key.splice(3, 1, [4, derOf(sec1)])));
    });

    test('a scalar with fewer or more leading zeros', () => {
      expectSecret(withScalar(secretKey.subarray(1)));
      expectSecret(withScalar(concat([0], secretKey)));
      expect(hex(importSecretKey(withScalar('07')))).toBe('07'.padStart(2 * width, '0'));
    });

    test('explicit parameters with short coefficients, no seed and no cofactor', () => {
      expectSecret(
        edited(sec1Explicit, (key) => {
          const domain = key[3][1];
          domain[3] = [0x30, [4, '01'], [4, domain[3][2][1].subarray(1)]];
          domain.pop();
        }),
      );
    });

    test('reads a subarray, leaves it unchanged and returns a fresh array', () => {
      for (const file of [derOf(pkcs8), utf8(pkcs8)]) {
        const padded = concat([1, 2, 3], file, [4]);
        const key = importSecretKey(padded.subarray(3, -1));
        expect(key).toEqual(secretKey);
        expect(key.buffer.byteLength).toBe(width);
        expect(padded).toEqual(concat([1, 2, 3], file, [4]));
        expect(hex(ecdh.getPublicKey(key))).toBe(files.publicKey);
      }
    });
  });

  describe('refusals', () => {
    test('a wrong type', () => {
      for (const file of [undefined, null, 1, [48], {}, new ArrayBuffer(8), new Uint16Array(8)]) {
        expectTypeError(() => importSecretKey(file), 'file');
        expectTypeError(() => importPublicKey(file), 'file');
      }
    });

    test('a format that has no binary curves, or that is none of ours', () => {
      const jwk = { crv: 'P-256', kty: 'EC', x: 'AQ', y: 'Ag' };
      for (const [text, cause] of [
        [JSON.stringify(jwk), /JWK/],
        [JSON.stringify({ keys: [jwk] }, null, 2), /JWK/],
        ['ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIA ann@example.com\n', /OpenSSH/],
        ['ecdsa-sha2-nistp256 AAAAE2VjZHNhLXNoYTItbmlzdHAyNTY=\n', /OpenSSH/],
        ['---- BEGIN SSH2 PUBLIC KEY ----\nAAAA\n---- END SSH2 PUBLIC KEY ----\n', /OpenSSH/],
        ['PuTTY-User-Key-File-3: ssh-rsa\n', /PuTTY/],
      ]) {
        for (const file of [text, utf8(text)]) refusePublic(file, cause);
      }
      for (const mark of ['feedfeed', 'cececece']) {
        refuseSecret(unhex(`${mark}0000000200000001`), /Java keystore/);
      }
      expect(() => importPublicKey(jwk)).toThrow('file is a JWK');
      expect(() => importPublicKey(derOf(spki).buffer)).toThrow('got ArrayBuffer; wrap it');
    });

    test('an encrypted key', () => {
      const { pkcs8: modern, legacy } = files.encrypted;
      const escaped = legacy.replaceAll('\n', '\\n');
      for (const file of [modern, derOf(modern), legacy, crlf(legacy), escaped]) {
        refuseSecret(file, /is encrypted/);
      }
      refuseSecret(unhex(files.pkcs12), /PKCS#12/);
    });

    const sibling = name === 'B-233' ? 'B-409' : 'B-233';
    const { secret, public: shared } = vectors[sibling];
    test.each([
      [sibling, { secret: [secret.pkcs8, secret.sec1], public: [shared.spki] }],
      ...Object.entries(vectors.foreign),
    ])('a key of %s', (other, foreign) => {
      const cause = new RegExp(`another (curve|algorithm) \\(${other}\\)`);
      for (const pem of foreign.secret) {
        refuseSecret(pem, cause);
        refuseSecret(derOf(pem), cause);
      }
      for (const pem of foreign.public) refusePublic(pem, cause);
    });

    test('another curve in explicit parameters or in the inner layer, or none', () => {
      for (const pem of [secret.sec1Explicit, ...Object.values(vectors.foreignExplicit)]) {
        refuseSecret(pem, /another curve/);
      }
      refuseSecret(
        edited(pkcs8, (key) => key.splice(3, 1, [4, derOf(secret.sec1)])),
        /another curve/,
      );
      refuseSecret(
        edited(sec1, (key) => key.splice(3, 1)),
        /which curve/,
      );
      refusePublic(
        edited(spki, (key) => key[1].splice(2, 1, [5])),
        /which curve/,
      );
    });

    test('a change to any byte of explicit parameters', () => {
      const der = derOf(files.public.explicit);
      const parameters = derOf(files.explicitParameters);
      const start = hex(der).indexOf(hex(parameters)) / 2;
      for (const i of range(start, start + parameters.length - 1)) {
        refusePublic(flipBit(der, 8 * i + (i % 8)));
      }
    });

    test('the other kind of key, or no key', () => {
      for (const read of [(pem) => pem, derOf]) {
        refuseSecret(read(spki), /a public key, not a secret/);
        for (const pem of [pkcs8, sec1]) refusePublic(read(pem), /a secret key, not a public/);
        refuseSecret(read(files.certificate), /certificate/);
        refuseSecret(read(files.parameters), /parameters but no key/);
      }
      refuseSecret(pemOf('PRIVATE KEY', derOf(spki)), /a public key, not a secret/);
      for (const file of ['', ' \n', new Uint8Array(0)]) refuseSecret(file, /empty/);
      refuseSecret('keys/secret.pem', /not its path/);
      refuseSecret(files.secretKey, /no PEM BEGIN line/);
      refuseSecret(new TextDecoder().decode(derOf(pkcs8)), /DER as bytes/);
    });

    test('a file that is cut anywhere', () => {
      for (const file of [pkcs8.trimEnd(), derOf(pkcs8)]) {
        for (const length of range(1, file.length - 1)) {
          refuseSecret(file.slice(0, length), /truncated/);
        }
      }
      for (const line of [0, 2]) {
        refuseSecret(pkcs8.split('\n').toSpliced(line, 1).join('\n'), /truncated/);
      }
    });

    test('an END line with another label', () => {
      refuseSecret(pkcs8.replace('END PRIVATE', 'END EC PRIVATE'), /END line that matches/);
      refusePublic(spki.replace('END PUBLIC KEY', 'END CERTIFICATE'), /END line that matches/);
    });

    test('damaged base64 or DER', () => {
      refuseSecret(pkcs8.replace('\nM', '\n*'), /base64/);
      refuseSecret(pemOf('PRIVATE KEY', concat(derOf(pkcs8), [5, 0])), /other data/);
      refuseSecret(
        edited(sec1, (key) => key.push([5])),
        /unexpected/,
      );
      refuseSecret(
        edited(sec1, (key) => key.splice(1, 1, [2, '02'])),
        /version/,
      );
      refuseSecret(
        edited(pkcs8, (key) => key.splice(1, 1, [2, '02'])),
        /version/,
      );
      const content = derOf(spki).subarray(2);
      refusePublic(concat([0x30, 0x81, content.length], content), /padded/);
      refusePublic(concat([0x30, 0x80], content, [0, 0]), /indefinite/);
      refusePublic(
        edited(spki, (key) => key[2][1].fill(1, 0, 1)),
        /whole bytes/,
      );
    });

    test('a public part that does not match', () => {
      const negated = flipBit(unhex(files.publicKey), 0);
      for (const bits of [otherPoint, concat([0], negated), '0000', '00']) {
        refuseSecret(
          edited(sec1, (key) => key.splice(4, 1, [0xa1, [3, bits]])),
          /not match/,
        );
        refuseSecret(asV2([0x81, bits]), /not match/);
      }
    });

    test('an invalid value', () => {
      for (const scalar of ['', '00', order, 'ff'.repeat(width), concat([1], secretKey)]) {
        refuseSecret(withScalar(scalar), /invalid secret key/);
      }
      // At x = 0, 1 and 2 lie a point of order 2, no point, and one outside the subgroup.
      const small = [0, 1, 2].map((x) => `02${String(x).padStart(2 * width, '0')}`);
      const offCurve = flipBit(unhex(files.uncompressed), 80);
      for (const point of ['', '00', '00'.repeat(width + 1), offCurve, ...small]) {
        refusePublic(withPoint(point), /invalid public key/);
      }
    });

    test('several different keys', () => {
      for (const other of [files.other.secret, secret.pkcs8, files.encrypted.pkcs8]) {
        refuseSecret(pkcs8 + other, /ambiguous/);
        refuseSecret(other + pkcs8, /ambiguous/);
      }
      refuseSecret(concat(derOf(pkcs8), derOf(files.other.secret)), /ambiguous/);
      refusePublic(spki + files.other.public, /ambiguous/);
    });

    test('more than 1 MiB', () => {
      expectSecret(pkcs8.padEnd(MIB));
      refuseSecret(pkcs8.padEnd(MIB + 1), /1 MiB/);
      refusePublic(new Uint8Array(MIB + 1), /1 MiB/);
    });

    test('deep nesting and long lists', () => {
      const nested = range(1, 200).reduce((inner) => encode([0x30, inner]), '0500');
      refuseSecret(
        edited(pkcs8, (key) => key.push([0xa0, nested])),
        /nested/,
      );
      refuseSecret(pemOf('PRIVATE KEY', nested), /nested/);
      refuseSecret(
        edited(pkcs8, (key) => key.push([0xa0, '0500'.repeat(5000)])),
        /elements/,
      );
    });

    // A reader that is quadratic in one of these would outlast the test's time limit.
    test.each(['-', '\\', '\\u', ' ', '=', '-----BEGIN ', '-----BEGIN PRIVATE KEY-----'])(
      '1 MiB of "%s"',
      (piece) => {
        const filling = ''.padEnd(MIB - 100, piece);
        refuseSecret(`-----BEGIN PRIVATE KEY-----${filling}x-----END PRIVATE KEY-----`);
      },
    );
  });
});

test('a key on wtls11 is one on B-233', () => {
  const { secretKey, publicKey, ...files } = vectors.wtls11;
  for (const file of files.secret) expect(hex(b233.importSecretKey(file))).toBe(secretKey);
  expect(hex(b233.importPublicKey(files.public))).toBe(publicKey);
  expect(() => curves[1][1].keys.importPublicKey(files.public)).toThrow('another curve (B-233)');
});

test('a key as Java prints it', () => {
  const text =
    'MFIwEAYHKoZIzj0CAQYFK4EEABsDPgAEAYqdgOq0g0AN9HXp4uRk374zd0xH+LZD9Fwe7yFbAAOo2UMM9MG7uGS0ut0RvwdOzhd+kO1ScqYmo1cd';
  expect(hex(b233.importPublicKey(text))).toBe(
    '02018a9d80eab483400df475e9e2e464dfbe33774c47f8b643f45c1eef215b',
  );
});
