#ifndef SERVICE_API_ENGINE_ENGINE_H_
#define SERVICE_API_ENGINE_ENGINE_H_

#include <chrono>
#include <cstdint>
#include <memory>
#include <vector>

#include "core/search/searcher.h"
#include "service/base/mutex.h"

namespace matas {

// What a server's searches share: the operator's limits, and their tables. Thread-safe.
class Engine {
 public:
  struct Options {
    std::chrono::nanoseconds max_search_time = std::chrono::seconds(30);
    int64_t default_nodes = 1'000'000;
    int64_t max_review_nodes = 200'000'000;
  };

  explicit Engine(Options options);

  const Options& options() const { return options_; }
  // Searches with tables that nobody else is using, which are made if there are none.
  SearchResult Search(const Game& game, const SearchRequest& request);

 private:
  using Searchers = std::vector<std::unique_ptr<Searcher>>;

  // A Searcher keeps the memory of its largest search, so the two sizes are not mixed.
  Searchers& idle(bool large) ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_) {
    return large ? idle_large_ : idle_small_;
  }

  const Options options_;
  Mutex mutex_;
  Searchers idle_small_ ABSL_GUARDED_BY(mutex_);
  Searchers idle_large_ ABSL_GUARDED_BY(mutex_);
};

}  // namespace matas

#endif  // SERVICE_API_ENGINE_ENGINE_H_
