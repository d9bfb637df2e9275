#ifndef CORE_SEARCH_TUNABLE_H_
#define CORE_SEARCH_TUNABLE_H_

#include <span>
#include <string_view>

namespace matas {

// A number of margins.h that a tuner may set between searches, to anything from `min` to `max`.
struct Tunable {
  std::string_view name;
  int* value;
  int min;
  int max;
};

// Empty unless core/search was compiled with MATAS_TUNING, which is for the UCI program alone.
std::span<const Tunable> Tunables();

#ifdef MATAS_TUNING
bool AddTunable(Tunable tunable);
#define MATAS_TUNABLE(name, value, min, max) \
  inline int name = value;                   \
  inline const bool name##Added = AddTunable({#name, &(name), min, max})
#else
#define MATAS_TUNABLE(name, value, min, max) \
  inline constexpr int name = value;         \
  static_assert((min) <= (name) && (name) <= (max))
#endif

}  // namespace matas

#endif  // CORE_SEARCH_TUNABLE_H_
