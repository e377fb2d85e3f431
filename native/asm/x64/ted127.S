/* Ted127's group law, and the products of its batch kernel. */
#include "function.inc"
#include "ted127_x4.inc"

#define NAME(name) SYMBOL(fc_ted127_x64_##name)
#include "edwards.inc"
#include "batch.inc"
