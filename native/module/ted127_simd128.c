/* Ted127 in wasm SIMD. */
#define FP_OFFSET 5997

#include "field/p127/simd128.h"
#include "field/p127/field.h"
#include "curve/ted127/constants.h"
#include "curve/edwards/lanes.h"
#include "curve/edwards/points.h"
#include "curve/lazy_comb.h"
#include "curve/lazy_multiples.h"
#include "module/ted127.h"

FC_DEFINE_MODULE(fc_ted127_simd128, edwards_dispatch, ted127_batch)
