// The `keys` object of a binary curve.
import { type Core, temporary } from '../backend/core.js';
import type { WithCore } from '../backend/select.js';
import { secretBytes } from '../backend/slots.js';
import { equalBytes } from '../compare.js';
import { CurveError, messageOf } from '../errors.js';
import type { Bytes, KeyPair } from '../types.js';
import { pkcs8Node, readSecretKey, readSpki, writeSpki } from './containers.js';
import { findKeys, type KeyKind } from './contents.js';
import { type DerElement, encodeDer } from './der.js';
import type { BinaryCurveParameters } from './parameters.js';
import { encodePem } from './pem.js';
import { badFile } from './refusals.js';

/** Keys in the files of OpenSSL and node:crypto. A refused file is `INVALID_KEY_FILE`. */
export interface KeyFiles {
  /**
   * Reads an unencrypted PKCS#8 or SEC1 key: as PEM, as DER, or as DER in base64. A public
   * part in the key must match. Returns the key at full width.
   */
  importSecretKey(file: string | Uint8Array): Bytes;
  /**
   * Reads an SPKI key in the same forms, or else the key of the first certificate or request, of
   * which **nothing else is checked**. Returns the key compressed, once it is known to lie in the
   * group of prime order.
   */
  importPublicKey(file: string | Uint8Array): Bytes;
  /** Writes unencrypted PKCS#8 as PEM. A string cannot be wiped: use `'der'` where that matters. */
  exportSecretKey(secretKey: Uint8Array, format?: 'pem'): string;
  /** Writes unencrypted PKCS#8 as DER. */
  exportSecretKey(secretKey: Uint8Array, format: 'der'): Bytes;
  /** Writes unencrypted PKCS#8, as PEM by default. */
  exportSecretKey(secretKey: Uint8Array, format?: 'pem' | 'der'): string | Bytes;
  /** Writes SPKI as PEM. The key may be in any SEC1 form, and is written uncompressed. */
  exportPublicKey(publicKey: Uint8Array, format?: 'pem'): string;
  /** Writes SPKI as DER. The key may be in any SEC1 form, and is written uncompressed. */
  exportPublicKey(publicKey: Uint8Array, format: 'der'): Bytes;
  /** Writes SPKI, as PEM by default. */
  exportPublicKey(publicKey: Uint8Array, format?: 'pem' | 'der'): string | Bytes;
}

/** What key files need from a curve. */
export interface KeyFileCurve {
  readonly parameters: BinaryCurveParameters;
  readonly withCore: WithCore;
  /**
   * The secret key at full width, as a `temporary`, and its public key. Throws TypeError
   * or CurveError naming `secretKey`.
   */
  keyPair(core: Core, secretKey: Uint8Array, compressed: boolean): KeyPair;
  /** Validates a SEC1 key of any form. Throws TypeError or CurveError naming `publicKey`. */
  convertPublicKey(core: Core, publicKey: Uint8Array, compressed: boolean): Bytes;
}

const INVALID_SECRET = 'holds an invalid secret key: it must be from 1 to the order less 1';
const INVALID_PUBLIC = 'holds an invalid public key: it is not a point of prime order on the curve';
const MISMATCH = 'holds a public part that does not match its secret key';

/** Turns the curve's refusal of a value into a refusal of the file that it came from. */
function blamingFile<T>(cause: string, call: () => T): T {
  try {
    return call();
  } catch (error) {
    throw error instanceof CurveError && error.code.startsWith('INVALID_') ? badFile(cause) : error;
  }
}

/** Old OpenSSL dropped leading zeros, and other writers add one as a sign. */
function toWidth(scalar: Uint8Array, width: number): Bytes {
  const excess = Math.max(0, scalar.length - width);
  if (scalar.subarray(0, excess).some((byte) => byte !== 0)) throw badFile(INVALID_SECRET);
  const fitted = temporary(width);
  fitted.set(scalar.subarray(excess), width - (scalar.length - excess));
  return fitted;
}

