/* Frames and symbols for the System V calling convention, on ELF, Mach-O and COFF. No routine
 * writes below rsp or has a page of locals, so Windows needs no stack probe. */
        .intel_syntax noprefix

#ifdef __APPLE__
#define SYMBOL(name) _##name
#else
#define SYMBOL(name) name
#endif
#ifdef __ELF__
        .section .note.GNU-stack, "", @progbits
#ifdef __CET__
/* The linker turns control-flow protection off unless every object has this note. */
        .section .note.gnu.property, "a"
        .p2align 3
        .long 4, 16, 5
        .asciz "GNU"
        .long 0xc0000002, 4, __CET__ & 3, 0
#endif
#endif
        .text

/* Windows unwinds the stack by tables of its own. Code that is in none must not move rsp. */
#ifdef _WIN32
#define ON_WINDOWS(...) __VA_ARGS__
#else
#define ON_WINDOWS(...)
#endif

/* Opens a function that saves `registers` and has `locals` bytes at rsp. */
.macro BEGIN symbol, locals, registers:vararg
        .globl \symbol
#ifdef __APPLE__
        .private_extern \symbol
#elif defined(__ELF__)
        .hidden \symbol
        .type \symbol, @function
#endif
        .p2align 5
\symbol:
        .cfi_startproc
        ON_WINDOWS(.seh_proc \symbol)
#ifdef __CET__
        endbr64
#endif
        .ifnb \registers
        .irp register, \registers
        push \register
        .cfi_adjust_cfa_offset 8
        .cfi_rel_offset \register, 0
        ON_WINDOWS(.seh_pushreg \register)
        .endr
        .endif
        .if \locals
        sub rsp, \locals
        .cfi_adjust_cfa_offset \locals
        ON_WINDOWS(.seh_stackalloc \locals)
        .endif
        ON_WINDOWS(.seh_endprologue)
.endm

/* Closes it. The registers are listed in reverse. */
.macro END symbol, locals, registers:vararg
        .if \locals
        add rsp, \locals
        .cfi_adjust_cfa_offset -\locals
        .endif
        .ifnb \registers
        .irp register, \registers
        pop \register
        .cfi_adjust_cfa_offset -8
        .cfi_restore \register
        .endr
        .endif
        ret
        .cfi_endproc
        ON_WINDOWS(.seh_endproc)
#ifdef __ELF__
        .size \symbol, . - \symbol
#endif
.endm
