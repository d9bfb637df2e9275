#include "service/handlers/best_move.h"

#include <utility>

#include "absl/status/status_macros.h"
#include "service/convert/input.h"
#include "service/convert/output.h"
#include "service/convert/search.h"
#include "service/engine/engine.h"

namespace matas {

absl::Status HandleFindBestMove(const v1::FindBestMoveRequest& request, const CallContext& context,
                                v1::FindBestMoveResponse& response) {
  ABSL_ASSIGN_OR_RETURN(const GameRequest input, ReadGameRequest(request));
  ABSL_ASSIGN_OR_RETURN(SearchRequest search,
                        ReadSearchRequest(input, request.limits(), request.line_count(),
                                          request.search_moves(), context));
  SearchSession session(context);
  const SearchResult result = session.Search(input.game, std::move(search));
  const Position& position = input.game.position();
  WriteMove(position, result.lines.front().moves.front(), input.text.letters,
            *response.mutable_move());
  WriteLines(position, result, input.text.letters, *response.mutable_lines());
  WriteStats(result, session, *response.mutable_stats());
  return absl::OkStatus();
}

}  // namespace matas
