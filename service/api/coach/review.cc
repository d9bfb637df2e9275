#include "service/api/coach/review.h"

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <optional>
#include <utility>

#include "absl/status/status_macros.h"
#include "absl/strings/str_cat.h"
#include "core/coach/annotations.h"
#include "core/coach/review.h"
#include "service/api/coach/coach_to_proto.h"
#include "service/api/common/game_from_proto.h"
#include "service/api/common/game_to_proto.h"
#include "service/api/common/replay_cost.h"
#include "service/api/engine/engine.h"
#include "service/api/engine/search_cost.h"
#include "service/api/engine/search_session.h"
#include "service/api/pgn/pgn_game_to_proto.h"
#include "service/runtime/errors.h"

namespace matas {
namespace {

constexpr int64_t kDefaultNodesPerMove = 40'000;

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
  ReviewProducer(Reviewer reviewer, std::optional<Annotations> annotations, const TextOptions& text)
      : reviewer_(std::move(reviewer)), annotations_(std::move(annotations)), text_(text) {}

  absl::StatusOr<bool> Next(const Context& context, v1::ReviewGameResponse& reply) override {
    if (reviewer_.done()) {
      if (std::exchange(summarized_, true)) return false;
      Summarize(*reply.mutable_summary());
      return true;
    }
    SearchSession session(context);
    const std::optional<MoveReview> review = reviewer_.Next(session.AsFunction());
    if (!review) return CutOff(session.cutoff(), context.engine.options());
    WriteReview(*review, text_, *reply.mutable_review());
    if (annotations_) annotations_->Add(*review, reply.review().message());
    return true;
  }

 private:
  void Summarize(v1::ReviewSummary& out) const {
    WriteSummary(reviewer_.summary(), out);
    if (const std::optional<Opening> opening = reviewer_.FindOpening()) {
      WriteOpening(*opening, *out.mutable_opening());
    }
    if (!annotations_) return;
    v1::PgnGame& pgn = *out.mutable_pgn_game();
    WritePgnGame(annotations_->Annotate(reviewer_.game()), pgn);
    // With its ruleset and clocks, which a PGN game does not keep.
    pgn.clear_game();
    WriteGame(reviewer_.game(), *pgn.mutable_game());
    if (out.has_opening()) *pgn.mutable_opening() = out.opening();
  }

  Reviewer reviewer_;
  std::optional<Annotations> annotations_;
  const TextOptions text_;
  bool summarized_ = false;
};

// The notes, and at the end the nodes of the game in core's form, in the reply's and on the wire.
int64_t BytesOfAnnotatedGame(int64_t plies) {
  constexpr int64_t kBytesOfNode = 500;
  constexpr int64_t kBytesOfComment = 300;
  constexpr int64_t kCopiesOfComments = 4;
  return std::min<int64_t>(plies * (1 + kMostTacticPlies), kMaxPgnNodes) * kBytesOfNode +
         std::min<int64_t>(plies * kBytesOfComment, kMaxPgnGameBytes) * kCopiesOfComments;
}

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
  if (request.include_pgn()) cost.memory_bytes += BytesOfAnnotatedGame(request.game().moves_size());
  return cost;
}

absl::StatusOr<std::unique_ptr<Producer<v1::ReviewGameResponse>>> HandleReviewGame(
    const v1::ReviewGameRequest& request, const Context& context) {
  ABSL_ASSIGN_OR_RETURN(GameRequest parsed, ReadGameRequest(request));
  const int plies = static_cast<int>(parsed.game.moves().size());
  const int first_ply = request.first_ply();
  if (first_ply < 0 || first_ply > plies) {
    return InvalidField("first_ply", absl::StrCat("must be from 0 to the number of moves, ", plies,
                                                  ", not ", first_ply));
  }
  ABSL_ASSIGN_OR_RETURN(const int64_t nodes,
                        ReadNodesPerMove(request.nodes_per_move(), plies - first_ply,
                                         context.engine.options().max_review_nodes));
  std::optional<Annotations> annotations;
  if (request.include_pgn()) annotations.emplace(parsed.game, first_ply);
  const ReviewOptions options = {first_ply, nodes, request.include_puzzles()};
  return std::make_unique<ReviewProducer>(
      Reviewer(std::move(parsed.game), options, context.openings), std::move(annotations),
      parsed.text);
}

}  // namespace matas
