#include "core/coach/review.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/invariant.h"
#include "core/board/legal_moves.h"
#include "core/rules/dead_position.h"
#include "core/rules/material.h"
#include "core/rules/status.h"

namespace matas {

// The thresholds and the curve are those that lichess publishes.
Judgement JudgementOfLoss(double loss) {
  if (loss >= 15) return Judgement::kBlunder;
  if (loss >= 10) return Judgement::kMistake;
  return loss >= 5 ? Judgement::kInaccuracy : Judgement::kGood;
}

double AccuracyOfLoss(double loss) {
  return std::clamp(103.1668 * std::exp(-0.043544 * loss) - 3.1669, 0.0, 100.0);
}

void PlayerSummary::Add(const MoveReview& review) {
  ++moves;
  accuracy_sum += review.accuracy;
  if (review.judgement == Judgement::kInaccuracy) ++inaccuracies;
  if (review.judgement == Judgement::kMistake) ++mistakes;
  if (review.judgement == Judgement::kBlunder) ++blunders;
}

Reviewer::Reviewer(Game game, int first_ply, int64_t nodes_per_move)
    : whole_(std::move(game)),
      so_far_(whole_.start(), whole_.ruleset(), whole_.moves().size()),
      nodes_per_move_(nodes_per_move) {
  for (const Move move : whole_.moves().first(first_ply)) so_far_.Play(move);
}

std::optional<MoveReview> Reviewer::Next(const RunSearch& search) {
  MATAS_INVARIANT(!done());
  const std::optional<Line> before = appraisal_ ? std::move(appraisal_) : Appraise(search);
  if (!before) return std::nullopt;
  const int ply = static_cast<int>(so_far_.moves().size());
  const Position position = so_far_.position();
  const Move played = whole_.moves()[ply];
  so_far_.Play(played);
  appraisal_ = Appraise(search);
  if (!appraisal_) return std::nullopt;

  // One mate is as good as another.
  const Move best = IsCheckmate(so_far_.position()) ? played : before->moves.front();
  MoveReview review = {.ply = ply,
                       .position = position,
                       .played = played,
                       .best = best,
                       .before = before->score,
                       .after = -appraisal_->score};
  if (played != best) {
    const double loss = review.before.WinPercent() - review.after.WinPercent();
    review.judgement = JudgementOfLoss(loss);
    review.accuracy = AccuracyOfLoss(loss);
    if (review.judgement != Judgement::kGood) review.refutation = appraisal_->moves;
  }
  summaries_[Index(position.turn())].Add(review);
  return review;
}

std::optional<Line> Reviewer::Appraise(const RunSearch& search) const {
  // A draw that the players went past was none. One that stands at the end counts, claimed or not.
  if (done()) {
    if (IsCheckmate(so_far_.position())) return Line{{}, Score::Checkmated()};
    const GameStatus status = StatusOf(so_far_);
    if (status.outcome || status.can_claim_repetition || status.can_claim_fifty_moves) {
      return Line{{}, Score(0)};
    }
  }
  SearchResult result = search(so_far_, {.limits = {.nodes = nodes_per_move_}});
  if (result.stop_reason == StopReason::kInterrupted) return std::nullopt;
  Line& best = result.lines.front();
  // Unlike other draws, this one cannot be played out of.
  if (HasInsufficientMaterial(so_far_.position()) || IsDeadPosition(so_far_.position())) {
    best.score = Score(0);
  }
  return std::move(best);
}

}  // namespace matas
