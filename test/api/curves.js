// What the tests know of each curve beyond native/manifest.js. The checks of constant time, wiping,
// stored data and agreement between backends take their lists of curves from here.
import * as b233 from 'fast-curves/b233';
import * as b409 from 'fast-curves/b409';
import * as e331 from 'fast-curves/e331';
import * as fourq from 'fast-curves/fourq';
import * as gls254 from 'fast-curves/gls254';
import * as qubic from 'fast-curves/qubic';
import * as ted127 from 'fast-curves/ted127';
import { KERNELS, MODULES } from '../../native/manifest.js';

/**
 * - `api`: the entry point.
 * - `stems`: how the names of its tests in this folder start.
 * - `probes`: the tests of its field, in arithmetic/field.
 * - `topByte`: where a key beyond the order is refused, an index and a value that keep one below it.
 * - `cost`: a multiplication's rough cost in microseconds, averaged over the backends.
 * - `thousands`: of operations in 10^7 compared calls: with a scalar multiplication, on points alone,
 *   and on scalars or bytes alone. The slow curves get fewer, but about as much time.
 */
export const ABOUT = {
  fourq: {
    api: fourq,
    stems: ['fourq', 'qubic', 'k12'],
    probes: ['p127', 'p127-batch', 'armv7'],
    cost: 30,
    thousands: [1400, 1200, 1100],
  },
  qubic: { api: qubic, cost: 30, thousands: [100, 0, 300] },
  gls254: {
    api: gls254,
    stems: ['gls254'],
    probes: ['gf254', 'gls254-lanes'],
    topByte: [-1, 0x15],
    cost: 120,
    thousands: [180, 800, 1100],
  },
  ted127: {
    api: ted127,
    stems: ['ted127'],
    probes: ['p127', 'p127-batch', 'armv7', 'recoding'],
    cost: 35,
    thousands: [450, 600, 1100],
  },
  b233: {
    api: b233,
    stems: ['nist'],
    probes: ['trinomial'],
    topByte: [0, 0],
    cost: 500,
    thousands: [30, 200, 1100],
  },
  b409: {
    api: b409,
    stems: ['nist'],
    probes: ['trinomial'],
    topByte: [0, 0],
    cost: 2000,
    thousands: [8, 70, 1000],
  },
  e331: { api: e331, stems: ['e331'], probes: ['p331'], cost: 250, thousands: [40, 100, 0] },
};

const apisOf = (names) =>
  Object.fromEntries(
    names.map((name) => {
      if (!ABOUT[name]) throw new Error(`test/api/curves.js has no row for ${name}`);
      return [name, ABOUT[name].api];
    }),
  );

/** The entry points of the manifest's curves; and those with Qubic's. */
export const CURVES = apisOf(Object.values(MODULES).map(({ curve }) => curve));
export const ENTRY_POINTS = apisOf(Object.keys(ABOUT));

/**
 * A pattern for the files that test the builds of a kernel which a faster one replaces. Its other
 * builds are tested with the fastest kernel, which runs those very functions.
 */
export function testsOfReplacedBuilds(name, faster) {
  const hasBuild = (builds, kernel) => KERNELS.find((row) => row.name === kernel).suffix in builds;
  const replaced = Object.values(MODULES).filter(
    ({ builds }) => hasBuild(builds, name) && faster.some((kernel) => hasBuild(builds, kernel)),
  );
  if (replaced.length === Object.keys(MODULES).length) return '*';
  const stems = new Set(replaced.flatMap(({ curve }) => ABOUT[curve].stems));
  return `{${[...stems].map((stem) => `${stem}*`)},batches,methods*,bytes}`;
}
