#ifndef CORE_COACH_SCORES_H_
#define CORE_COACH_SCORES_H_

#include <algorithm>

#include "core/search/score.h"

namespace matas {

constexpr Score Centipawns(int centipawns) { return Score(centipawns * kUnitsPerCentipawn); }
constexpr Score MateIn(int plies) { return Score(kMate - plies); }
inline bool IsMated(Score score) { return (-score).is_win(); }

// The score of a move, from that of the position after it.
inline Score ScoreBefore(Score after) {
  if (!after.is_mate()) return -after;
  const Score mate = MateIn(after.plies_to_mate() + 1);
  return after.is_win() ? -mate : mate;
}

inline Score ScoreAfter(Score before) {
  if (!before.is_mate()) return -before;
  const Score mate = MateIn(before.plies_to_mate() - 1);
  return before.is_win() ? -mate : mate;
}

// As lichess counts it, which makes no difference between ten pawns and a mate.
inline double CappedWinPercent(Score score) {
  return std::clamp(score, Centipawns(-1000), Centipawns(1000)).WinPercent();
}

}  // namespace matas

#endif  // CORE_COACH_SCORES_H_
