/* The products of field/p127/batch/avx2.h. It needs the macros of edwards.inc. */

.macro LOAD_VALUE i, value, unused, spare
        vmovdqa \value, [rsi + 32*\i]
.endm

.macro LOAD_FACTORS i, left, right, spare
        LOAD_VALUE \i, \left
        vmovdqa \right, [rdx + 32*\i]
.endm

BEGIN NAME(x4_mul), LOCALS
        ALIGN_LOCALS
        EACH_LIMB LOAD_FACTORS
        X4_MUL
        STORE_RESULT
END NAME(x4_mul), LOCALS

BEGIN NAME(x4_square), LOCALS
        ALIGN_LOCALS
        EACH_LIMB LOAD_VALUE
        X4_SQUARE
        STORE_RESULT
END NAME(x4_square), LOCALS
