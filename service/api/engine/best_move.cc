#include "service/api/engine/best_move.h"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "absl/status/status_macros.h"
#include "absl/strings/str_cat.h"
#include "core/coach/levels.h"
#include "service/api/common/game_from_proto.h"
#include "service/api/common/game_to_proto.h"
#include "service/api/engine/engine.h"
#include "service/api/engine/search_cost.h"
#include "service/api/engine/search_messages.h"
#include "service/runtime/errors.h"

namespace matas {
namespace {

absl::Status CheckLevel(const v1::FindBestMoveRequest& request) {
  const int level = request.level();
  if (!request.has_level() || (level >= kLowestLevel && level <= kHighestLevel)) {
    return absl::OkStatus();
  }
  return InvalidField("level", absl::StrCat("must be from ", kLowestLevel, " to ", kHighestLevel,
                                            ", or absent for full strength, not ", level));
}

StyledMove Play(const v1::FindBestMoveRequest& request, const Game& game, SearchRequest search,
                SearchSession& session) {
  if (!request.has_level()) {
    SearchResult result = session.Search(game, std::move(search));
    return {result.lines.front().moves.front(), std::move(result)};
  }
  // The operator's default budget must not change how a level plays.
  if (!request.limits().has_nodes()) search.limits.nodes.reset();
  return PlayInStyle(game, std::move(search), StyleOfLevel(request.level()), request.seed(),
                     session.AsFunction());
}

}  // namespace

Cost CostOfFindBestMove(const v1::FindBestMoveRequest& request, const Resources& resources) {
  v1::SearchLimits limits = request.limits();
  if (request.has_level() && CheckLevel(request).ok()) {
    const int64_t nodes = StyleOfLevel(request.level()).nodes;
    limits.set_nodes(limits.has_nodes() ? std::min(limits.nodes(), nodes) : nodes);
  }
  return CostOfSearch(request.game(), limits, request.line_count(), resources.engine.options());
}

absl::Status HandleFindBestMove(const v1::FindBestMoveRequest& request, const Context& context,
                                v1::FindBestMoveResponse& response) {
  ABSL_ASSIGN_OR_RETURN(const GameRequest input, ReadGameRequest(request));
  ABSL_RETURN_IF_ERROR(CheckLevel(request));
  ABSL_ASSIGN_OR_RETURN(SearchRequest search,
                        ReadSearchRequest(input, request.limits(), request.line_count(),
                                          request.search_moves(), context));
  SearchSession session(context);
  const auto [move, result] = Play(request, input.game, std::move(search), session);
  const Position& position = input.game.position();
  WriteMove(position, move, input.text, *response.mutable_move());
  WriteLines(position, result, input.text, *response.mutable_lines());
  WriteStats(result, session, *response.mutable_stats());
  return absl::OkStatus();
}

}  // namespace matas
