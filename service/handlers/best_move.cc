#include "service/handlers/best_move.h"

#include <utility>

#include "absl/status/status_macros.h"
#include "absl/strings/str_cat.h"
#include "core/coach/levels.h"
#include "service/convert/input.h"
#include "service/convert/output.h"
#include "service/convert/search.h"
#include "service/engine/engine.h"
#include "service/errors/errors.h"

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

absl::Status HandleFindBestMove(const v1::FindBestMoveRequest& request, const CallContext& context,
                                v1::FindBestMoveResponse& response) {
  ABSL_ASSIGN_OR_RETURN(const GameRequest input, ReadGameRequest(request));
  ABSL_RETURN_IF_ERROR(CheckLevel(request));
  ABSL_ASSIGN_OR_RETURN(SearchRequest search,
                        ReadSearchRequest(input, request.limits(), request.line_count(),
                                          request.search_moves(), context));
  SearchSession session(context);
  const auto [move, result] = Play(request, input.game, std::move(search), session);
  const Position& position = input.game.position();
  WriteMove(position, move, input.text.letters, *response.mutable_move());
  WriteLines(position, result, input.text.letters, *response.mutable_lines());
  WriteStats(result, session, *response.mutable_stats());
  return absl::OkStatus();
}

}  // namespace matas
