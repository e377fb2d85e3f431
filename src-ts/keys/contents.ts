// Finds the keys in a file, among whatever else it holds.
import { holdsNumber } from './algorithm.js';
import { subjectKeyOf } from './containers.js';
import {
  BIT_STRING,
  type DerElement,
  INTEGER,
  OCTET_STRING,
  OID,
  parseDer,
  parseOne,
  SEQUENCE,
} from './der.js';
import { decodeBlock } from './pem.js';
import { badFile, encrypted, openSsh, otherAlgorithm } from './refusals.js';
import { unwrap } from './unwrap.js';

export type KeyKind = 'secret' | 'public';

interface Description {
  readonly kind: KeyKind | 'certificate' | 'parameters' | 'unknown';
  /** Present on a key that cannot be read. */
  readonly refusal?: () => Error;
}

/** A PEM block or an outermost DER element. A block is decoded only if it is wanted. */
interface Item extends Description {
  decode(): DerElement;
}

const rsa = () => otherAlgorithm('RSA');
const dsa = () => otherAlgorithm('DSA');
const pkcs12 = () =>
  badFile('is a PKCS#12 archive, usually encrypted: extract the key with `openssl pkcs12 -nodes`');

function describeLabel(label: string): Description {
  switch (label) {
    case 'PRIVATEKEY':
    case 'ECPRIVATEKEY':
      return { kind: 'secret' };
    case 'PUBLICKEY':
    case 'ECPUBLICKEY':
      return { kind: 'public' };
    case 'ENCRYPTEDPRIVATEKEY':
      return { kind: 'secret', refusal: encrypted };
    case 'RSAPRIVATEKEY':
      return { kind: 'secret', refusal: rsa };
    case 'RSAPUBLICKEY':
      return { kind: 'public', refusal: rsa };
    case 'DSAPRIVATEKEY':
      return { kind: 'secret', refusal: dsa };
    case 'OPENSSHPRIVATEKEY':
      return { kind: 'secret', refusal: openSsh };
    case 'CERTIFICATE':
    case 'TRUSTEDCERTIFICATE':
    case 'X509CERTIFICATE':
    case 'CERTIFICATEREQUEST':
    case 'NEWCERTIFICATEREQUEST':
      return { kind: 'certificate' };
    case 'ECPARAMETERS':
      return { kind: 'parameters' };
    default:
      return { kind: 'unknown' };
  }
}

/** DER has no label, but the types of the first fields tell the structures apart. */
function describeElement({ tag, children }: DerElement): Description {
  const startsWith = (...tags: number[]) =>
    tag === SEQUENCE && tags.every((wanted, i) => children[i]?.tag === wanted);

  if (startsWith(INTEGER, OCTET_STRING)) return { kind: 'secret' };
  if (startsWith(INTEGER, SEQUENCE, OCTET_STRING)) return { kind: 'secret' };
  if (startsWith(SEQUENCE, BIT_STRING)) return { kind: 'public' };
  if (startsWith(SEQUENCE, OCTET_STRING)) return { kind: 'secret', refusal: encrypted };
  if (startsWith(SEQUENCE, SEQUENCE, BIT_STRING)) return { kind: 'certificate' };
  if (startsWith(INTEGER, SEQUENCE) && holdsNumber(children[0] as DerElement, 3)) {
    return { kind: 'secret', refusal: pkcs12 };
  }
  if (tag === OID || startsWith(INTEGER, SEQUENCE, SEQUENCE)) return { kind: 'parameters' };
  if (startsWith(INTEGER, INTEGER, INTEGER)) {
    if (children.length === 6) return { kind: 'secret', refusal: dsa };
    if (children.length === 9) return { kind: 'secret', refusal: rsa };
  }
  return { kind: 'unknown' };
}

/** Says what a file holds in place of the wanted key. */
function lacking(wanted: KeyKind, found: readonly Description[]): Error {
  const has = (kind: Description['kind']) => found.some((item) => item.kind === kind);
  if (has('public')) return badFile('holds a public key, not a secret key');
  if (has('secret')) return badFile('holds a secret key, not a public key');
  if (has('certificate')) return badFile('holds a certificate or a request, not a secret key');
  if (has('parameters')) return badFile('holds curve parameters but no key');
  return badFile(`holds no ${wanted === 'secret' ? 'PKCS#8 or SEC1' : 'SPKI'} key`);
}

function itemsOf(file: string | Uint8Array): Item[] {
  const contents = unwrap(file);
  if (!Array.isArray(contents)) {
    const elements = parseDer(contents, true);
    return elements.map((element) => ({ ...describeElement(element), decode: () => element }));
  }
  // OpenSSL puts the uses for which it trusts a certificate after that.
  return contents.map((block) => ({
    ...describeLabel(block.label),
    decode: () => parseOne(decodeBlock(block), block.label === 'TRUSTEDCERTIFICATE'),
  }));
}

/**
 * One function for each key of the wanted kind, which decodes it or throws. There is at least one.
 * Every copy of the file is a `temporary`, so this belongs inside `useCore`.
 */
export function findKeys(file: string | Uint8Array, wanted: KeyKind): (() => DerElement)[] {
  const items = itemsOf(file);
  const keys = items.filter(({ kind }) => kind === wanted);
  // A chain starts with its holder's certificate. A key that stands by itself goes before that.
  const certificate = items.find(({ kind }) => kind === 'certificate');
  if (wanted === 'public' && keys.length === 0 && certificate) keys.push(certificate);
  if (keys.length === 0) throw lacking(wanted, items);
  return keys.map((item) => () => {
    if (item.refusal) throw item.refusal();
    const element = item.decode();
    // People change labels by hand, so the content decides what the key is.
    const content = describeElement(element);
    if (wanted === 'public' && content.kind === 'certificate') return subjectKeyOf(element);
    if (content.kind !== wanted) throw lacking(wanted, [content]);
    if (content.refusal) throw content.refusal();
    return element;
  });
}
