#include "core/opponent/strength.h"

#include <algorithm>
#include <array>

namespace matas::opponent {
namespace {

// Ratings in between are interpolated.
constexpr auto kScale = std::to_array<Strength>({
    // rating, focus, caution, nodes, check_nodes, checked_moves
    {200, 38, 0, 300, 0, 0},
    {500, 62, 0, 300, 0, 0},
    {800, 95, 0, 300, 0, 0},
    {1200, 100, 3, 300, 300, 4},
    {1600, 100, 22, 300, 500, 5},
    {2000, 104, 56, 300, 750, 5},
    {2200, 104, 104, 780, 2250, 5},
    {2500, 104, 190, 1500, 4500, 6},
});

constexpr std::array kLevelRatings = {200,  500,  650,  800,  950,  1100, 1250, 1400,
                                      1550, 1700, 1850, 2000, 2150, 2300, 2500};
constexpr std::array kTopLevelNodes = {7'000, 15'000, 34'000, 80'000, 200'000};
static_assert(kLevelRatings.size() + kTopLevelNodes.size() == kHighestLevel - kLowestLevel + 1);

constexpr int kFirstRatingToMateBareKing = 1200;
constexpr int kFirstLevelWithBasics = 5;

Strength Interpolate(int rating) {
  const auto above =
      std::ranges::lower_bound(kScale.begin() + 1, kScale.end(), rating, {}, &Strength::rating);
  const Strength& high = above[0];
  const Strength& low = above[-1];
  const auto between = [&](int Strength::* part) {
    return low.*part +
           (high.*part - low.*part) * (rating - low.rating) / (high.rating - low.rating);
  };
  return {.rating = rating,
          .focus = between(&Strength::focus),
          .caution = between(&Strength::caution),
          .nodes = between(&Strength::nodes),
          .check_nodes = between(&Strength::check_nodes),
          .checked_moves = between(&Strength::checked_moves),
          .mates_bare_king = rating >= kFirstRatingToMateBareKing};
}

}  // namespace

std::optional<Strength> StrengthOfRating(int rating) {
  if (rating < kLowestRating || rating > kHighestRating) return std::nullopt;
  return Interpolate(rating);
}

std::optional<Strength> StrengthOfLevel(int level) {
  if (level < kLowestLevel || level > kHighestLevel) return std::nullopt;
  const int index = level - kLowestLevel;
  const int top_index = index - static_cast<int>(kLevelRatings.size());
  Strength strength = Interpolate(top_index < 0 ? kLevelRatings[index] : kHighestRating);
  strength.knows_basics = strength.mates_bare_king = level >= kFirstLevelWithBasics;
  if (top_index >= 0) {
    strength.nodes = kTopLevelNodes[top_index];
    strength.plays_best = true;
  }
  return strength;
}

}  // namespace matas::opponent
