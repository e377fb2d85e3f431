/* The bodies of the group law of curve/edwards/serial.h, over a field's FP2 macros.
 * rdi is the result, rsi the point and rcx the addend. Steps that depend on each other are set
 * apart, so that the CPU always has an independent product at hand. */

/* A point, an addend, and the locals. */
#define X 0
#define Y 32
#define Z 64
#define TA 96
#define TB 128
#define SUM 0
#define DIFFERENCE 32
#define T2D 64
#define Z2 96
#define A rsp
#define B rsp+32
#define C rsp+64
#define D rsp+96
#define SPARE rsp+128
#define LOCALS 152

.macro EDWARDS_DOUBLE
        FP2_SQUARE A, rsi+X, SPARE
        FP2_ADD D, rsi+X, rsi+Y
        FP2_SQUARE B, rsi+Y, SPARE
        FP2_SQUARE C, rsi+Z, SPARE
        FP2_SQUARE D, D, SPARE
        FP2_ADD_SUB rdi+TB, B, B, A
        FP2_ADD C, C, C
        FP2_SUB C, C, B
        FP2_SUB rdi+TA, D, rdi+TB
        FP2_MUL rdi+Y, rdi+TB, B
        FP2_MUL rdi+X, rdi+TA, C
        FP2_MUL rdi+Z, B, C
.endm

.macro EDWARDS_ADD fixed
        FP2_MUL C, rsi+TA, rsi+TB
        FP2_ADD_SUB A, B, rsi+Y, rsi+X
        .if \fixed
        FP2_ADD D, rsi+Z, rsi+Z
        .else
        FP2_MUL D, rsi+Z, rcx+Z2
        .endif
        FP2_MUL C, C, rcx+T2D
        FP2_MUL A, A, rcx+SUM
        FP2_MUL B, B, rcx+DIFFERENCE
        FP2_ADD_SUB D, C, D, C
        FP2_ADD_SUB rdi+TA, rdi+TB, A, B
        FP2_MUL rdi+Z, D, C
        FP2_MUL rdi+X, rdi+TB, C
        FP2_MUL rdi+Y, rdi+TA, D
.endm

/* Reads all edx entries at rsi, each of `parts` elements, and stores entry ecx at rdi, negated if
 * r8d is 1. The field's FP2_NEGATE_IF negates ymm2 under the mask ymm4. */
.macro EDWARDS_SELECT parts
        vmovd xmm4, ecx
        vpbroadcastd ymm4, xmm4
        vpcmpeqd ymm5, ymm5, ymm5
        vpxor xmm6, xmm6, xmm6
        .irp part, 0, 1, 2, 3
        vpxor xmm\part, xmm\part, xmm\part
        .endr
1:      vpcmpeqd ymm7, ymm4, ymm6
        vpsubd ymm6, ymm6, ymm5
        .irp part, 0, 1, 2, 3
        .if \part < \parts
        vpand ymm8, ymm7, [rsi + 32 * \part]
        vpor ymm\part, ymm\part, ymm8
        .endif
        .endr
        add rsi, 32 * \parts
        dec edx
        jnz 1b
        neg r8d
        vmovd xmm4, r8d
        vpbroadcastd ymm4, xmm4
        vpxor ymm8, ymm0, ymm1
        vpand ymm8, ymm8, ymm4
        vpxor ymm0, ymm0, ymm8
        vpxor ymm1, ymm1, ymm8
        FP2_NEGATE_IF
        .irp part, 0, 1, 2, 3
        .if \part < \parts
        vmovdqu [rdi + 32 * \part], ymm\part
        .endif
        .endr
        vzeroupper
.endm
