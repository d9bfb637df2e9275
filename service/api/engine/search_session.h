#ifndef SERVICE_API_ENGINE_SEARCH_SESSION_H_
#define SERVICE_API_ENGINE_SEARCH_SESSION_H_

#include <chrono>
#include <cstdint>
#include <functional>

#include "core/search/run_search.h"
#include "core/search/searcher.h"
#include "service/api/common/context.h"

namespace matas {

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

#endif  // SERVICE_API_ENGINE_SEARCH_SESSION_H_
