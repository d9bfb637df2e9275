#ifndef SERVICE_API_ENGINE_ENGINE_H_
#define SERVICE_API_ENGINE_ENGINE_H_

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "core/search/run_search.h"
#include "core/search/searcher.h"
#include "service/api/common/context.h"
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

// The use of the engine by one handler, or one step of one. The server's maximum time runs from its
// creation.
class SearchSession {
 public:
  enum class Cutoff : uint8_t { kNone, kCancelled, kDeadline, kServerLimit, kShutdown, kDisplaced };

  explicit SearchSession(const Context& context);

  // Searches until a limit of the request or a cutoff, and counts the nodes.
  SearchResult Search(const Game& game, SearchRequest request);
  // Search, for core code that runs searches of its own. Valid while this session is.
  RunSearch AsFunction() { return std::bind_front(&SearchSession::Search, this); }

  // What interrupted a search, if anything has.
  Cutoff cutoff() const { return cutoff_; }
  std::chrono::nanoseconds elapsed() const { return SteadyClock::now() - start_; }

 private:
  Cutoff CutoffNow() const;

  const Context& context_;
  const SteadyClock::time_point start_ = SteadyClock::now();
  Cutoff cutoff_ = Cutoff::kNone;
};

}  // namespace matas

#endif  // SERVICE_API_ENGINE_ENGINE_H_
