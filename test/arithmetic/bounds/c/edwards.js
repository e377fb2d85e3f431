// The code above the fields of 2^127 - c. The bounds of points and addends are invariants: each
// function that makes one keeps them, so code that only passes them on cannot break one.
import { call, gives, lanesOf, takes, updates } from './contracts.js';
import { ACCEPTING, assumed, IN_ASSEMBLY, inline } from './operations.js';
import { anyBytes, anyMask, array, constant, pointerTo, struct, upTo } from './types.js';

function coordinates(fp2) {
  const [one, two, three] = [1, 2, 3].map(fp2.multiple);
  const [affine, projective] = [array(2, one), array(3, one)];
  return { one, two, affine, projective, extended: struct(projective, three, three) };
}

/** Every entry of a table of eight, with both signs. Lanes differ in both. */
const selections = (name, type, lanes) =>
  upTo(16).map((k) => {
    const each = (choice) => upTo(lanes).map((lane) => choice((k + 3 * lane) % 16));
    const choices = [each((n) => n >> 1), each((n) => n & 1)];
    const args = choices.map((values) => (lanes > 1 ? lanesOf(8, values) : BigInt(values[0])));
    return call(name, gives(type), takes(array(8, type)), 8n, ...args);
  });

/** The same for a table of the comb, which has sixteen entries and is shared by the lanes. */
const storedSelections = (type, stored, lanes) =>
  upTo(32 / lanes).map((k) => {
    const each = (choice) =>
      lanesOf(
        8,
        upTo(lanes).map((lane) => choice(k * lanes + lane)),
      );
    const choices = [each((n) => n >> 1), each((n) => n & 1)];
    return call('stored_addend_select', gives(type), takes(array(16, stored)), ...choices);
  });

const formulas = ({ point, addend, fixed }) => [
  call('point_double', gives(point), takes(point)),
  call('point_add', gives(point), takes(point), takes(addend)),
  call('point_add_fixed', gives(point), takes(point), takes(fixed)),
];

const renamed = (names, contract) => names.map((name) => ({ ...contract, name }));
const symbols = (name) => ['fourq', 'ted127'].map((curve) => `fc_${curve}_${name}`);

/** serial.h, of which the functions that match `inAssembly` are. */
export function serial({ fp2, stored }, pointerBytes, inAssembly) {
  const { two, extended: point } = coordinates(fp2);
  const [addend, fixed] = [array(4, two), array(3, two)];
  const scan = (name, routine, type) => [
    ...assumed(IN_ASSEMBLY, renamed(symbols(routine), call('', gives(type), takes(type)))),
    ...selections(name, type, fp2.lanes),
  ];
  const own = [
    ...formulas({ point, addend, fixed }),
    ...scan('addend_select', 'armv7_select', addend),
    ...scan('fixed_addend_select', 'armv7_select_fixed', fixed),
  ];
  const gathering = (negative) => {
    const digit = pointerTo(pointerBytes, struct(constant(1, 0), constant(1, negative)));
    return call(
      'stored_addend_gather_vartime',
      gives(fixed),
      takes(stored),
      takes(array(fp2.lanes, digit)),
      0n,
    );
  };
  const contracts = [
    ...own.map((contract) =>
      inAssembly?.test(contract.name) ? { ...contract, assumed: IN_ASSEMBLY } : contract,
    ),
    ...(stored ? [0, 1].map(gathering) : []),
    ...(stored ? storedSelections(fixed, stored, fp2.lanes) : []),
    call('addend_from_point', gives(addend), takes(point)),
    call('addend_negate', gives(addend), takes(addend)),
    call('fixed_addend_negate', gives(fixed), takes(fixed)),
    call('fixed_addends_from', gives(fixed), takes(addend), 1n),
    call('dedicated_from_point', gives(addend), takes(point)),
    call('point_add_dedicated', gives(point), takes(point), takes(addend)),
  ];
  return { point, contracts };
}

/** simd128.h and ifma.h, or with `inAssembly` x64.h. */
export function acrossLanes({ fp2x4 }, _, inAssembly) {
  const [point, addend] = [fp2x4.reduced, fp2x4.multiple(1)];
  const [double, add] = formulas({ point, addend, fixed: addend });
  const own = inAssembly
    ? assumed(IN_ASSEMBLY, [
        ...renamed(symbols('x64_double'), double),
        ...renamed([...symbols('x64_add'), ...symbols('x64_mix_and_multiply')], add),
        ...renamed(symbols('x64_select'), call('', gives(addend), takes(addend))),
      ])
    : [double, add, ...inline(selections('addend_select', addend, 1))];
  const flattening = call('addend_flatten', gives(addend), takes(addend));
  return {
    point,
    contracts: [...own, call('addend_from_point', gives(addend), takes(point)), flattening],
  };
}

/** Two vectors' worth of items, as far as encode_many reads them. Their kind is WORK_DECODE. */
function work(lanes, pointerBytes) {
  const item = array(4, pointerTo(pointerBytes, anyBytes(64)));
  return struct(
    constant(4, 0),
    constant(4, 2 * lanes),
    constant(pointerBytes, 0),
    array(2 * lanes, item),
  );
}

export function curve({ fp2 }, { point }, pointerBytes) {
  const { one, affine, projective, extended } = coordinates(fp2);
  const strings = (length) => takes(array(fp2.lanes, pointerTo(pointerBytes, anyBytes(length))));
  const statuses = takes(array(fp2.lanes, constant(4, 0)));
  const images = gives(array(4, point));
  return [
    ACCEPTING,
    call('point_from_extended', gives(point), takes(extended)),
    call('point_to_projective', gives(projective), takes(point)),
    call('point_from_affine', gives(point), takes(affine)),
    call('point_set_neutral', gives(point)),
    call('point_set_generator', gives(point)),
    call('point_to_affine', gives(affine), takes(point)),
    call('point_encode_uncompressed', takes(anyBytes(64)), takes(point)),
    call('point_save', takes(anyBytes(96)), takes(point)),
    call('point_restore', gives(point), takes(anyBytes(96))),
    call('point_from_xy', gives(point), takes(anyBytes(64))),
    call('affine_encode', strings(32), takes(affine)),
    call('encode_many', takes(work(fp2.lanes, pointerBytes)), takes(array(2, projective))),
    call('decode_compressed', gives(affine), statuses, strings(32)),
    call('decode_uncompressed', gives(affine), statuses, strings(64)),
    call('signed_images', images, takes(point), takes(array(4 * fp2.lanes, anyMask))),
    call('endomorphism_images', images, takes(point)),
    call('point_from_field', gives(point), takes(one)),
    call('lanes_from_uniform', gives(point), strings(128)),
    call('op_map_to_curve', takes(array(3, pointerTo(pointerBytes, anyBytes(32))))),
    // Its path is the same for every scalar, and addend_select has a contract for every digit.
    call('multiply_dedicated', updates(point), takes(array(4, constant(8, 1)))),
    ...inline([call('point_divides_four', takes(point)), call('affine_in_group', takes(affine))]),
  ];
}
