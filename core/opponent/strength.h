#ifndef CORE_OPPONENT_STRENGTH_H_
#define CORE_OPPONENT_STRENGTH_H_

#include <optional>

namespace matas::opponent {

inline constexpr int kLowestRating = 500;
inline constexpr int kHighestRating = 2500;
inline constexpr int kLowestLevel = 1;
inline constexpr int kHighestLevel = 20;

// How an opponent plays. docs/opponents.md says how the figures were fitted.
struct Strength {
  // Whose moves and manners it imitates, on lichess's rapid scale.
  int rating;
  // The model's logits are scaled by this percentage. Below 100, unlikely moves gain.
  int focus;
  // What each percent of winning chances that a move loses takes from its logit, in thousandths.
  int caution;
  // The search for the best move gets `nodes`. A second one, of `check_nodes`, checks up to
  // `checked_moves` of the likeliest moves.
  int nodes;
  int check_nodes = 0;
  int checked_moves = 0;

  // With a queen or a rook.
  bool mates_bare_king = false;
  // Mates in one, overlooks no capture of a queen, and takes back after losing its own.
  bool knows_basics = false;
  // Once out of the opening, it plays the best move that it finds.
  bool plays_best = false;
};

// Absent outside the ranges above.
std::optional<Strength> StrengthOfRating(int rating);
std::optional<Strength> StrengthOfLevel(int level);

}  // namespace matas::opponent

#endif  // CORE_OPPONENT_STRENGTH_H_
