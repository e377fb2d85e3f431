/* Ted127's operations, all of which it shares with FourQ. */
#ifndef FC_PROTOCOL_TED127_H
#define FC_PROTOCOL_TED127_H

#include "protocol/edwards_batch.h"
#include "protocol/group.h"
#include "protocol/schnorr.h"

#endif
