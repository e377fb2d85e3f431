/* Ted127 on AArch64. */
#define FP_OFFSET 5997

#include "field/p127/arm64.h"
#include "field/p127/field.h"
#include "curve/ted127/constants.h"
#include "curve/edwards/arm64.h"
#include "curve/ted127/tables.h"
#include "module/ted127.h"

FC_DEFINE_MODULE(fc_ted127_arm64, edwards_dispatch, ted127_batch)
