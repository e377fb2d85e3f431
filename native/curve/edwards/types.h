/* Points of a twisted Edwards curve -x^2 + y^2 = 1 + d x^2 y^2 over F_p^2.
 *
 * Scalar multiplications see points only through a *group law*: serial.h, lanes.h or assembly.
 * Given the curve's CURVE_2D, each defines three opaque types and the operations on them:
 *
 *   point          an accumulator       point_from_extended, point_to_projective, point_double
 *   addend         a table's entry      addend_from_point, addend_negate, addend_select, point_add
 *   fixed_addend   an entry with Z = 1  fixed_addend_negate, fixed_addend_select, point_add_fixed
 *
 * The formulas are those of Hisil, Wong, Carter and Dawson; the addition is their unified one.
 * A selection reads the whole table and negates by mask. A point result may overlap the point
 * operand. */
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
