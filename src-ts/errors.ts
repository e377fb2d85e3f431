export type CurveErrorCode =
  | 'INVALID_LENGTH'
  | 'INVALID_SECRET_KEY'
  | 'INVALID_PUBLIC_KEY'
  | 'INVALID_POINT'
  | 'INVALID_SCALAR'
  | 'INVALID_PROOF'
  | 'INVALID_KEY_FILE'
  | 'INVALID_SEED'
  | 'INVALID_IDENTITY'
  | 'INVALID_SIGNATURE'
  | 'INVALID_TRANSACTION'
  | 'INVALID_HEX'
  | 'INVALID_OPTION'
  | 'KEY_DESTROYED'
  | 'MESSAGE_CHANGED'
  | 'BACKEND_UNAVAILABLE';

/** Every copy of the package marks its errors with this one symbol. */
const MARK = /* @__PURE__ */ Symbol.for('fast-curves.CurveError');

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
    Object.defineProperty(this, MARK, { value: true });
  }

  /** `instanceof` also holds for the errors of another copy of the package. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    // biome-ignore lint/complexity/noThisInStatic: a subclass must keep the ordinary test
    return (this === CurveError && MARK in Object(value)) || super[Symbol.hasInstance](value);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
