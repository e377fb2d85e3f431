/* The portable kernel that suits the target. */
#include "base/words.h"

#ifdef FC_HAS_UINT128
#include "field/p127/portable64.h"
#else
#include "field/p127/portable26.h"
#endif
