#ifndef CORE_COACH_COMPARISON_H_
#define CORE_COACH_COMPARISON_H_

#include <optional>

#include "core/coach/best_line.h"
#include "core/search/score.h"
#include "core/search/searcher.h"

namespace matas {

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

// Whether the first move of `played` costs three pawns' worth more than that of `best`, and the
// scores bear that out.
bool DropsMaterial(const Position& position, const Line& played, const Line& best);

}  // namespace matas

#endif  // CORE_COACH_COMPARISON_H_
