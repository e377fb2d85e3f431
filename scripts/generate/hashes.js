// The constants of SHA-1, SHA-2, Keccak and BLAKE2s, as FIPS 180-4, FIPS 202 and RFC 7693 define
// them.
import { integerRoot } from './arithmetic.js';
import { block, constant, header, inline, word } from './c-text.js';

/**
 * The first 64 fractional bits of a root of each of the first primes.
 * @type {(count: number, degree: bigint) => string[]}
 */
function primeRoots(count, degree) {
  /** @type {bigint[]} */
  const primes = [];
  for (let n = 2n; primes.length < count; n++) {
    if (primes.every((prime) => n % prime !== 0n)) primes.push(n);
  }
  return primes.map((prime) => word(integerRoot(prime << (64n * degree), degree)));
}

/** The chain of SHA-512 after one block of zeros, whose schedule is all zeros too. */
function afterZeroBlock() {
  /** @type {(x: bigint, ...turns: bigint[]) => bigint} */
  const mixed = (x, ...turns) => turns.reduce((sum, n) => sum ^ (x >> n) ^ (x << (64n - n)), 0n);
  const initial = primeRoots(8, 2n).map(BigInt);
  let state = initial;
  for (const constant of primeRoots(80, 3n).map(BigInt)) {
    const [a, b, c, d, e, f, g, h] = state;
    const t = h + mixed(e, 14n, 18n, 41n) + ((e & f) ^ (~e & g)) + constant;
    const next = t + mixed(a, 28n, 34n, 39n) + ((a & b) ^ (a & c) ^ (b & c));
    state = [next, a, b, c, d + t, e, f, g].map((value) => BigInt.asUintN(64, value));
  }
  return state.map((value, i) => word(BigInt.asUintN(64, value + initial[i])));
}

function keccakRoundConstants() {
  let register = 1n;
  return Array.from({ length: 24 }, () => {
    let value = 0n;
    for (let j = 0n; j < 7n; j++) {
      value |= (register & 1n) << (2n ** j - 1n);
      register = (register << 1n) ^ (register >> 7n ? 0x171n : 0n);
    }
    return word(value);
  });
}

function keccakRotations() {
  const rotations = Array(25).fill(0);
  for (let t = 1, x = 1, y = 0; t <= 24; t++, [x, y] = [y, (2 * x + 3 * y) % 5]) {
    rotations[x + 5 * y] = ((t * (t + 1)) / 2) % 64;
  }
  return rotations;
}

const SHA1_INITIAL = [0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476, 0xc3d2e1f0];

/** The order in which each round of BLAKE2s reads the words of a block, in hex digits. */
const BLAKE2S_ORDER = [
  '0123456789abcdef',
  'ea489fd61c02b753',
  'b8c052fdae367194',
  '7931dcbe265a40f8',
  '905724afe1bc683d',
  '2c6a0b834d75fe19',
  'c51fed4a0763928b',
  'db7ec13950f4862a',
  '6fe9b308c2d714a5',
  'a2847615fb9e3cd0',
].map((row) => inline([...row].map((digit) => Number.parseInt(digit, 16))));

export const generateHashes = () =>
  header(
    'hashes.h',
    'Constants of the hashes.',
    [],
    [
      constant('uint64_t SHA512_INITIAL[8]', block(primeRoots(8, 2n), 4)),
      constant('uint64_t SHA512_AFTER_ZEROS[8]', block(afterZeroBlock(), 4)),
      constant('uint64_t SHA384_INITIAL[8]', block(primeRoots(16, 2n).slice(8), 4)),
      constant('uint32_t SHA1_INITIAL[5]', inline(SHA1_INITIAL.map((n) => `0x${n.toString(16)}`))),
      constant(
        'uint32_t SHA1_ROUND[4]',
        inline([2n, 3n, 5n, 10n].map((n) => `0x${integerRoot(n << 60n, 2n).toString(16)}`)),
      ),
      constant('uint64_t SHA512_ROUND[80]', block(primeRoots(80, 3n), 4)),
      constant('uint8_t BLAKE2S_ORDER[10][16]', block(BLAKE2S_ORDER)),
      constant('uint64_t KECCAK_ROUND[12]', block(keccakRoundConstants().slice(12), 4)),
      constant('uint8_t KECCAK_ROTATION[25]', block(keccakRotations(), 5)),
    ],
  );
