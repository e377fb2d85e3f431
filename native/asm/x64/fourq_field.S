/* The products of field/p127/mulx.h for p = 2^127 - 1, one element at a time with MULX. Every
 * value is in [0, p]. */
#include "function.inc"
#include "words.inc"

/* high:low in [0, 2p] to [0, p]. Uses rax. */
.macro FOLD low, high
        mov rax, \high
        shr rax, 63
        and \high, [rip + .Llow_63_bits]
        add \low, rax
        adc \high, 0
.endm

/* r11:r10:w1:w0 to w1:w0 in [0, p]. Of a product of two values, the bits from 127 up are at most
 * p. Of a `wide` one, up to 2p^2, they are below 2p, and are folded on the way. */
.macro REDUCE w0, w1, wide
        add \w1, \w1
        rorx \w1, \w1, 1
        adc r10, r10
        adc r11, r11
        .if \wide
        add r11, r11
        rorx r11, r11, 1
        adc \w0, r10
        .else
        add \w0, r10
        .endif
        adc \w1, r11
        FOLD \w0, \w1
.endm

/* w1:w0 = (high:low)*[b] mod p, for a left factor of up to p, or 2p if `wide`. Uses rax, rbx, rdx,
 * r10 and r11. */
.macro PRODUCT w0, w1, low, high, b, wide
        MULTIPLY \w0, \w1, \low, \high, \b
        REDUCE \w0, \w1, \wide
.endm

/* w1:w0 = [a]*[b] + [c]*[d] mod p, or their difference if `negate`: p - c is c with its 127 bits
 * flipped. A product with a high word in it is below 2^127, so two of those add without a carry.
 * Uses rax, rbx, rdx, rbp, r10, r11, r14 and r15. */
.macro SUM_OF_PRODUCTS w0, w1, a, b, c, d, negate
        mov rdx, [\a]
        mulx \w1, \w0, [\b]
        mulx r10, r14, [\b + 8]
        mov rdx, [\c]
        .if \negate
        not rdx
        .endif
        mulx rbx, rax, [\d]
        add \w0, rax
        adc \w1, rbx
        mulx rbx, rax, [\d + 8]
        adc r10, rbx
        add \w1, r14
        mov rdx, [\a + 8]
        mulx r11, r14, [\b + 8]
        adc r10, r14
        adc r11, 0
        mulx rbp, r14, [\b]
        mov rdx, [\c + 8]
        .if \negate
        xor rdx, [rip + .Llow_63_bits]
        .endif
        mulx rbx, r15, [\d]
        add r14, r15
        adc rbp, rbx
        mulx rbx, r15, [\d + 8]
        add \w1, rax
        adc r10, r15
        adc r11, rbx
        add \w1, r14
        adc r10, rbp
        adc r11, 0
        REDUCE \w0, \w1, 1
.endm

BEGIN SYMBOL(fc_fourq_x64_fp_mul), 0, rbx
        mov rcx, rdx
        PRODUCT r8, r9, [rsi], [rsi+8], rcx, 0
        STORE rdi, r8, r9
END SYMBOL(fc_fourq_x64_fp_mul), 0, rbx

/* Roots and inverses are chains of these, so latency is what counts. */
BEGIN SYMBOL(fc_fourq_x64_fp_square_times), 0
        mov ecx, edx
        LOAD r8, r9, rsi
        .p2align 4
1:      mov rdx, r8
        mulx rax, r8, r8
        lea rsi, [r9 + r9]
        mulx r10, rsi, rsi
        mov rdx, r9
        mulx r11, rdx, r9
        mov r9, rax
        add r9, rsi
        adc r10, rdx
        adc r11, 0
        REDUCE r8, r9, 0
        dec ecx
        jnz 1b
        STORE rdi, r8, r9
END SYMBOL(fc_fourq_x64_fp_square_times), 0

BEGIN SYMBOL(fc_fourq_x64_fp2_mul), 0, rbx, rbp, r12, r13, r14, r15
        mov rcx, rdx
        SUM_OF_PRODUCTS r8, r9, rsi, rcx, rsi+16, rcx+16, 1
        SUM_OF_PRODUCTS r12, r13, rsi, rcx+16, rsi+16, rcx, 0
        STORE rdi, r8, r9
        STORE rdi+16, r12, r13
END SYMBOL(fc_fourq_x64_fp2_mul), 0, r15, r14, r13, r12, rbp, rbx

/* 2 re im, and (re + im)(re - im). */
BEGIN SYMBOL(fc_fourq_x64_fp2_square), 16, rbx, r12, r13
        LOAD r8, r9, rsi+16
        not r8
        xor r9, [rip + .Llow_63_bits]
        LOAD r12, rcx, rsi
        add r8, r12
        adc r9, rcx
        FOLD r8, r9
        STORE rsp, r8, r9
        add r12, r12
        adc rcx, rcx
        PRODUCT r12, r13, r12, rcx, rsi+16, 1
        LOAD r8, rcx, rsi
        add r8, [rsi + 16]
        adc rcx, [rsi + 24]
        PRODUCT r8, r9, r8, rcx, rsp, 1
        STORE rdi, r8, r9
        STORE rdi+16, r12, r13
END SYMBOL(fc_fourq_x64_fp2_square), 16, r13, r12, rbx
