#ifndef CORE_SEARCH_SEARCHER_H_
#define CORE_SEARCH_SEARCHER_H_

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/board/move.h"
#include "core/rules/game.h"
#include "core/search/limits.h"
#include "core/search/score.h"
#include "core/search/trial.h"

namespace matas {

// Changes whenever any search result may: its last part is the node count of the bench.
extern const std::string_view kEngineVersion;

struct Line {
  std::vector<Move> moves;  // Legal, and at least one.
  Score score;              // For the side to move. A stopped search may give a lower bound.
};

struct SearchResult {
  std::vector<Line> lines;  // Best first, each with a different first move; at least one.
  int depth = 0;            // The last that was finished.
  int64_t nodes = 0;
  StopReason stop_reason = StopReason::kLimit;
  std::string memory{};  // For the game's next search, if the request had one. At most 64 KiB.
};

struct SearchRequest {
  SearchLimits limits{};
  int line_count = 1;                // More than there are moves gives them all.
  std::vector<Move> search_moves{};  // Legal first moves, in any order; none means all.

  // What the game's earlier searches have learnt: empty at first, and then the last result's. Any
  // bytes are safe, and those that are damaged or of another version count as empty.
  std::optional<std::string_view> memory{};

  // All are optional, and called on the searching thread.
  std::function<bool()> interrupted{};                  // Asked some thousands of times a second.
  std::function<void(const SearchResult&)> on_depth{};  // Its `stop_reason` means nothing.
  TrialObserver on_trial{};
};

class TreeSearch;

// Finds the best moves of a game. It holds a transposition table and 2 MiB of others, so keep one
// for each thread. No search is influenced by an earlier one, except through the request's memory.
class Searcher {
 public:
  static constexpr size_t kDefaultTableBytes = size_t{16} << 20;

  Searcher() : Searcher(kDefaultTableBytes) {}
  explicit Searcher(size_t table_bytes);  // At least a mebibyte.
  ~Searcher();

  // The game's position must have a legal move. There is a result however early the search stops.
  SearchResult Search(const Game& game, const SearchRequest& request);

 private:
  std::unique_ptr<TreeSearch> tree_;
};

}  // namespace matas

#endif  // CORE_SEARCH_SEARCHER_H_
