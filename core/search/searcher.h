#ifndef CORE_SEARCH_SEARCHER_H_
#define CORE_SEARCH_SEARCHER_H_

#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>
#include <vector>

#include "core/board/move.h"
#include "core/rules/game.h"
#include "core/search/limits.h"
#include "core/search/score.h"

namespace matas {

// Changes whenever any search result may: its last part is the node count of the bench.
extern const std::string_view kEngineVersion;

struct Line {
  std::vector<Move> moves;  // Legal, and at least one.
  Score score;              // For the side to move.
};

struct SearchResult {
  std::vector<Line> lines;  // Best first, each with a different first move; at least one.
  int depth = 0;            // The last that was finished.
  int64_t nodes = 0;
  StopReason stop_reason = StopReason::kLimit;
};

struct SearchRequest {
  SearchLimits limits{};
  int line_count = 1;                // More than there are moves gives them all.
  std::vector<Move> search_moves{};  // Legal first moves, in any order; none means all.

  // Both are optional, and called on the searching thread.
  std::function<bool()> interrupted{};                  // Asked some thousands of times a second.
  std::function<void(const SearchResult&)> on_depth{};  // Its `stop_reason` means nothing.
};

class TreeSearch;

// Finds the best moves of a game. It holds up to 18 MiB of tables, so keep one for each thread.
// No search is influenced by an earlier one.
class Searcher {
 public:
  Searcher();
  ~Searcher();

  // The game's position must have a legal move. There is a result however early the search stops.
  SearchResult Search(const Game& game, const SearchRequest& request);

 private:
  std::unique_ptr<TreeSearch> tree_;
};

}  // namespace matas

#endif  // CORE_SEARCH_SEARCHER_H_
