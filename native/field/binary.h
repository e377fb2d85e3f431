/* The unit's binary field under one set of names, for the code that all binary curves share. */
#ifndef FC_FIELD_BINARY_H
#define FC_FIELD_BINARY_H

#include "base/config.h"

#if CURVE_IS(gls254)
#include "field/gf254/field.h"
typedef gf254 element;
#define ELEMENT_ZERO GF254_ZERO
#define ELEMENT_ONE GF254_ONE
#define element_is_zero gf254_is_zero
#define element_add gf254_add
#define element_keep gf254_keep
#define element_keep_at gf254_keep_at
#define element_mul gf254_mul
#define element_invert gf254_invert
#define element_encode gf254_encode
#define element_decode gf254_decode
#define ELEMENT_BYTES GF254_BYTES
#elif defined(FIELD_DEGREE)
#include "field/trinomial/invert.h"
typedef gf element;
#define ELEMENT_ZERO GF_ZERO
#define ELEMENT_ONE GF_ONE
#define element_is_zero gf_is_zero
#define element_add gf_add
#define element_keep gf_keep
#define element_keep_at gf_keep_at
#define element_mul gf_times
#define element_invert gf_invert
#define element_encode gf_encode
#define element_decode gf_decode
#define ELEMENT_BYTES FIELD_BYTES
#else
#error "this curve has no binary field"
#endif

#endif
