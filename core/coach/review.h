#ifndef CORE_COACH_REVIEW_H_
#define CORE_COACH_REVIEW_H_

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/board/move.h"
#include "core/board/position.h"
#include "core/coach/run_search.h"
#include "core/rules/game.h"
#include "core/search/score.h"
#include "core/search/searcher.h"

namespace matas {

enum class Judgement : uint8_t { kBest, kGood, kInaccuracy, kMistake, kBlunder };

// For a move that is not the engine's choice, and loses `loss` points of winning percentage.
Judgement JudgementOfLoss(double loss);
double AccuracyOfLoss(double loss);  // From 0 to 100.

struct MoveReview {
  int ply;
  Position position;  // Before the move.
  Move played;
  Move best;
  Score before;  // Both for the side that moved.
  Score after;
  Judgement judgement = Judgement::kBest;
  double accuracy = 100;
  std::vector<Move> refutation{};  // Follows `played`, if that is an inaccuracy or worse.
};

struct PlayerSummary {
  void Add(const MoveReview& review);
  // The mean over the moves; 100 if there are none.
  double Accuracy() const { return moves == 0 ? 100 : accuracy_sum / moves; }

  int moves = 0;
  int inaccuracies = 0;
  int mistakes = 0;
  int blunders = 0;
  double accuracy_sum = 0;
};

// Reviews a game one move at a time. Each position is searched once and on its own, so a verdict
// does not depend on where the review began.
class Reviewer {
 public:
  // `first_ply` is at most the number of moves, and `nodes_per_move` is positive.
  Reviewer(Game game, int first_ply, int64_t nodes_per_move);

  bool done() const { return so_far_.moves().size() == whole_.moves().size(); }

  // Reviews the next move. Absent if a search was interrupted, which ends the reviewer's use.
  std::optional<MoveReview> Next(const RunSearch& search);

  // Of the moves that Next has returned.
  const PlayerSummary& summary(Color side) const { return summaries_[Index(side)]; }

 private:
  // The best line from the position reached. It has no moves if the game ends there.
  std::optional<Line> Appraise(const RunSearch& search) const;

  Game whole_;
  Game so_far_;
  int64_t nodes_per_move_;
  std::optional<Line> appraisal_;  // Of `so_far_`.
  std::array<PlayerSummary, kColors.size()> summaries_{};
};

}  // namespace matas

#endif  // CORE_COACH_REVIEW_H_
