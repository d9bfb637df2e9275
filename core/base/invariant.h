#ifndef CORE_BASE_INVARIANT_H_
#define CORE_BASE_INVARIANT_H_

// States what a caller must guarantee; sanitizer and fuzz builds check it. It stands in for
// `assert`, which the prebuilt Abseil's need for NDEBUG turns off in every build.
#ifdef MATAS_CHECK_INVARIANTS
#define MATAS_INVARIANT(condition) ((condition) ? static_cast<void>(0) : __builtin_trap())
#else
#define MATAS_INVARIANT(condition) static_cast<void>(false && (condition))
#endif

#endif  // CORE_BASE_INVARIANT_H_
