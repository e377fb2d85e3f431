/* Points of a twisted Edwards curve -x^2 + y^2 = 1 + d x^2 y^2 over F_p^2.
 *
 * serial.h, lanes.h, ifma.h and the assembly each make a group law of it, as curve/multiples.h describes,
 * with the curve's CURVE_2D. They also define point_from_extended and point_to_projective. The
 * formulas are those of Hisil, Wong, Carter and Dawson; the addition is their unified one. */
#ifndef FC_CURVE_EDWARDS_TYPES_H
#define FC_CURVE_EDWARDS_TYPES_H

#include "field/fp2.h"

typedef struct {
  fp2 x, y;
} affine;

/* The point (x/z, y/z). */
typedef struct {
  fp2 x, y, z;
} projective;

/* Also T = xy/z, as two factors: only an addition needs their product. */
typedef struct {
  fp2 x, y, z, ta, tb;
} extended;

#endif