/** What `read` makes of the file's key. The key may be repeated; differing keys are refused. */
function soleKey(
  file: string | Uint8Array,
  kind: KeyKind,
  read: (element: DerElement) => Bytes,
): Bytes {
  const found = findKeys(file, kind);
  const ambiguous = `is ambiguous: it holds several ${kind} keys`;
  const keys = found.map((decode) => {
    try {
      return read(decode());
    } catch (error) {
      const isRefusal = error instanceof CurveError && error.code === 'INVALID_KEY_FILE';
      if (found.length === 1 || !isRefusal) throw error;
      throw badFile(`${ambiguous}, and for one of them, the ${messageOf(error)}`);
    }
  });
  const first = keys[0] as Bytes;
  if (!keys.every((key) => equalBytes(key, first))) throw badFile(`${ambiguous} that differ`);
  return first;
}

function wantsDer(format: unknown): boolean {
  if (format === undefined || format === 'pem' || format === 'der') return format === 'der';
  throw new CurveError('INVALID_OPTION', "format must be 'pem' or 'der'");
}

export function keyFiles(curve: KeyFileCurve): KeyFiles {
  const { parameters, withCore } = curve;

  function importSecretKey(file: string | Uint8Array): Bytes {
    return withCore((core) => {
      const claimed: Uint8Array[] = [];
      const secretKey = soleKey(file, 'secret', (element) => {
        const { scalar, points } = readSecretKey(element, parameters);
        claimed.push(...points);
        return toWidth(scalar, parameters.bytes);
      });
      // This also checks the key's range, so it runs even if the file has no public part.
      const { publicKey } = blamingFile(INVALID_SECRET, () => curve.keyPair(core, secretKey, true));
      for (const point of claimed) {
        const compressed = blamingFile(MISMATCH, () => curve.convertPublicKey(core, point, true));
        if (!equalBytes(compressed, publicKey)) throw badFile(MISMATCH);
      }
      const result = secretBytes(secretKey.length);
      result.set(secretKey);
      return result;
    });
  }

  function importPublicKey(file: string | Uint8Array): Bytes {
    return withCore((core) =>
      soleKey(file, 'public', (element) => {
        const point = readSpki(element, parameters);
        return blamingFile(INVALID_PUBLIC, () => curve.convertPublicKey(core, point, true));
      }),
    );
  }

  function exportSecretKey(secretKey: Uint8Array, format?: 'pem'): string;
  function exportSecretKey(secretKey: Uint8Array, format: 'der'): Bytes;
  function exportSecretKey(secretKey: Uint8Array, format?: 'pem' | 'der'): string | Bytes;
  function exportSecretKey(secretKey: Uint8Array, format?: 'pem' | 'der'): string | Bytes {
    const asDer = wantsDer(format);
    return withCore((core) => {
      const pair = curve.keyPair(core, secretKey, false);
      const node = pkcs8Node(pair.secretKey, pair.publicKey, parameters);
      return asDer ? encodeDer(node) : encodePem('PRIVATE KEY', encodeDer(node, temporary));
    });
  }

  function exportPublicKey(publicKey: Uint8Array, format?: 'pem'): string;
  function exportPublicKey(publicKey: Uint8Array, format: 'der'): Bytes;
  function exportPublicKey(publicKey: Uint8Array, format?: 'pem' | 'der'): string | Bytes;
  function exportPublicKey(publicKey: Uint8Array, format?: 'pem' | 'der'): string | Bytes {
    const asDer = wantsDer(format);
    const point = withCore((core) => curve.convertPublicKey(core, publicKey, false));
    const der = writeSpki(point, parameters);
    return asDer ? der : encodePem('PUBLIC KEY', der);
  }

  return { importSecretKey, importPublicKey, exportSecretKey, exportPublicKey };
}
