// The C files that are compiled, their configurations, and each module's dispatch.
import { KERNELS, MODULES } from '../../native/manifest.js';
import { buildOn, needsOf, operationsOf, UNITS } from '../lib/modules.js';
import { cName } from './abi.js';
import { header, ifBuilt, snakeCase, source } from './c-text.js';

/** @typedef {(typeof UNITS)[number]} Unit */

/**
 * Numbers the names, as macros with parentheses, because the preprocessor would take a misspelt
 * plain one for 0.
 * @type {(kind: string, names: string[]) => string}
 */
const identities = (kind, names) =>
  [...new Set(names)].map((name, i) => `#define FC_${kind}_${name}() ${i + 1}`).join('\n');

/** @param {Unit} unit */
function configuration({ name, module, curve, kernel, acrossLanes, ...unit }) {
  if (!unit.stack || (unit.tile && !unit.batchStack))
    throw new Error(`${name} lacks a stack depth`);
  const macros = {
    FC_CURVE: `FC_CURVE_${curve}()`,
    FC_KERNEL: `FC_KERNEL_${kernel.suffix}()`,
    FC_METHODS: unit.methods ? '1' : '0',
    FC_LANES: acrossLanes && unit.lanes,
    FC_X64_FEATURES: kernel.arch === 'x64' && `"${needsOf(kernel)}"`,
    FC_MODULE_ENTRY: `fc_${module}_${kernel.suffix}`,
    FC_LANES_ENTRY: unit.lanes && `fc_${module}_lanes_${kernel.suffix}`,
    FC_STACK_BYTES: unit.stack,
    FC_BATCH_STACK_BYTES: unit.batchStack,
    FC_TILE_ITEMS: unit.tile,
    FC_DISPATCH: `"generated/dispatch/${module}.h"`,
    FC_CURVE_FOLDER: curve,
  };
  return [
    `#elif FC_UNIT == FC_UNIT_${name}()`,
    ...Object.entries(macros).flatMap(([macro, value]) =>
      value ? `#define ${macro} ${value}` : [],
    ),
  ].join('\n');
}

const configurations = () =>
  header(
    'units.h',
    "Each unit's configuration, from manifest.js. See base/config.h.",
    [],
    [
      identities(
        'CURVE',
        UNITS.map(({ curve }) => curve),
      ),
      identities(
        'KERNEL',
        KERNELS.map(({ suffix }) => suffix),
      ),
      identities(
        'UNIT',
        UNITS.map(({ name }) => name),
      ),
      '#ifndef FC_UNIT\n#error "FC_UNIT must name a unit: see base/config.h"',
      ...UNITS.map(configuration),
      '#else\n#error "FC_UNIT names no unit of manifest.js"\n#endif',
    ],
  );

/** @param {Unit} unit */
function unitFile({ name, module, kernel, acrossLanes, lanesHeader }) {
  const users = KERNELS.filter((other) => buildOn(module, other) === kernel.suffix);
  const code = [
    `#define FC_UNIT FC_UNIT_${name}()\n#include "base/target.h"\n`,
    `FC_TARGET_BEGIN\n#include "${acrossLanes ? lanesHeader : 'protocol/module.h'}"\nFC_TARGET_END`,
  ];
  const title = `${module} on ${kernel.name}${acrossLanes ? ', across lanes' : ''}.`;
  return source(`units/${name}.c`, title, [ifBuilt(users, code.join('\n'))]);
}

/** @type {(operation: string) => string} */
const functionOf = (operation) => `op_${snakeCase(operation)}`;

/**
 * Neighbours with the same call share it.
 * @type {(head: string, subject: string, cases: string[][]) => string}
 */
const dispatcher = (head, subject, cases) =>
  [
    `FC_NOINLINE fc_status ${head} {`,
    `  switch (${subject}) {`,
    ...cases.map(
      ([op, call], i) =>
        `  case ${cName('Op', op)}:${cases[i + 1]?.[1] === call ? '' : ` return ${call};`}`,
    ),
    '  default: return FC_STATUS_BAD_COMMAND;',
    '  }',
    '}',
  ].join('\n');

/** @param {string} module */
function dispatch(module) {
  const operations = operationsOf(module);
  const singles = operations.map(({ name }) => [name, `${functionOf(name)}(rq)`]);
  const batches = operations
    .filter(({ hasBatch }) => hasBatch)
    .map(({ name, hasTiles }) => {
      const tiled = hasTiles
        ? `t->count >= FEWEST_TILE_ITEMS ? ${functionOf(name)}_batch(t) : `
        : '';
      return [name, `${tiled}one_by_one(t)`];
    });
  const prototypes = operations.flatMap(({ name, hasTiles }) => [
    `static fc_status ${functionOf(name)}(const request *rq);`,
    ...(hasTiles ? [`static fc_status ${functionOf(name)}_batch(tile *t);`] : []),
  ]);
  const { headers, operations: listed } = MODULES[module];
  return header(`dispatch/${module}.h`, `The operations of ${module}.`, headers, [
    listed.map((name) => `#define ${cName('Has', name)}`).join('\n'),
    prototypes.join('\n'),
    dispatcher('dispatch(const request *rq)', 'rq->op', singles),
    ...(batches.length > 0
      ? [
          'static fc_status one_by_one(tile *t);',
          dispatcher('dispatch_batch(tile *t)', 't->op', batches),
        ]
      : []),
  ]);
}

/** @returns {Record<string, string>} */
export const generateUnits = () =>
  Object.assign(configurations(), ...UNITS.map(unitFile), ...Object.keys(MODULES).map(dispatch));
