#ifndef SERVICE_ENGINE_ENGINE_H_
#define SERVICE_ENGINE_ENGINE_H_

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "core/coach/run_search.h"
#include "core/search/searcher.h"
#include "service/rpc/call_context.h"

namespace matas {

// What a server's searches share: the operator's limits, and a Searcher for each worker.
class Engine {
 public:
  struct Options {
    int workers = 1;
    std::chrono::nanoseconds max_search_time = std::chrono::seconds(30);
    int64_t default_nodes = 1'000'000;
    int64_t max_review_nodes = 200'000'000;
    std::function<void(int64_t nodes)> count_nodes = [](int64_t) {};
  };

  explicit Engine(Options options);

  const Options& options() const { return options_; }
  // For that worker alone. Made at its first use, so that an idle worker costs no memory.
  Searcher& searcher(int worker);

 private:
  const Options options_;
  std::vector<std::unique_ptr<Searcher>> searchers_;
};

// The use of the engine by one handler, or one step of one. The server's maximum time runs from its
// creation.
class SearchSession {
 public:
  enum class Cutoff : uint8_t { kNone, kCancelled, kDeadline, kServerLimit, kShutdown };

  // `context` is of a search lane.
  explicit SearchSession(const CallContext& context);

  // Searches until a limit of the request or a cutoff, and counts the nodes.
  SearchResult Search(const Game& game, SearchRequest request);
  // Search, for core code that runs searches of its own. Valid while this session is.
  RunSearch AsFunction() { return std::bind_front(&SearchSession::Search, this); }

  // What interrupted a search, if anything has.
  Cutoff cutoff() const { return cutoff_; }
  std::chrono::nanoseconds elapsed() const { return CallContext::Clock::now() - start_; }

 private:
  Cutoff CutoffNow() const;

  const CallContext& context_;
  const CallContext::Clock::time_point start_ = CallContext::Clock::now();
  Cutoff cutoff_ = Cutoff::kNone;
};

}  // namespace matas

#endif  // SERVICE_ENGINE_ENGINE_H_
