#include "core/opponent/search_allowance.h"

#include <algorithm>
#include <utility>

namespace matas::opponent {

SearchResult SearchAllowance::Search(int64_t nodes, int line_count, std::vector<Move> moves) {
  SearchRequest request = {.limits = request_.limits,
                           .line_count = line_count,
                           .search_moves = std::move(moves),
                           .interrupted = request_.interrupted};
  if (request.search_moves.empty()) request.search_moves = request_.search_moves;
  const std::optional<int64_t> limit = request_.limits.nodes;
  request.limits.nodes = limit ? std::min(nodes, (*limit - nodes_) / 2) : nodes;

  SearchResult result = search_(game_, request);
  nodes_ += result.nodes;
  if (result.stop_reason == StopReason::kTime || result.stop_reason == StopReason::kInterrupted) {
    cut_short_ = result.stop_reason;
  }
  return result;
}

void SearchAllowance::Total(SearchResult& result) const {
  result.nodes = nodes_;
  result.stop_reason = cut_short_.value_or(result.stop_reason);
}

}  // namespace matas::opponent
