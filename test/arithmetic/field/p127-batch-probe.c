/* A module that applies a batch kernel's arithmetic to raw limbs. An operand, in `secret` or `point`,
 * is 64-bit numbers: its multiple, a lane, its real limbs and its imaginary ones. The other lanes get
 * its parts swapped. The order of the cases is that of p127-batch.test.js. */
#ifndef FC_UNIT
#define FC_UNIT FC_UNIT_fourq_lanes_x64()
#endif

#include "base/target.h"
#include "generated/abi.h"

FC_TARGET_BEGIN
#include "field/p127/field.h"

/* Its product comes from the unit of single calls. */
#if KERNEL_IS(simd128) && FP_OFFSET == 1
#include "field/p127/pairs_cyclic.h"
#elif KERNEL_IS(simd128)
#include "field/p127/pairs_folded.h"
#endif

enum { ENCODE, ADD, SUB, MUL, SQUARE, SCALE, SQUARE_PARTS };
enum { AT_MULTIPLE, AT_LANE, AT_LIMBS };

#if KERNEL_IS(avx512) || KERNEL_IS(arm64)
#define LIMB(a, part, i, lane) (a)->limb[FP_LIMBS * (part) + (i)][lane]
#else
#define LIMB(a, part, i, lane) (a)->limb[i][2 * (lane) + (part)]
#endif

static void load(fp2 *r, const uint64_t *own, int lane) {
  for (int n = 0; n < 2 * FP_LIMBS * LANE_COUNT; n++) {
    const int limb = n / LANE_COUNT;
    const int from = n % LANE_COUNT == lane ? limb : (limb + FP_LIMBS) % (2 * FP_LIMBS);
    LIMB(r, limb / FP_LIMBS, limb % FP_LIMBS, n % LANE_COUNT) = own[AT_LIMBS + from];
  }
  NOTE_MULTIPLE(r, (int)own[AT_MULTIPLE]);
}

static void apply(uint32_t command, fp2 *a, const fp2 *b) {
  fp re;
  fp im;
  fp2_to_parts(&re, &im, command == SCALE ? b : a);
  switch (command) {
  case ADD:
    fp2_add(a, a, b);
    break;
  case SUB:
    fp2_sub(a, a, b);
    break;
  case MUL:
    fp2_mul(a, a, b);
    break;
  case SQUARE:
    fp2_square(a, a);
    break;
  case SCALE:
    fp2_scale(a, a, &re);
    break;
  case SQUARE_PARTS:
    fp_square_times(&re, &re, 1);
    fp_square_times(&im, &im, 2);
    fp2_from_parts(a, &re, &im);
    break;
  default:
    break;
  }
}

fc_module fc_probe;
fc_status fc_probe(fc_scratch *s, uint32_t command) {
  uint64_t numbers[2][FC_SIZE_SLOT / 8];
  fp2 a;
  fp2 b;
  fp parts[2];
  lane_word words[4];
  copy_bytes(numbers[0], s->secret, FC_SIZE_SLOT);
  copy_bytes(numbers[1], s->point, FC_SIZE_SLOT);
  const int lane = (int)(numbers[0][AT_LANE] % LANE_COUNT);
  load(&a, numbers[0], lane);
  load(&b, numbers[1], lane);
  apply(command, &a, &b);
  fp2_to_words(words, &a);
  fp2_to_parts(&parts[0], &parts[1], &a);
  for (size_t i = 0; i < 4; i++) {
    store_le64(s->extra + 8 * i, words[i][lane]);
  }
  for (int i = 0; i < 2 * FP_LIMBS; i++) {
    numbers[0][AT_LIMBS + i] = fp_limb(&parts[i / FP_LIMBS], i % FP_LIMBS)[lane];
  }
  copy_bytes(s->result, numbers[0], FC_SIZE_SLOT);
  return FC_STATUS_OK;
}
FC_TARGET_END
