#include "service/api/coach/hint.h"

#include <vector>

#include "absl/status/status_macros.h"
#include "core/coach/hint.h"
#include "service/api/coach/coach_to_proto.h"
#include "service/api/common/game_from_proto.h"
#include "service/api/engine/engine.h"
#include "service/api/engine/search_cost.h"
#include "service/api/engine/search_messages.h"
#include "service/api/engine/search_session.h"

namespace matas {

Cost CostOfGetHint(const v1::GetHintRequest& request, const Resources& resources) {
  return CostOfSearch(request.game(), request.limits(), 1, resources.engine.options());
}

absl::Status HandleGetHint(const v1::GetHintRequest& request, const Context& context,
                           v1::GetHintResponse& response) {
  ABSL_ASSIGN_OR_RETURN(const GameRequest parsed, ReadGameRequest(request));
  ABSL_ASSIGN_OR_RETURN(const SearchLimits limits, ReadLimits(request.limits(), context));
  ABSL_ASSIGN_OR_RETURN(const std::vector<Square> touched,
                        ReadTouchedSquares(request.touched_squares()));
  ABSL_RETURN_IF_ERROR(CheckInProgress(parsed));
  SearchSession session(context);
  const Hint hint = FindHint(parsed.game, touched, limits, session.AsFunction());
  WriteHint(hint, parsed.game.position(), parsed.text, response);
  return absl::OkStatus();
}

}  // namespace matas
