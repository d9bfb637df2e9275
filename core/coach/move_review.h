#ifndef CORE_COACH_MOVE_REVIEW_H_
#define CORE_COACH_MOVE_REVIEW_H_

#include <optional>
#include <vector>

#include "core/board/move.h"
#include "core/board/position.h"
#include "core/coach/judgement.h"
#include "core/coach/phase.h"
#include "core/coach/remark.h"
#include "core/search/score.h"
#include "core/tactics/tactic.h"

namespace matas {

struct MoveReview {
  int ply;
  Position position;  // Before the move.
  Phase phase;
  Move played;  // It may be a pass.
  Move best;
  Score before;  // Both for the side that moved.
  Score after;
  bool before_is_exact = false;
  bool after_is_exact = false;
  Judgement judgement = Judgement::kBest;
  double loss = 0;                // See ChargedLoss.
  std::vector<Remark> remarks{};  // The main one first.

  // Of a fault only. Each line stops where its point is made, within kMostTacticPlies.
  std::vector<Move> refutation{};   // Follows `played`.
  std::vector<Move> better_line{};  // Begins with `best`.
  std::optional<Tactic> puzzle{};

  double Accuracy() const { return loss > 0 ? AccuracyOfLoss(loss) : 100; }
};

}  // namespace matas

#endif  // CORE_COACH_MOVE_REVIEW_H_
