// Follows secrets through a module as it runs. Every local, operand and byte of memory has a shadow
// of its own type, whose bits are set where it may depend on a secret. So a site is caught even if
// no sample would ever make it act differently.
import { Slot } from '../../../src-ts/generated/abi.ts';
import { open } from './calls.js';
import { access, get, i32, i64, op, set, TYPE_NAMES, unsigned, variable } from './encode.js';
import { copyOperands, rewrite } from './rewrite.js';

/** The notes have the shadows of a call's arguments or result, and then two flags for each site. */
const PASSED_BYTES = 1024;

/** From a shadow to an i32 that is zero if it is; and from an i32 of equal bits to a shadow. */
const NARROW = { i: [], l: [i64(0n), op['i64.ne']], v: op['v128.any_true'] };
const WIDEN = { i: [], l: op['i64.extend_i32_s'], v: op['i32x4.splat'] };

const joined = (values, or) => values.map((value, i) => [value, i > 0 ? or : []]);

/** 1 if no bit is set in any of the shadows, else 0. */
function allPublic(shadows, types) {
  const narrowed = shadows.map((shadow, i) => [shadow, NARROW[types[i]]]);
  return [shadows.length > 0 ? joined(narrowed, op['i32.or']) : i32(0), op['i32.eqz']];
}

function taintProbe({ shadow, notes }) {
  const passed = (type, i) => variable(type, notes + 16 * i);
  const pass = (shadows, types) => types.map((type, i) => passed(type, i).store(shadows[i]));
  const shadowed = (address) => [address, i32(shadow), op['i32.add']];

  /** Code that leaves the shadow of a step's result, if any, on the stack. */
  function propagate(step, shadows, local) {
    const { opcode, values, takes, gives, bytes } = step;
    const withOperands = (code) => {
      const [copy, operands] = copyOperands(step, local);
      return [copy, code(...operands)];
    };
    const ofLocal = (type) => local(type, `local ${values[0]}`);
    switch (opcode.flow ?? opcode.name) {
      case 'local.get':
        return get(ofLocal(gives[0]));
      case 'local.set':
      case 'local.tee':
        return [shadows, set(ofLocal(takes[0])), gives.length > 0 ? shadows : []];
      case 'end':
      case 'return':
        return pass(shadows, takes);
      case 'select':
        return withOperands((_, __, condition) => [shadows[0], shadows[1], condition, bytes]);
      case 'memory.copy':
        return withOperands((to, from, length) => [shadowed(to), shadowed(from), length, bytes]);
      case 'memory.fill':
        return withOperands((to, _, length) => [shadowed(to), shadows[1], length, bytes]);
      case 'memory': {
        const [, offset, ...lane] = values;
        const same = [access(opcode.name, shadow + offset), lane.map(unsigned)];
        return withOperands((address) => [address, shadows.slice(1), same]);
      }
      case 'moved':
        return [shadows, bytes];
      case 'bitwise':
        return joined(shadows, op[`${TYPE_NAMES[gives[0]]}.or`]);
      default:
        return gives.map((type) => [allPublic(shadows, takes), i32(1), op['i32.sub'], WIDEN[type]]);
    }
  }

  function flag({ opcode, takes, site }, shadows) {
    if (site === undefined) return [];
    const watched = (items) => opcode.watch.slice(1).map((i) => items.at(i));
    const store = access('i32.store8', notes + PASSED_BYTES + 2 * site);
    return [allPublic(watched(shadows), watched(takes)), i32(1), store];
  }

  return {
    verdict: passed('i', 0).store(i32(0)),
    enter: ({ takes }, local) =>
      takes.map((type, i) => [passed(type, i).load, set(local(type, `local ${i}`))]),
    step(step, local) {
      const { opcode, takes, gives, depth, bytes } = step;
      const onStack = (type, i) => local(type, `stack ${depth + i}`);
      const shadows = takes.map((type, i) => get(onStack(type, i)));
      const keep = gives.map((type, i) => set(onStack(type, i))).reverse();
      if (!opcode.name.startsWith('call')) {
        return [flag(step, shadows), propagate(step, shadows, local), keep, bytes];
      }
      const results = gives.map((type, i) => passed(type, i).load);
      return [flag(step, shadows), pass(shadows, takes), bytes, results, keep];
    },
  };
}

/** All but the state, which keeps the shadow that the core gave it, and the slots that are public. */
const SECRET_SLOTS = [
  [0, Slot.lengths],
  [Slot.chunk, Slot.table],
];

/**
 * Gives a function that replays recorded calls, in their order and on a new instance. Its result has
 * every site, with whether it was `reached` and whether it ever saw a `secret`. After each call,
 * `inspect` gets it and the shadow of the scratch buffer.
 */
export function tainter(bytes) {
  const { compiled, sites, layout } = rewrite(bytes, taintProbe);
  return (calls, inspect) => {
    const { memory, scratch, replay } = open(compiled);
    const shadow = memory.subarray(layout.shadow + scratch.byteOffset).subarray(0, scratch.length);
    const notes = memory.subarray(layout.notes);
    for (const call of calls) {
      for (const range of SECRET_SLOTS) shadow.fill(0xff, ...range);
      shadow.fill(0, Slot.statuses, Slot.chunk).fill(0, Slot.table);
      notes.fill(0, 0, PASSED_BYTES);
      replay(call);
      // JavaScript branches on the status, and on those of a batch's items.
      const statuses = [notes.subarray(0, 4), shadow.subarray(Slot.statuses, Slot.items)];
      if (call.isSecret && statuses.some((part) => part.some((byte) => byte !== 0))) {
        throw new Error(`${call.cause}: a status depends on a secret`);
      }
      inspect?.(call, shadow);
    }
    return sites.map((site, i) => {
      const [secret, isPublic] = notes.subarray(PASSED_BYTES + 2 * i);
      return { ...site, reached: secret + isPublic > 0, secret: secret > 0 };
    });
  };
}
