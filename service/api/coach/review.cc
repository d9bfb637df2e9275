#include "service/api/coach/review.h"

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <optional>
#include <utility>

#include "absl/status/status_macros.h"
#include "absl/strings/str_cat.h"
#include "core/coach/review.h"
#include "service/api/common/game_from_proto.h"
#include "service/api/common/game_to_proto.h"
#include "service/api/common/replay_cost.h"
#include "service/api/engine/engine.h"
#include "service/api/engine/search_cost.h"
#include "service/api/engine/search_messages.h"
#include "service/runtime/errors.h"

namespace matas {
namespace {

constexpr int64_t kDefaultNodesPerMove = 60'000;

v1::Judgement ToProto(Judgement judgement) {
  switch (judgement) {
    case Judgement::kBest:
      return v1::JUDGEMENT_BEST;
    case Judgement::kGood:
      return v1::JUDGEMENT_GOOD;
    case Judgement::kInaccuracy:
      return v1::JUDGEMENT_INACCURACY;
    case Judgement::kMistake:
      return v1::JUDGEMENT_MISTAKE;
    case Judgement::kBlunder:
      return v1::JUDGEMENT_BLUNDER;
  }
  __builtin_unreachable();
}

void WriteReview(const MoveReview& review, const TextOptions& text, v1::MoveReview& out) {
  const Position& position = review.position;
  out.set_ply(review.ply);
  WriteMove(position, review.played, text, *out.mutable_played());
  WriteMove(position, review.best, text, *out.mutable_best());
  WriteScore(review.before, position.turn(), *out.mutable_score_before());
  WriteScore(review.after, position.turn(), *out.mutable_score_after());
  out.set_accuracy_percent(review.accuracy);
  out.set_judgement(ToProto(review.judgement));
  WriteMoveSequence(PlayOrPass(position, review.played), review.refutation, text,
                    *out.mutable_refutation());
  out.set_engine_version(kEngineVersion);
}

void WriteSummary(const PlayerSummary& summary, v1::PlayerSummary& out) {
  out.set_accuracy_percent(summary.Accuracy());
  out.set_inaccuracy_count(summary.inaccuracies);
  out.set_mistake_count(summary.mistakes);
  out.set_blunder_count(summary.blunders);
  out.set_move_count(summary.moves);
}

absl::Status CutOff(SearchSession::Cutoff cutoff, const Engine::Options& options) {
  switch (cutoff) {
    case SearchSession::Cutoff::kDeadline:
      return absl::DeadlineExceededError("the review ran out of time; first_ply resumes it");
    case SearchSession::Cutoff::kServerLimit:
      return LimitExceeded(
          "nodes_per_move",
          std::chrono::ceil<std::chrono::milliseconds>(options.max_search_time).count(),
          "milliseconds of search for one move");
    case SearchSession::Cutoff::kShutdown:
      return ShuttingDown();
    case SearchSession::Cutoff::kDisplaced:
      return Overloaded("others are waiting for a worker; first_ply resumes the review");
    default:
      return absl::CancelledError();
  }
}

class ReviewProducer : public Producer<v1::ReviewGameResponse> {
 public:
  ReviewProducer(Reviewer reviewer, const TextOptions& text)
      : reviewer_(std::move(reviewer)), text_(text) {}

  absl::StatusOr<bool> Next(const Context& context, v1::ReviewGameResponse& reply) override {
    if (reviewer_.done()) {
      if (std::exchange(summarized_, true)) return false;
      WriteSummary(reviewer_.summary(Color::kWhite), *reply.mutable_summary()->mutable_white());
      WriteSummary(reviewer_.summary(Color::kBlack), *reply.mutable_summary()->mutable_black());
      return true;
    }
    SearchSession session(context);
    const std::optional<MoveReview> review = reviewer_.Next(session.AsFunction());
    if (!review) return CutOff(session.cutoff(), context.engine.options());
    WriteReview(*review, text_, *reply.mutable_review());
    return true;
  }

 private:
  Reviewer reviewer_;
  const TextOptions text_;
  bool summarized_ = false;
};

absl::StatusOr<int64_t> ReadNodesPerMove(int64_t sent, int plies, int64_t max_review_nodes) {
  if (sent < 0) {
    return InvalidField("nodes_per_move", absl::StrCat("must be zero or more, not ", sent));
  }
  const int64_t nodes = sent == 0 ? kDefaultNodesPerMove : sent;
  if (plies > 0 && nodes > max_review_nodes / plies) {
    return LimitExceeded(
        "nodes_per_move", max_review_nodes,
        absl::StrCat("nodes in a review (", nodes, " for each of ", plies, " moves)"));
  }
  return nodes;
}

}  // namespace

Cost CostOfReviewGame(const v1::ReviewGameRequest& request, const Resources& resources) {
  const int64_t nodes = request.nodes_per_move();
  Cost cost = CostOfReplaying(request.game());
  cost.cpu += std::min(TimeOfNodes(nodes == 0 ? kDefaultNodesPerMove : nodes),
                       resources.engine.options().max_search_time);
  return cost;
}

absl::StatusOr<std::unique_ptr<Producer<v1::ReviewGameResponse>>> HandleReviewGame(
    const v1::ReviewGameRequest& request, const Context& context) {
  ABSL_ASSIGN_OR_RETURN(GameRequest input, ReadGameRequest(request));
  const int plies = static_cast<int>(input.game.moves().size());
  const int first_ply = request.first_ply();
  if (first_ply < 0 || first_ply > plies) {
    return InvalidField("first_ply", absl::StrCat("must be from 0 to the number of moves, ", plies,
                                                  ", not ", first_ply));
  }
  ABSL_ASSIGN_OR_RETURN(const int64_t nodes,
                        ReadNodesPerMove(request.nodes_per_move(), plies - first_ply,
                                         context.engine.options().max_review_nodes));
  return std::make_unique<ReviewProducer>(Reviewer(std::move(input.game), first_ply, nodes),
                                          input.text);
}

}  // namespace matas
