#ifndef CORE_COACH_REVIEW_H_
#define CORE_COACH_REVIEW_H_

#include <cstdint>
#include <optional>

#include "core/coach/game_analysis.h"
#include "core/coach/move_review.h"
#include "core/coach/phase.h"
#include "core/coach/review_summary.h"
#include "core/openings/opening_book.h"
#include "core/rules/game.h"
#include "core/search/run_search.h"

namespace matas {

struct ReviewOptions {
  int first_ply = 0;       // At most the number of moves.
  int64_t nodes_per_move;  // Positive. It is the mean; a doubtful move gets more.
  bool puzzles = false;
};

// Reviews a game one move at a time. A verdict does not depend on where the review began.
class Reviewer {
 public:
  // `book` must outlive the reviewer.
  Reviewer(Game game, const ReviewOptions& options, const OpeningBook& book);

  const Game& game() const { return analysis_.whole(); }
  bool done() const { return analysis_.done(); }

  // Reviews the next move. Absent if a search was interrupted, which ends the reviewer's use.
  std::optional<MoveReview> Next(const RunSearch& search);

  // Of the moves that Next has returned.
  const ReviewSummary& summary() const { return summary_; }
  // Of the whole game.
  std::optional<Opening> FindOpening() const;

 private:
  MoveReview Review(const RunSearch& search);

  ReviewOptions options_;
  const OpeningBook* book_;
  GameAnalysis analysis_;
  Phase phase_ = Phase::kOpening;  // Of the last position before the next move's.
  ReviewSummary summary_;
};

}  // namespace matas

#endif  // CORE_COACH_REVIEW_H_
