#include "service/api/engine/analysis.h"

#include <utility>

#include "absl/status/status_macros.h"
#include "service/api/common/game_from_proto.h"
#include "service/api/engine/engine.h"
#include "service/api/engine/search_cost.h"
#include "service/api/engine/search_messages.h"
#include "service/api/engine/search_session.h"

namespace matas {

Cost CostOfAnalyze(const v1::AnalyzeRequest& request, const Resources& resources) {
  return CostOfSearch(request.game(), request.limits(), request.line_count(),
                      resources.engine.options());
}

absl::Status HandleAnalyze(const v1::AnalyzeRequest& request, const Context& context,
                           const Publish<v1::AnalyzeResponse>& publish) {
  ABSL_ASSIGN_OR_RETURN(const GameRequest parsed, ReadGameRequest(request));
  ABSL_ASSIGN_OR_RETURN(SearchRequest search,
                        ReadSearchRequest(parsed, request.limits(), request.line_count(),
                                          request.search_moves(), context));
  SearchSession session(context);
  const auto update_of = [&](const SearchResult& result) {
    v1::AnalyzeResponse update;
    WriteLines(parsed.game.position(), result, parsed.text, *update.mutable_lines());
    WriteStats(result, session, *update.mutable_stats());
    return update;
  };
  search.on_depth = [&](const SearchResult& result) {
    v1::AnalyzeResponse update = update_of(result);
    update.mutable_stats()->clear_stop_reason();
    publish(update);
  };
  publish(update_of(session.Search(parsed.game, std::move(search))));
  return absl::OkStatus();
}

}  // namespace matas
