#include "service/api/rules/adjudication.h"

#include <chrono>
#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "absl/status/status_macros.h"
#include "absl/status/statusor.h"
#include "core/arbiter/adjudication.h"
#include "core/notation/write_move.h"
#include "core/rules/status.h"
#include "service/api/common/game_from_proto.h"
#include "service/api/common/game_to_proto.h"
#include "service/api/common/replay_cost.h"
#include "service/runtime/errors.h"
#include "service/text/describe_refusal.h"

namespace matas {
namespace {

absl::Status CheckEvent(const v1::AdjudicateRequest& request) {
  const v1::GameEvent event = request.event();
  if (!v1::GameEvent_IsValid(event)) return UnknownEnumValue("event", event);
  if (event == v1::GAME_EVENT_UNSPECIFIED) return InvalidField("event", "is required");
  if (event != v1::GAME_EVENT_DRAW_AGREEMENT && request.player() == v1::COLOR_UNSPECIFIED) {
    return InvalidField("player", "is required for every event but an agreement");
  }
  if (event != v1::GAME_EVENT_DRAW_CLAIM && !request.intended_move().empty()) {
    return InvalidField("intended_move", "belongs to a draw claim only");
  }
  return absl::OkStatus();
}

absl::StatusOr<Ruling> Claim(const v1::AdjudicateRequest& request, const GameRequest& parsed,
                             Color player, std::span<const Square> touched) {
  const Game& game = parsed.game;
  std::optional<Move> intended;
  // Out of turn or after the end, the player has no move for the text to mean.
  if (!request.intended_move().empty() && player == game.position().turn() &&
      !StatusOf(game).outcome) {
    ABSL_ASSIGN_OR_RETURN(intended, ReadLegalMove("intended_move", request.intended_move(), game,
                                                  parsed.text.language));
  }
  return RuleOnClaim(game, player, intended, touched);
}

absl::StatusOr<Ruling> Rule(const v1::AdjudicateRequest& request, const GameRequest& parsed,
                            const Context& context) {
  ABSL_RETURN_IF_ERROR(CheckEvent(request));
  ABSL_ASSIGN_OR_RETURN(const std::optional<Color> player, ReadColor("player", request.player()));
  ABSL_ASSIGN_OR_RETURN(const std::vector<Square> touched,
                        ReadTouchedSquares(request.touched_squares()));
  if (!player || request.event() == v1::GAME_EVENT_DRAW_AGREEMENT)
    return RuleOnAgreement(parsed.game);
  if (request.event() == v1::GAME_EVENT_DRAW_CLAIM) return Claim(request, parsed, *player, touched);

  // A proof cut short could turn a draw into a loss, so it is never sent. It is brief enough to
  // finish through a shutdown.
  const auto cancelled = [&] { return context.call.checkpoint() == Interruption::kCancelled; };
  Ruling ruling = request.event() == v1::GAME_EVENT_FLAG_FALL
                      ? RuleOnFlagFall(parsed.game, *player, cancelled)
                      : RuleOnResignation(parsed.game, *player, cancelled);
  if (cancelled()) return absl::CancelledError();
  return ruling;
}

v1::Winnability ToProto(Winnability winnability) {
  switch (winnability) {
    case Winnability::kWinnable:
      return v1::WINNABILITY_WINNABLE;
    case Winnability::kUnwinnable:
      return v1::WINNABILITY_UNWINNABLE;
    case Winnability::kUndetermined:
      return v1::WINNABILITY_UNDETERMINED;
  }
  __builtin_unreachable();
}

}  // namespace

Cost CostOfAdjudicate(const v1::AdjudicateRequest& request) {
  Cost cost = CostOfReplaying(request.game());
  if (request.event() == v1::GAME_EVENT_FLAG_FALL ||
      request.event() == v1::GAME_EVENT_RESIGNATION) {
    cost.cpu += std::chrono::milliseconds(10);  // Most proofs take far less, and a few far more.
  }
  return cost;
}

absl::Status HandleAdjudicate(const v1::AdjudicateRequest& request, const Context& context,
                              v1::AdjudicateResponse& response) {
  ABSL_ASSIGN_OR_RETURN(const GameRequest parsed, ReadGameRequest(request));
  ABSL_ASSIGN_OR_RETURN(const Ruling ruling, Rule(request, parsed, context));
  if (const auto* outcome = std::get_if<Outcome>(&ruling.verdict)) {
    WriteOutcome(*outcome, parsed.text.language, *response.mutable_outcome());
    response.set_message(response.outcome().message());
  } else {
    response.set_message(Describe(std::get<DrawRefusal>(ruling.verdict), parsed.text.language));
  }
  if (ruling.proof) {
    response.set_winnability(ToProto(ruling.proof->winnability));
    for (const Move move : ruling.proof->helpmate) {
      response.add_helpmate(WriteUci(move, parsed.game.position().variant()).view());
    }
  }
  return absl::OkStatus();
}

}  // namespace matas
