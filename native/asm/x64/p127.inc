/* Macros for F_p^2, p = 2^127 - 1, in the layout of field/p127/words64.h: every value in [0, p].
 *
 * Operands are addresses, such as rsi+32. A result may overlap an operand. The macros may use
 * every register but rcx, rsi, rdi and rsp. */

/* high:low in [0, 2p] to [0, p]. */
.macro FOLD low, high
        btr \high, 63
        adc \low, 0
        adc \high, 0
.endm

/* high:low in [-p, p] to [0, p]: a negative value gains 2^127 and loses 1. */
.macro UNFOLD low, high
        btr \high, 63
        sbb \low, 0
        sbb \high, 0
.endm

/* w3:w2:w1:w0, at most 2p^2, to w1:w0 in [0, p]. The bits from 127 up are below 2p; folded once
 * they are at most p, and so are the bits below. */
.macro REDUCE w0, w1, w2, w3
        btr \w1, 63
        adc \w2, \w2
        adc \w3, \w3
        btr \w3, 63
        adc \w0, \w2
        adc \w1, \w3
        FOLD \w0, \w1
.endm

.macro LOAD low, high, a
        mov \low, [\a]
        mov \high, [\a + 8]
.endm

.macro STORE r, low, high
        mov [\r], \low
        mov [\r + 8], \high
.endm

/* w1:w0 = (high:low) * [b] mod p, for a left factor of up to 2p. Uses rax, rbx, rdx, r10, r11. */
.macro PRODUCT w0, w1, low, high, b
        mov rdx, \low
        mulx \w1, \w0, [\b]
        mulx r10, rax, [\b + 8]
        mov rdx, \high
        add \w1, rax
        mulx r11, rax, [\b + 8]
        adc r10, rax
        mulx rbx, rax, [\b]
        adc r11, 0
        add \w1, rax
        adc r10, rbx
        adc r11, 0
        REDUCE \w0, \w1, r10, r11
.endm

/* w1:w0 = [a]*[b] + [c]*[d] mod p, or with the second product subtracted if `negate`: p - c is c
 * with its 127 bits flipped. A product with a high word in it is below 2^127, so two of those add
 * up without a carry. */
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
        xor rdx, [rip + .Lhigh_word_of_p]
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
        REDUCE \w0, \w1, r10, r11
.endm

.macro FP2_MUL r, a, b
        SUM_OF_PRODUCTS r8, r9, \a, \b, \a+16, \b+16, 1
        SUM_OF_PRODUCTS r12, r13, \a, \b+16, \a+16, \b, 0
        STORE \r, r8, r9
        STORE \r+16, r12, r13
.endm

/* (re + im)(re - im) and 2 re im. Needs 16 spare bytes at `spare`. */
.macro FP2_SQUARE r, a, spare
        LOAD r8, r9, \a
        mov r12, r8
        mov r13, r9
        sub r12, [\a + 16]
        sbb r13, [\a + 24]
        UNFOLD r12, r13
        STORE \spare, r12, r13
        mov r12, r8
        mov r14, r9
        add r12, r12
        adc r14, r14
        add r8, [\a + 16]
        adc r9, [\a + 24]
        mov r15, r9
        PRODUCT r12, r13, r12, r14, \a+16
        PRODUCT r8, r9, r8, r15, \spare
        STORE \r, r8, r9
        STORE \r+16, r12, r13
.endm

.macro FP2_ADD r, a, b
        .irp part, 0, 16
        LOAD r8, r9, \a+\part
        add r8, [\b + \part]
        adc r9, [\b + \part + 8]
        FOLD r8, r9
        STORE \r+\part, r8, r9
        .endr
.endm

.macro FP2_SUB r, a, b
        .irp part, 0, 16
        LOAD r8, r9, \a+\part
        sub r8, [\b + \part]
        sbb r9, [\b + \part + 8]
        UNFOLD r8, r9
        STORE \r+\part, r8, r9
        .endr
.endm

/* sum = a + b and difference = a - b. */
.macro FP2_ADD_SUB sum, difference, a, b
        .irp part, 0, 16
        LOAD r8, r9, \a+\part
        LOAD r10, r11, \b+\part
        mov r12, r8
        mov r13, r9
        add r8, r10
        adc r9, r11
        FOLD r8, r9
        sub r12, r10
        sbb r13, r11
        UNFOLD r12, r13
        STORE \sum+\part, r8, r9
        STORE \difference+\part, r12, r13
        .endr
.endm

/* Negates the element in ymm2 if ymm4 is all ones. */
.macro FP2_NEGATE_IF
        vpand ymm4, ymm4, [rip + .Lp_twice]
        vpxor ymm2, ymm2, ymm4
.endm

        .p2align 5
.Lp_twice:
        .quad -1
.Lhigh_word_of_p:
        .quad 0x7fffffffffffffff, -1, 0x7fffffffffffffff
