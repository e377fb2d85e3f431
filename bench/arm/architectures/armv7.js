// ARMv7 with NEON.
import { EDWARDS } from '../edwards.js';
import { CLANG } from '../trace.js';

/**
 * The models mishandle loads and stores of a list of registers. The Cortex-A9's lacks some and gives
 * vld1 away free, and all of them see only the first register of a long vld1. So lists are split:
 * into quadwords for vld1 and vst1 on the cores that move that much at once, otherwise into single
 * registers.
 * @type {(instruction: string, cpu: string) => string[]}
 */
function splitLists(instruction, cpu) {
  const [, name, ldmBase, list, vld1Base] =
    instruction.match(
      /^(v?(?:push|pop|ldm|stm)|vld1|vst1)\S* (?:(\w+)!?, )?\{(.*)\}(?:, \[(\w+))?/,
    ) ?? [];
  if (!name || list.includes('[')) return [instruction];
  const base = ldmBase ?? vld1Base ?? 'sp';
  const registers = list.replace('pc', 'lr').split(', ');
  if (vld1Base && cpu !== 'cortex-a9') {
    const pairs = list.match(/d\d+(, d\d+)?/g) ?? [];
    return pairs.map((pair) => `${name}.32 {${pair}}, [${base}]`);
  }
  const single = (name[0] === 'v' ? 'v' : '') + (/pop|ld/.test(name) ? 'ldr' : 'str');
  // A load into the base comes last, as the others do not wait for it.
  registers.sort((a, b) => Number(a === base) - Number(b === base));
  return registers.map((register) => `${single} ${register}, [${base}]`);
}

const portable = { name: 'portable, gcc', suffix: 'portable' };
const clang = {
  name: 'portable, clang',
  suffix: 'portable',
  compiler: [CLANG, '--target=armv7a-linux-gnueabihf', '-marm'],
};
const neon = { name: 'armv7-neon', suffix: 'armv7' };
const paper = { name: 'FC_TED127_NEONARM', suffix: 'armv7', flags: ['-DFC_TED127_NEONARM'] };

const switches = [0, 1].flatMap((mix) =>
  [0, 1].map((interleave) => ({
    name: `mix ${mix}, interleave ${interleave}`,
    suffix: 'armv7',
    flags: [`-DFC_MIX_ARM_NEON=${mix}`, `-DFC_INTERLEAVE=${interleave}`],
  })),
);

const { doubling, addition } = EDWARDS.operations;
const STEP = { ...EDWARDS, operations: { 'doubling and addition': doubling + addition } };
const WHOLE = { ...EDWARDS, longest: 200_000 };

/** FourQNEON, section 4.1. A shift that accumulates counts as a shift, and so does narrowing. */
const COUNTS = {
  ...EDWARDS,
  operations: Object.fromEntries(Object.entries(EDWARDS.operations).slice(0, 2)),
  kinds: {
    multiplications: /^v(mull|mlal)/,
    shifts: /^v(sh|sra|sli|movn|rev)/,
    additions: /^v(add|sub)/,
    logic: /^v(and|bic|bit|mov\.)/,
    memory: /^v(ld|st|push|pop)/,
  },
  published: {
    'F_p² product': ['', '50', '11', '17', '7'],
    'F_p² square': ['', '25', '17', '13', '10'],
  },
};

/** Cycles that the papers measured on a Cortex-A9, and on an A15, which goes under the A57. */
const MEASURED = {
  fourq: { k·P: ['', '256,000', '132,000'] },
  ted127: {
    'F_p² product': ['', '339', '185'],
    'F_p² square': ['', '223', '141'],
    'F_p² inverse': ['', '13,390', '9,675'],
    doubling: ['', '2,202', '1,295'],
    addition: ['', '3,098', '1,831'],
    'scan of 8 entries': ['', '291', '179'],
    k·P: ['', '417,000', '244,000'],
  },
};

/** @type {import('../index.js').Architecture} */
export default {
  name: 'ARMv7',
  // llvm-mca takes one instruction set at a time, and the assembly is not Thumb.
  compiler: ['arm-linux-gnueabihf-gcc', '-marm'],
  emulator: 'qemu-arm',
  target: ['-mtriple=armv7a-linux-gnueabihf', '-mattr=+neon'],
  cores: { 'Cortex-A9': 'cortex-a9', 'Cortex-A57': 'cortex-a57', 'Apple Swift': 'swift' },
  rewrite: splitLists,
  subjects: [
    {
      title: 'FourQ',
      module: 'fourq',
      ...WHOLE,
      builds: [portable, clang, neon],
      published: MEASURED.fourq,
    },
    {
      title: 'Ted127',
      module: 'ted127',
      ...WHOLE,
      builds: [portable, clang, neon, paper],
      published: MEASURED.ted127,
    },
    { title: 'counts, FourQ', module: 'fourq', ...COUNTS, builds: [neon] },
    { title: 'switches, FourQ', module: 'fourq', ...STEP, builds: switches },
    { title: 'switches, Ted127', module: 'ted127', ...STEP, builds: switches },
  ],
};
