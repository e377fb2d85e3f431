/* FourQ's group law, and the products of its batch kernel. */
#include "function.inc"
#include "fourq_x4.inc"

#define NAME(name) SYMBOL(fc_fourq_x64_##name)
#include "edwards.inc"
#include "batch.inc"
