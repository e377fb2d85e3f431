// Describes each module to the harness: see harness/subject.h. Lengths come from the public API.
import { CONSTANTS } from '../../../native/abi.js';
import { MODULES } from '../../../native/manifest.js';
import { OPERATIONS } from '../../../native/operations.js';
import { cName } from '../../../scripts/generate/abi.js';
import { snakeCase } from '../../../scripts/generate/c-text.js';
import { operationsOf } from '../../../scripts/lib/modules.js';
import { ENTRY_POINTS } from '../../api/curves.js';
import { P as E331_PRIME } from '../../model/e331.js';
import { writeInteger } from '../../model/integers.js';
import { P as TED127_PRIME } from '../../model/ted127.js';
import { canRun, hasKernel, isEmulated, KERNELS } from '../../platforms/toolchains/builds.js';

const upTo = (limit) => Array.from({ length: limit }, (_, i) => i);

const edwards = (modulus) => ({ modulus, coordinate: 16, has_sign_bit: true, most_items: 70 });

const nist = (degree, bytes) => ({
  modulus: 2n ** degree,
  coordinate: bytes,
  long_key: 1 + 2 * bytes,
  expanded_key: bytes,
  big_endian: true,
  has_flags: true,
  reduced_keys: true,
  variants: upTo(128).filter((flags) => flags % 8 <= 4),
  most_items: 18,
});

/** `most_items` is enough for more than one tile of a batch. */
const CURVES = {
  fourq: {
    ...edwards(2n ** 127n - 1n),
    long_key: 64,
    expanded_key: 96,
    variants: [...upTo(4), CONSTANTS.Variant.kx],
  },
  ted127: { ...edwards(TED127_PRIME), expanded_key: 96 },
  gls254: {
    modulus: 2n ** 127n,
    coordinate: 16,
    expanded_key: 64,
    variants: [0, 5],
    reduced_keys: true,
    most_items: 140,
  },
  b233: nist(233n, 30),
  b409: nist(409n, 52),
  e331: {
    modulus: E331_PRIME,
    coordinate: 42,
    big_endian: true,
    variants: [0, 4],
    most_items: 18,
  },
};

const METHODS = {
  ted127: upTo(8),
  gls254: [0x14, 0x15, 0x23, 0x24],
  b233: upTo(80),
  b409: upTo(80),
};

export const curveOf = (module) => MODULES[module].curve;

/** The kernel of the module that makes a curve's valid inputs. */
export const MAKER = 'x64-avx2';

const UNUSED = canRun('x64-avx512') ? 'x64-avx512-model' : 'x64-avx512';

/** The kernels of this architecture that have a source for a module. `portable` is the first. */
export const kernelsOf = (module) =>
  Object.keys(KERNELS).filter(
    (kernel) => kernel !== UNUSED && !isEmulated(kernel) && hasKernel(module, kernel),
  );

export const symbolOf = (module, kernel) => `fuzz_${module}_${kernel.replaceAll('-', '_')}`;

const slotsOf = (slots = {}) =>
  `{${['result', 'secret', 'point', 'extra'].map((slot) =>
    slots[slot] === 'point' ? 'GROUP_POINT' : snakeCase(slots[slot] ?? 'nothing').toUpperCase(),
  )}}`;

/** All rows, since a curve's own module makes the inputs for that of its methods. */
function describeOperations(module) {
  const rows = Object.entries(OPERATIONS).map(([name, row]) => {
    const offered = operationsOf(module).find((operation) => operation.name === name);
    // calls.h folds the squeezed bytes into the result.
    const out = name === 'xofSqueeze' ? { result: 'scalar' } : row.out;
    const flags = [row.streams, row.table, row.comb, offered, offered?.hasBatch].map(Boolean);
    return `  [${cName('Op', name)}] = {${[row.in, out, row.overwrites].map(slotsOf)}, ${flags}},`;
  });
  return ['const operation OPERATIONS[OPS] = {', ...rows, '};'];
}

/** The C source that defines SUBJECT and OPERATIONS. */
export function describeSubject(module, kernels) {
  const curve = curveOf(module);
  const { ecdh, schnorr, ecdsa, group } = ENTRY_POINTS[curve];
  const { modulus, variants: own = [0], ...traits } = CURVES[curve];
  const variants = module === curve ? own : METHODS[curve];
  const integer = (value) => `{${writeInteger(value, 64, 'little')}}`;
  const cores = kernels.map((kernel) => `{"${kernel}", ${symbolOf(module, kernel)}}`);
  const fields = {
    ...traits,
    cores: `(const core[]){${cores}}`,
    core_count: cores.length,
    maker: symbolOf(curve, MAKER),
    variants: `(const uint8_t[]){${variants}}`,
    variant_count: variants.length,
    scalar: ecdh.lengths.secretKey,
    point: ecdh.lengths.publicKey,
    shared_secret: ecdh.lengths.sharedSecret,
    signature: (schnorr ?? ecdsa)?.lengths.signature ?? 0,
    // E331 takes any key.
    order: integer(group?.order ?? 2n ** 256n - 1n),
    modulus: integer(modulus),
  };
  return [
    '#include "subject.h"',
    `fc_module ${[fields.maker, ...kernels.map((kernel) => symbolOf(module, kernel))]};`,
    ...describeOperations(module),
    'const subject SUBJECT = {',
    ...Object.entries(fields).map(([name, value]) => `  .${name} = ${value},`),
    '};\n',
  ].join('\n');
}
