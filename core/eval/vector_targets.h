#ifndef CORE_EVAL_VECTOR_TARGETS_H_
#define CORE_EVAL_VECTOR_TARGETS_H_

// Include this before Highway. It leaves three builds of each kernel: SSSE3, which every
// x86-64-v2 processor has, AVX2 and AVX-512. The others add nothing that the kernels use.
#define HWY_DISABLED_TARGETS \
  (HWY_SSE2 | HWY_SSE4 | HWY_AVX3_DL | HWY_AVX3_ZEN4 | HWY_AVX3_SPR | HWY_AVX10_2)

// Every arm64 processor has NEON, so there is nothing to choose. SVE's vectors have no fixed size.
#ifdef __aarch64__
#define HWY_COMPILE_ONLY_STATIC
#endif

#endif  // CORE_EVAL_VECTOR_TARGETS_H_
