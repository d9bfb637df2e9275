#ifndef CORE_OPPONENT_SEARCH_ALLOWANCE_H_
#define CORE_OPPONENT_SEARCH_ALLOWANCE_H_

#include <cstdint>
#include <optional>
#include <vector>

#include "core/rules/game.h"
#include "core/search/run_search.h"
#include "core/search/searcher.h"

namespace matas::opponent {

// The searches for one move, which share the limits of one request.
class SearchAllowance {
 public:
  // All three must outlive this.
  SearchAllowance(const Game& game, const SearchRequest& request, const RunSearch& search)
      : game_(game), request_(request), search_(search) {}

  // Searches `nodes`, but no more than half of what the request's limit has left, so that the
  // searches that follow have some too. With no `moves`, it searches those of the request.
  SearchResult Search(int64_t nodes, int line_count = 1, std::vector<Move> moves = {});

  // Gives `result` the nodes of all the searches, and the stop reason of any that was cut short.
  void Total(SearchResult& result) const;

 private:
  const Game& game_;
  const SearchRequest& request_;
  const RunSearch& search_;
  int64_t nodes_ = 0;
  std::optional<StopReason> cut_short_;
};

}  // namespace matas::opponent

#endif  // CORE_OPPONENT_SEARCH_ALLOWANCE_H_
