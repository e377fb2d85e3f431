/* Ted127 in portable C. */
#define FP_OFFSET 5997

#include "field/p127/portable.h"
#include "field/p127/field.h"
#include "curve/ted127/constants.h"
#include "curve/edwards/serial.h"
#include "curve/ted127/tables.h"
#include "module/ted127.h"

FC_DEFINE_MODULE(fc_ted127_portable, edwards_dispatch, ted127_batch)
