/* The products of field/p127/x64.h. */
#include "function.inc"
#include "p127.inc"

BEGIN SYMBOL(fc_p127_x64_fp_mul), 0, rbx
        mov rcx, rdx
        PRODUCT r8, r9, [rsi], [rsi+8], rcx
        STORE rdi, r8, r9
END SYMBOL(fc_p127_x64_fp_mul), 0, rbx

/* Roots and inverses are chains of these, so latency is what counts. */
BEGIN SYMBOL(fc_p127_x64_fp_square_times), 0
        mov ecx, edx
        LOAD r8, r9, rsi
        .p2align 4
1:      mov rdx, r8
        lea rsi, [r9 + r9]
        mulx rax, r8, r8
        mulx r10, rsi, rsi
        mov rdx, r9
        mulx r11, rdx, r9
        mov r9, rax
        add r9, rsi
        adc r10, rdx
        adc r11, 0
        btr r9, 63
        adc r10, r10
        adc r11, r11
        add r8, r10
        adc r9, r11
        FOLD r8, r9
        dec ecx
        jnz 1b
        STORE rdi, r8, r9
END SYMBOL(fc_p127_x64_fp_square_times), 0

BEGIN SYMBOL(fc_p127_x64_fp2_mul), 0, rbx, rbp, r12, r13, r14, r15
        mov rcx, rdx
        FP2_MUL rdi, rsi, rcx
END SYMBOL(fc_p127_x64_fp2_mul), 0, r15, r14, r13, r12, rbp, rbx

BEGIN SYMBOL(fc_p127_x64_fp2_square), 16, rbx, r12, r13, r14, r15
        FP2_SQUARE rdi, rsi, rsp
END SYMBOL(fc_p127_x64_fp2_square), 16, r15, r14, r13, r12, rbx
