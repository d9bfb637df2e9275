#ifndef CORE_SEARCH_HUGE_PAGES_H_
#define CORE_SEARCH_HUGE_PAGES_H_

#include <sys/mman.h>

#include <cstddef>
#include <new>

namespace matas {

// Memory for tables that are read at random. Where the kernel grants huge pages, a lookup is
// spared a walk of the page tables, which is slow in a virtual machine.
inline constexpr size_t kHugePage = size_t{2} << 20;

inline void* AllocateHugePages(size_t bytes) {
  const size_t whole = (bytes + kHugePage - 1) / kHugePage * kHugePage;
  void* memory = ::operator new(whole, std::align_val_t{kHugePage});
  madvise(memory, whole, MADV_HUGEPAGE);
  return memory;
}

inline void FreeHugePages(void* memory) { ::operator delete(memory, std::align_val_t{kHugePage}); }

template <typename T>
struct HugePageAllocator {
  using value_type = T;

  T* allocate(size_t count) { return static_cast<T*>(AllocateHugePages(count * sizeof(T))); }
  void deallocate(T* memory, size_t /*count*/) { FreeHugePages(memory); }
  friend bool operator==(HugePageAllocator, HugePageAllocator) = default;
};

}  // namespace matas

#endif  // CORE_SEARCH_HUGE_PAGES_H_
