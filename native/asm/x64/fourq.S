/* The group law of curve/fourq/x64.h. */
#include "function.inc"
#include "p127.inc"
#include "edwards.inc"

BEGIN SYMBOL(fc_fourq_x64_double), LOCALS, rbx, rbp, r12, r13, r14, r15
        EDWARDS_DOUBLE
END SYMBOL(fc_fourq_x64_double), LOCALS, r15, r14, r13, r12, rbp, rbx

BEGIN SYMBOL(fc_fourq_x64_add), LOCALS, rbx, rbp, r12, r13, r14, r15
        mov rcx, rdx
        EDWARDS_ADD 0
END SYMBOL(fc_fourq_x64_add), LOCALS, r15, r14, r13, r12, rbp, rbx

BEGIN SYMBOL(fc_fourq_x64_add_fixed), LOCALS, rbx, rbp, r12, r13, r14, r15
        mov rcx, rdx
        EDWARDS_ADD 1
END SYMBOL(fc_fourq_x64_add_fixed), LOCALS, r15, r14, r13, r12, rbp, rbx

BEGIN SYMBOL(fc_fourq_x64_select), 0
        EDWARDS_SELECT 4
END SYMBOL(fc_fourq_x64_select), 0

BEGIN SYMBOL(fc_fourq_x64_select_fixed), 0
        EDWARDS_SELECT 3
END SYMBOL(fc_fourq_x64_select_fixed), 0
