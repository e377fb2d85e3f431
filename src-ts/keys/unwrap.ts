// Takes the text or bytes of a file to its PEM blocks or its DER, or says what it is instead.
import { byteLength, view, wrongType } from '../arguments.js';
import { temporary } from '../backend/core.js';
import { decodeBase64 } from './base64.js';
import { INTEGER, OID, SEQUENCE } from './der.js';
import { endsInFirstLine, findBlocks, type PemBlock } from './pem.js';
import { badFile, malformed, openSsh, truncated } from './refusals.js';
import { hasAt, visibleText } from './text.js';

const MAX_FILE_LENGTH = 1 << 20;

/** No key has fewer digits of base64, so a shorter text is more likely a path. */
const FEWEST_DIGITS = 32;

const QUOTES = [0x22, 0x27];
const JWK = 'a JWK, a format that has no binary curves';

/** How files begin that hold no key of ours. `visibleText` has taken the spaces from those of SSH. */
const KEYSTORE_MARKS = ['\xfe\xed\xfe\xed', '\xce\xce\xce\xce'];
const SSH_MARKS = [
  'ssh-',
  'ecdsa-sha2-',
  'sk-ssh-',
  'sk-ecdsa-',
  '----BEGINSSH2',
  'PuTTY-User-Key',
];

/** A string as it is, or a private copy of bytes, which nothing can change between two reads. */
function snapshot(file: string | Uint8Array): string | Uint8Array {
  let length: number;
  try {
    length = typeof file === 'string' ? file.length : byteLength(file, 'file');
  } catch (error) {
    if ('kty' in Object(file)) throw new TypeError(`file is ${JWK}`);
    throw ArrayBuffer.isView(file) ? error : wrongType('file', 'a string or a Uint8Array', file);
  }
  if (length > MAX_FILE_LENGTH) throw badFile('is over 1 MiB, too large for a key file');
  if (typeof file === 'string') return file;
  const copy = temporary(length);
  copy.set(view(file, 0, length));
  return copy;
}

/**
 * The tag of a SEQUENCE is also the character '0', with which text may begin. But a DER key has an
 * INTEGER or OID tag near its start, and in text those would be control characters. The bare OID is
 * what `openssl ecparam -genkey` puts first.
 */
function beginsAsDer(bytes: Uint8Array): boolean {
  const isPrimitiveTag = (byte: number) => byte === INTEGER || byte === OID;
  return (bytes[0] === SEQUENCE || bytes[0] === OID) && bytes.subarray(0, 16).some(isPrimitiveTag);
}

/** The DER that a text spells in base64 with no PEM lines, perhaps between quotes. */
function bareDer(text: Uint8Array): Uint8Array | undefined {
  const isQuoted = QUOTES.includes(text[0] as number) && text.at(-1) === text[0];
  const der = text.length >= FEWEST_DIGITS && decodeBase64(isQuoted ? text.subarray(1, -1) : text);
  return der && beginsAsDer(der) ? der : undefined;
}

function refusalOf(file: string | Uint8Array, text: Uint8Array): Error {
  if (text.length === 0) return badFile('is empty');
  if (endsInFirstLine(text)) return truncated('it ends within its BEGIN line');
  if (SSH_MARKS.some((mark) => hasAt(text, 0, mark))) return openSsh();
  if (text.some((_, at) => hasAt(text, at, '"kty":'))) return badFile(`is ${JWK}`);
  if (typeof file !== 'string') return malformed('it is not DER, PEM, or DER in base64');
  return badFile(
    "has no PEM BEGIN line, and is not DER in base64: pass a file's text, not its path, or DER as bytes",
  );
}

/** Every copy of the file is a `temporary`, so this belongs inside `useCore`. */
export function unwrap(given: string | Uint8Array): PemBlock[] | Uint8Array {
  const file = snapshot(given);
  const isBytes = typeof file !== 'string';
  if (isBytes && beginsAsDer(file)) return file;
  if (isBytes && KEYSTORE_MARKS.some((mark) => hasAt(file, 0, mark))) {
    const advice = 'convert it with `keytool -importkeystore`, then `openssl pkcs12 -nodes`';
    throw badFile(`is a Java keystore: ${advice}`);
  }
  const text = visibleText(file);
  const blocks = findBlocks(text);
  if (blocks.length > 0) return blocks;
  // DER that stops before its first primitive tag.
  if (isBytes && file[0] === SEQUENCE && file.length < 8) return file;
  const der = bareDer(text);
  if (der) return der;
  throw refusalOf(file, text);
}
