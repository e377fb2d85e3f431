/* Ted127 on x64 with BMI2 and AVX2. */
#define FP_OFFSET 5997

#include "field/p127/x64.h"
#include "field/p127/field.h"
#include "curve/ted127/constants.h"
#include "curve/edwards/x64.h"
#include "curve/ted127/tables.h"
#include "module/ted127.h"

FC_DEFINE_MODULE(fc_ted127_x64, edwards_dispatch, ted127_batch)
