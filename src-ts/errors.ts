export type CurveErrorCode =
  | 'INVALID_LENGTH'
  | 'INVALID_SECRET_KEY'
  | 'INVALID_PUBLIC_KEY'
  | 'INVALID_POINT'
  | 'INVALID_SCALAR'
  | 'INVALID_KEY_FILE'
  | 'INVALID_SEED'
  | 'INVALID_IDENTITY'
  | 'INVALID_HEX'
  | 'INVALID_OPTION'
  | 'KEY_DESTROYED'
  | 'BACKEND_UNAVAILABLE';

/**
 * Every refusal but a wrong type, which is a `TypeError`. The `code` is stable. The message names
 * the argument and the cause, and never holds a secret.
 */
export class CurveError extends Error {
  override readonly name = 'CurveError';
  readonly code: CurveErrorCode;

  constructor(code: CurveErrorCode, message: string, options?: { cause?: unknown }) {
    super(message, options);
    this.code = code;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
