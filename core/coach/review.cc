#include "core/coach/review.h"

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "core/base/invariant.h"
#include "core/coach/puzzle.h"
#include "core/coach/remarks.h"

namespace matas {
namespace {

// A line with no tactic in it has no point to reach, so it shows the idea only.
constexpr size_t kQuietLinePlies = 3;

// The moves of the weightiest remark of either kind, or else the beginning of `line`.
std::vector<Move> UpToThePoint(std::span<const Move> line, std::span<const Remark> remarks,
                               RemarkKind on_mate, RemarkKind on_material) {
  for (const Remark& remark : remarks) {
    if (remark.kind == on_mate || remark.kind == on_material) return remark.tactic->moves;
  }
  line = line.first(std::min(line.size(), kQuietLinePlies));
  return {line.begin(), line.end()};
}

}  // namespace

Reviewer::Reviewer(Game game, const ReviewOptions& options, const OpeningBook& book)
    : options_(options),
      book_(&book),
      analysis_(std::move(game), options.first_ply, options.nodes_per_move) {
  Position position = analysis_.so_far().start();
  for (const Move move : analysis_.so_far().moves()) {
    phase_ = PhaseAt(position, phase_);
    position = PlayOrPass(position, move);
  }
}

std::optional<MoveReview> Reviewer::Next(const RunSearch& search) {
  MATAS_INVARIANT(!done());
  bool interrupted = false;
  MoveReview review = Review([&](const Game& game, const SearchRequest& request) {
    SearchResult result = search(game, request);
    interrupted = interrupted || result.stop_reason == StopReason::kInterrupted;
    return result;
  });
  if (interrupted) return std::nullopt;
  phase_ = review.phase;
  summary_.Add(review);
  analysis_.Advance();
  return review;
}

std::optional<Opening> Reviewer::FindOpening() const {
  return book_->Find(game().start(), game().moves());
}

MoveReview Reviewer::Review(const RunSearch& search) {
  const Game& game = analysis_.so_far();
  const Comparison comparison = analysis_.Compare(search);
  MoveReview review = {.ply = static_cast<int>(game.moves().size()),
                       .position = game.position(),
                       .phase = PhaseAt(game.position(), phase_),
                       .played = comparison.played.moves.front(),
                       .best = comparison.best.moves.front(),
                       .before = comparison.before,
                       .after = comparison.after,
                       .before_is_exact = comparison.before_is_exact,
                       .after_is_exact = comparison.after_is_exact};
  if (!comparison.is_best()) {
    review.loss = ChargedLoss(game.position(), comparison);
    review.judgement = JudgementOfLoss(review.loss);
  }
  if (!IsFault(review.judgement)) {
    review.remarks = FindMerits(game, comparison);
    if (!review.played.is_none() && book_->Contains(game.position().Play(review.played))) {
      review.remarks.push_back({RemarkKind::kBook, SquaresOf(review.played)});
    }
    return review;
  }
  review.remarks = FindCauses(game, comparison);
  review.refutation = UpToThePoint(std::span(comparison.played.moves).subspan(1), review.remarks,
                                   RemarkKind::kAllowsMate, RemarkKind::kLosesMaterial);
  review.better_line = UpToThePoint(comparison.best.moves, review.remarks, RemarkKind::kMissesMate,
                                    RemarkKind::kMissesMaterial);
  if (options_.puzzles) {
    review.puzzle = FindPuzzle(game, comparison, options_.nodes_per_move, search);
  }
  return review;
}

}  // namespace matas
