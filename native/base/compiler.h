/* What the core asks of a compiler beyond C11, and the assertions of checked builds. */
#ifndef FC_BASE_COMPILER_H
#define FC_BASE_COMPILER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define FC_INLINE static inline __attribute__((always_inline))
#define FC_NOINLINE static __attribute__((noinline, unused))

/* A table that has the same bytes on every kernel of its curve. Each unit defines it, and an addon's
 * linker keeps one copy, so its name must say the curve. */
#if !defined(FC_SHARE_TABLES)
#define FC_SHARED static
#elif defined(_WIN32)
#define FC_SHARED __attribute__((selectany))
#else
#define FC_SHARED __attribute__((weak))
#endif

/* Before a loop of constant length whose indices must become constants. */
#if defined(__clang__)
#define FC_UNROLL _Pragma("clang loop unroll(full)")
#else
#define FC_UNROLL _Pragma("GCC unroll 32")
#endif

/* For what is unrolled or inlined only for speed. In wasm, the gain is not worth the size. */
#ifdef __wasm__
#define FC_UNROLL_NATIVE
#define FC_INLINE_NATIVE FC_NOINLINE
#else
#define FC_UNROLL_NATIVE FC_UNROLL
#define FC_INLINE_NATIVE FC_INLINE
#endif

/* Has a word computed just as it is written, in a register. Compilers for x64 otherwise reorder the
 * hashes' sums or move them to vectors, which is slower. */
#if defined(__x86_64__) && !defined(FC_NO_ASSEMBLY)
#define FC_AS_WRITTEN(word) __asm__("" : "+r"(word))
#else
#define FC_AS_WRITTEN(word) ((void)0)
#endif

/* Says that a table is complete, after its last store. An engine can stop a wasm call anywhere, and
 * the next call must then compute the table again. */
FC_INLINE void mark_ready(bool *ready) {
  __asm__ volatile("" : : : "memory");
  *ready = true;
}

/* Checked builds assert limb bounds. They branch on secrets, and are for tests alone. */
#ifdef FC_CHECKED
#define FC_ASSERT(condition) ((condition) ? (void)0 : __builtin_trap())
#else
#define FC_ASSERT(condition) ((void)0)
#endif

#endif
