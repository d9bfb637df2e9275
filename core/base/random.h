#ifndef CORE_BASE_RANDOM_H_
#define CORE_BASE_RANDOM_H_

#include <cstdint>

namespace matas {

// SplitMix64. Unlike the standard and Abseil distributions, it works at compile time and gives the
// same numbers with every library version, which reproducible play depends on.
class Random {
 public:
  explicit constexpr Random(uint64_t seed) : state_(seed) {}

  constexpr uint64_t Next() {
    uint64_t mixed = state_ += 0x9e3779b97f4a7c15;
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
    return mixed ^ (mixed >> 31);
  }

  // A number from 0 to `bound` - 1.
  constexpr int Below(int bound) {
    return static_cast<int>((Next() >> 32) * static_cast<uint64_t>(bound) >> 32);
  }

  constexpr bool Percent(int chance) { return Below(100) < chance; }

 private:
  uint64_t state_;
};

}  // namespace matas

#endif  // CORE_BASE_RANDOM_H_
