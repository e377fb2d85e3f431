// The structures around a key: SPKI (RFC 5480), SEC1 (RFC 5915), PKCS#8 (RFC 5958), certificates
// (RFC 5280) and requests for them (RFC 2986).
import type { Bytes } from '../types.js';
import { algorithmOf, holdsNumber, requireAlgorithm, requireCurve } from './algorithm.js';
import {
  BIT_STRING,
  CONSTRUCTED_0,
  CONSTRUCTED_1,
  type DerElement,
  type DerNode,
  encodeDer,
  Fields,
  INTEGER,
  OCTET_STRING,
  PRIMITIVE_1,
  parseOne,
  SEQUENCE,
} from './der.js';
import type { BinaryCurveParameters } from './parameters.js';
import { malformed } from './refusals.js';

/** Views of the input, whose values are not yet validated. */
export interface SecretKeyParts {
  readonly scalar: Uint8Array;
  /** SEC1 may hold one copy of the public key, and PKCS#8 v2 another. */
  readonly points: readonly Uint8Array[];
}

function pointIn(element: DerElement, tag = BIT_STRING): Uint8Array {
  if (element.tag !== tag || element.content[0] !== 0) {
    throw malformed('its public key is not a bit string of whole bytes');
  }
  return element.content.subarray(1);
}

export function readSpki(element: DerElement, curve: BinaryCurveParameters): Uint8Array {
  const fields = new Fields(element, 'SPKI');
  requireAlgorithm(fields.required(SEQUENCE), curve);
  const point = pointIn(fields.required(BIT_STRING));
  fields.end();
  return point;
}

/** The SPKI in a certificate or in a request. Nothing else of either is checked. */
export function subjectKeyOf(element: DerElement): DerElement {
  const fields = new Fields(element.children[0] as DerElement, 'certificate');
  fields.optional(CONSTRUCTED_0); // A certificate's version.
  fields.required(INTEGER); // Its serial number, or a request's version.
  // A request has its subject and its key. A certificate has an algorithm, an issuer and dates first.
  fields.required(SEQUENCE);
  const second = fields.required(SEQUENCE);
  if (!fields.optional(SEQUENCE)) return second;
  fields.required(SEQUENCE);
  return fields.required(SEQUENCE);
}

function readSec1(
  element: DerElement,
  curve: BinaryCurveParameters,
  curveIsKnown: boolean,
): SecretKeyParts {
  const fields = new Fields(element, 'SEC1 key');
  if (!holdsNumber(fields.required(INTEGER), 1)) throw malformed('its SEC1 version is unknown');
  const scalar = fields.required(OCTET_STRING).content;
  const parameters = fields.wrapped(CONSTRUCTED_0);
  const point = fields.wrapped(CONSTRUCTED_1);
  fields.end();
  if (parameters || !curveIsKnown) requireCurve(parameters, curve);
  return { scalar, points: point ? [pointIn(point)] : [] };
}

function readPkcs8(element: DerElement, curve: BinaryCurveParameters): SecretKeyParts {
  const fields = new Fields(element, 'PKCS#8 key');
  const version = fields.required(INTEGER);
  const isV2 = holdsNumber(version, 1);
  if (!isV2 && !holdsNumber(version, 0)) throw malformed('its PKCS#8 version is unknown');
  requireAlgorithm(fields.required(SEQUENCE), curve);
  const { scalar, points } = readSec1(parseOne(fields.required(OCTET_STRING).content), curve, true);
  fields.optional(CONSTRUCTED_0); // Attributes say nothing about the key's value.
  const point = isV2 ? fields.optional(PRIMITIVE_1) : undefined;
  fields.end();
  return { scalar, points: point ? [...points, pointIn(point, PRIMITIVE_1)] : points };
}

/** Reads PKCS#8 or SEC1. The second field tells which, as PKCS#8 v2 has SEC1's version number. */
export function readSecretKey(element: DerElement, curve: BinaryCurveParameters): SecretKeyParts {
  const isSec1 = element.children[1]?.tag === OCTET_STRING;
  return isSec1 ? readSec1(element, curve, false) : readPkcs8(element, curve);
}

function pointNode(point: Uint8Array): DerNode {
  return [BIT_STRING, Uint8Array.of(0), point];
}

export function writeSpki(point: Uint8Array, curve: BinaryCurveParameters): Bytes {
  return encodeDer([SEQUENCE, algorithmOf(curve), pointNode(point)]);
}

export function pkcs8Node(
  scalar: Uint8Array,
  point: Uint8Array,
  curve: BinaryCurveParameters,
): DerNode {
  const sec1: DerNode = [
    SEQUENCE,
    [INTEGER, Uint8Array.of(1)],
    [OCTET_STRING, scalar],
    [CONSTRUCTED_1, pointNode(point)],
  ];
  return [SEQUENCE, [INTEGER, Uint8Array.of(0)], algorithmOf(curve), [OCTET_STRING, sec1]];
}
