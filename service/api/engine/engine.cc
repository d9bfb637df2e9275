#include "service/api/engine/engine.h"

#include <utility>

namespace matas {
namespace {

constexpr int64_t kMostNodesForSmallTables = 250'000;

}  // namespace

Engine::Engine(Options options) : options_(options) {}

SearchResult Engine::Search(const Game& game, const SearchRequest& request) {
  const bool is_large = ExpectedNodes(request.limits) > kMostNodesForSmallTables;
  std::unique_ptr<Searcher> searcher;
  if (const MutexLock lock(mutex_); !idle(is_large).empty()) {
    searcher = std::move(idle(is_large).back());
    idle(is_large).pop_back();
  }
  if (searcher == nullptr) searcher = std::make_unique<Searcher>();
  SearchResult result = searcher->Search(game, request);
  const MutexLock lock(mutex_);
  idle(is_large).push_back(std::move(searcher));
  return result;
}

}  // namespace matas
