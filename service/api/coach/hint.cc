#include "service/api/coach/hint.h"

#include <vector>

#include "absl/status/status_macros.h"
#include "core/coach/hint.h"
#include "core/notation/square_name.h"
#include "service/api/common/game_from_proto.h"
#include "service/api/common/game_to_proto.h"
#include "service/api/engine/engine.h"
#include "service/api/engine/search_cost.h"
#include "service/api/engine/search_messages.h"
#include "service/text/describe_tip.h"

namespace matas {
namespace {

v1::TipKind KindOf(Tip::Fact fact) {
  using enum Tip::Fact;
  switch (fact) {
    case kMates:
    case kForcesMate:
      return v1::TIP_KIND_CHECKMATE;
    case kWinsByCapture:
    case kTakesBack:
    case kPromotes:
    case kCapturesAndPromotes:
    case kForks:
    case kWinsLater:
      return v1::TIP_KIND_WIN_MATERIAL;
    case kEscapesCheck:
    case kStopsMateInOne:
    case kStopsMate:
    case kRescues:
    case kProtects:
      return v1::TIP_KIND_PARRY_THREAT;
    case kCastlesBehindPawns:
    case kCastles:
    case kPreparesCastling:
      return v1::TIP_KIND_KING_SAFETY;
    case kOccupiesCenter:
    case kAttacksCenter:
      return v1::TIP_KIND_CENTER_CONTROL;
    case kDevelops:
    case kFreesBishop:
      return v1::TIP_KIND_DEVELOPMENT;
    case kPlansAhead:
      return v1::TIP_KIND_PLAN_AHEAD;
  }
  __builtin_unreachable();
}

}  // namespace

Cost CostOfGetHint(const v1::GetHintRequest& request, const Resources& resources) {
  return CostOfSearch(request.game(), request.limits(), 1, resources.engine.options());
}

absl::Status HandleGetHint(const v1::GetHintRequest& request, const Context& context,
                           v1::GetHintResponse& response) {
  ABSL_ASSIGN_OR_RETURN(const GameRequest input, ReadGameRequest(request));
  ABSL_ASSIGN_OR_RETURN(const SearchLimits limits, ReadLimits(request.limits(), context));
  ABSL_ASSIGN_OR_RETURN(const std::vector<Square> touched,
                        ReadTouchedSquares(request.touched_squares()));
  ABSL_RETURN_IF_ERROR(CheckInProgress(input));
  SearchSession session(context);
  const Hint hint = FindHint(input.game, touched, limits, session.AsFunction());

  const Position& position = input.game.position();
  WriteMove(position, hint.line.moves.front(), input.text, *response.mutable_move());
  for (const Tip& tip : hint.tips) {
    v1::Tip& out = *response.add_tips();
    out.set_kind(KindOf(tip.fact));
    out.set_message(Describe(tip, position, hint.line, input.text.language, input.text.letters));
    for (const Square square : tip.squares) out.add_squares(SquareName(square));
  }
  return absl::OkStatus();
}

}  // namespace matas
