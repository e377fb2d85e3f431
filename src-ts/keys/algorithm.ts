// The algorithm and the curve that a key file names. Supplied parameters are compared, never used.
import { bytesToHex, hexToBytes } from '../hex.js';
import {
  BIT_STRING,
  type DerElement,
  type DerNode,
  Fields,
  INTEGER,
  OCTET_STRING,
  OID,
  SEQUENCE,
} from './der.js';
import type { BinaryCurveParameters } from './parameters.js';
import { badFile, malformed, otherAlgorithm } from './refusals.js';

// Object identifiers, as the hex of their content.
const EC_PUBLIC_KEY = '2a8648ce3d0201';
const BINARY_FIELD = '2a8648ce3d0102';
const TRINOMIAL_BASIS = '2a8648ce3d01020302';

const ALGORITHM_NAMES: Readonly<Record<string, string>> = {
  '2a864886f70d010101': 'RSA',
  '2a864886f70d01010a': 'RSA-PSS',
  '2a864886f70d010301': 'DH',
  '2a8648ce380401': 'DSA',
  '2b656e': 'X25519',
  '2b656f': 'X448',
  '2b6570': 'Ed25519',
  '2b6571': 'Ed448',
};

const CURVE_NAMES: Readonly<Record<string, string>> = {
  '2a8648ce3d030101': 'P-192',
  '2b81040021': 'P-224',
  '2a8648ce3d030107': 'P-256',
  '2b81040022': 'P-384',
  '2b81040023': 'P-521',
  '2b8104000f': 'B-163',
  '2b8104001b': 'B-233',
  '2b81040011': 'B-283',
  '2b81040025': 'B-409',
  '2b81040027': 'B-571',
  '2b81040001': 'K-163',
  '2b8104001a': 'K-233',
  '2b81040010': 'K-283',
  '2b81040024': 'K-409',
  '2b81040026': 'K-571',
  '672b01040b': 'B-233', // wap-wsg-idm-ecid-wtls11
  '672b01040a': 'K-233', // wtls10
  '2b8104000a': 'secp256k1',
  '2b2403030208010107': 'brainpoolP256r1',
  '2b240303020801010b': 'brainpoolP384r1',
  '2b240303020801010d': 'brainpoolP512r1',
  '2a811ccf5501822d': 'SM2',
};

function hexOf(element: DerElement): string {
  return bytesToHex(element.content);
}

/** Whether the content is `value` in big-endian, with any number of leading zeros. */
export function holdsNumber({ content }: DerElement, value: bigint | number): boolean {
  let rest = BigInt(value);
  let at = content.length;
  for (; rest > 0n; rest >>= 8n) {
    if (content[--at] !== Number(rest & 0xffn)) return false;
  }
  return content.length > 0 && content.subarray(0, at).every((byte) => byte === 0);
}

function isField(element: DerElement, curve: BinaryCurveParameters): boolean {
  const field = new Fields(element, 'field parameters');
  if (hexOf(field.required(OID)) !== BINARY_FIELD) return false;
  const basis = new Fields(field.required(SEQUENCE), 'field parameters');
  field.end();
  if (!holdsNumber(basis.required(INTEGER), curve.degree)) return false;
  if (hexOf(basis.required(OID)) !== TRINOMIAL_BASIS) return false;
  const middleDegree = basis.required(INTEGER);
  basis.end();
  return holdsNumber(middleDegree, curve.middleDegree);
}

function isGenerator(element: DerElement, curve: BinaryCurveParameters): boolean {
  const xy = curve.generatorHex.slice(2) + curve.generatorYHex;
  const hybrid = curve.generatorHex.startsWith('02') ? '06' : '07';
  return [curve.generatorHex, `04${xy}`, hybrid + xy].includes(hexOf(element));
}

/** The name of the first explicit parameter that is not the curve's. */
function firstDifference(element: DerElement, curve: BinaryCurveParameters): string | undefined {
  const domain = new Fields(element, 'curve parameters');
  if (!holdsNumber(domain.required(INTEGER), 1)) return 'version';
  if (!isField(domain.required(SEQUENCE), curve)) return 'field';

  const equation = new Fields(domain.required(SEQUENCE), 'curve parameters');
  if (!holdsNumber(equation.required(OCTET_STRING), 1)) return 'coefficient a';
  if (!holdsNumber(equation.required(OCTET_STRING), BigInt(`0x${curve.bHex}`))) {
    return 'coefficient b';
  }
  const seed = equation.optional(BIT_STRING);
  if (seed && hexOf(seed) !== `00${curve.seedHex}`) return 'seed';
  equation.end();

  if (!isGenerator(domain.required(OCTET_STRING), curve)) return 'generator';
  if (!holdsNumber(domain.required(INTEGER), curve.order)) return 'order';
  const cofactor = domain.optional(INTEGER);
  if (cofactor && !holdsNumber(cofactor, 2)) return 'cofactor';
  domain.end();
  return undefined;
}

/** Refuses ECParameters that neither name `curve` nor spell it out. */
export function requireCurve(element: DerElement | undefined, curve: BinaryCurveParameters): void {
  let found: string | undefined;
  if (element?.tag === OID) {
    found = CURVE_NAMES[hexOf(element)];
    if (found === curve.name) return;
  } else if (element?.tag === SEQUENCE) {
    const difference = firstDifference(element, curve);
    if (!difference) return;
    found = `its explicit parameters differ in the ${difference}`;
  } else {
    throw badFile('does not say which curve its key is on');
  }
  throw badFile(`holds a key on another curve${found ? ` (${found})` : ''}, not on ${curve.name}`);
}

/** Refuses an AlgorithmIdentifier other than that of a key on `curve`. */
export function requireAlgorithm(element: DerElement, curve: BinaryCurveParameters): void {
  const oid = hexOf(new Fields(element, 'algorithm').required(OID));
  if (oid !== EC_PUBLIC_KEY) throw otherAlgorithm(ALGORITHM_NAMES[oid]);
  const [, parameters, extra] = element.children;
  requireCurve(parameters, curve);
  if (extra) throw malformed('other data follows its curve');
}

export function algorithmOf(curve: BinaryCurveParameters): DerNode {
  return [SEQUENCE, [OID, hexToBytes(EC_PUBLIC_KEY)], [OID, hexToBytes(curve.oidHex)]];
}
