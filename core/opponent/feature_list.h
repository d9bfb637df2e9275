#ifndef CORE_OPPONENT_FEATURE_LIST_H_
#define CORE_OPPONENT_FEATURE_LIST_H_

#include <algorithm>
#include <array>
#include <concepts>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <span>

#include "core/base/invariant.h"
#include "core/board/bitboard.h"
#include "core/board/piece.h"
#include "core/board/square.h"

namespace matas::opponent {

// One of `count` cases.
struct Category {
  int value;
  int count;
};

constexpr Category Flag(bool flag) { return {flag ? 1 : 0, 2}; }
constexpr Category Any(Bitboard squares) { return Flag(static_cast<bool>(squares)); }
constexpr Category Within(int least, int value, int most) {
  return {std::clamp(value, least, most) - least, most - least + 1};
}
constexpr Category UpTo(int most, int value) { return Within(0, value, most); }
constexpr Category Of(Square square) { return {square.index(), Square::kCount}; }
constexpr Category Of(Role role) { return {Index(role), kRoles.size()}; }
constexpr Category Of(std::optional<Role> role) {
  return {role ? Index(*role) + 1 : 0, kRoles.size() + 1};
}

// How many of `kSteps` the value reaches.
template <int... kSteps>
constexpr Category Steps(int value) {
  return {((value >= kSteps ? 1 : 0) + ...), sizeof...(kSteps) + 1};
}

// Centipawns of either sign, finest near zero.
constexpr Category CentipawnBucket(int value) {
  const Category size =
      Steps<6, 16, 28, 42, 60, 82, 110, 145, 190, 250, 330, 440, 600, 850>(std::abs(value));
  return Within(1 - size.count, value < 0 ? -size.value : size.value, size.count - 1);
}

// Nothing, a pawn, the exchange, a piece, a rook or more.
constexpr Category Material(int centipawns) { return Steps<100, 200, 300, 500>(centipawns); }

// The inputs of a network that are on. Each call takes the next group of inputs, one for every
// combination of its categories, so the same calls must always be made in the same order.
template <int kCapacity>
class FeatureList {
 public:
  [[gnu::always_inline]] void Add(std::same_as<Category> auto... categories) {
    int index = 0;
    ((index = index * categories.count + categories.value), ...);
    TurnOn(index);
    inputs_ += (categories.count * ...);
  }

  // One input for each square, as `viewer` sees it.
  void AddEach(Bitboard squares, Color viewer) {
    for (const Square square : squares) TurnOn(square.SeenBy(viewer).index());
    inputs_ += Square::kCount;
  }

  // Turns on every case up to this one, so that neighbouring cases learn from each other.
  void AddCumulative(Category category) {
    for (int index = 0; index <= category.value; ++index) TurnOn(index);
    inputs_ += category.count;
  }

  std::span<const uint16_t> active() const { return std::span(active_).first(size_); }
  int inputs() const { return inputs_; }

 private:
  void TurnOn(int index) {
    MATAS_INVARIANT(size_ < kCapacity);
    active_[size_++] = static_cast<uint16_t>(inputs_ + index);
  }

  std::array<uint16_t, kCapacity> active_;
  int size_ = 0;
  int inputs_ = 0;
};

}  // namespace matas::opponent

#endif  // CORE_OPPONENT_FEATURE_LIST_H_
