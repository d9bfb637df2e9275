#ifndef CORE_COACH_COMPARISON_H_
#define CORE_COACH_COMPARISON_H_

#include <optional>

#include "core/board/piece_values.h"
#include "core/coach/best_line.h"
#include "core/coach/scores.h"
#include "core/search/score.h"
#include "core/search/searcher.h"

namespace matas {

inline constexpr int kPieceForPawn = 2 * kPawnValue;

// From there on, scores tell less and less about one man more or less.
inline bool IsFarBehind(Score score) { return score <= Centipawns(-300); }

// A played move beside the best one. All scores are for the side that moved.
struct Comparison {
  bool is_best() const { return best.moves.front() == played.moves.front(); }

  Line played;  // Its first move may be a pass.
  Line best;
  std::optional<Score> runner_up;  // If the played move is the best, and others were searched.

  // The worth of the two positions, for a graph.
  Score before;
  Score after;
  bool before_is_exact = false;
  bool after_is_exact = false;
};

// How much more material the first move of `played` costs than that of `best`, if the scores bear
// that out.
int MaterialDropped(const Position& position, const Line& played, const Line& best);
// Whether that is three pawns' worth.
bool DropsMaterial(const Position& position, const Line& played, const Line& best);
// Whether it is two, and the answer wins a piece on the spot.
bool HangsPiece(const Position& position, const Line& played, const Line& best);

}  // namespace matas

#endif  // CORE_COACH_COMPARISON_H_
