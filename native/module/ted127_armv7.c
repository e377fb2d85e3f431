/* Ted127 on ARMv7 with NEON. */
#define FP_OFFSET 5997

#include "field/p127/armv7.h"
#include "field/p127/field.h"
#include "curve/ted127/constants.h"
#include "curve/edwards/armv7.h"
#include "curve/ted127/tables.h"
#include "module/ted127.h"

FC_DEFINE_MODULE(fc_ted127_armv7, edwards_dispatch, ted127_batch)
