import { CurveError } from '../errors.js';

/** `cause` continues a sentence about the file. It never quotes the file, which holds a secret. */
export function badFile(cause: string): CurveError {
  return new CurveError('INVALID_KEY_FILE', `file ${cause}`);
}

export function malformed(detail: string): CurveError {
  return badFile(`is malformed: ${detail}`);
}

export function truncated(detail: string): CurveError {
  return badFile(`is truncated: ${detail}`);
}

export function encrypted(): CurveError {
  return badFile('is encrypted: decrypt it first, as with `openssl pkey -in FILE`');
}

export function openSsh(): CurveError {
  return badFile('is in a format of OpenSSH or PuTTY, which have no binary curves');
}

export function otherAlgorithm(name: string | undefined): CurveError {
  return badFile(`holds a key of another algorithm${name ? ` (${name})` : ''}`);
}
