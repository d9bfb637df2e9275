#include "service/engine/engine.h"

#include <utility>

namespace matas {

Engine::Engine(Options options) : options_(std::move(options)), searchers_(options_.workers) {}

Searcher& Engine::searcher(int worker) {
  std::unique_ptr<Searcher>& searcher = searchers_[worker];
  if (searcher == nullptr) searcher = std::make_unique<Searcher>();
  return *searcher;
}

SearchSession::SearchSession(const CallContext& context) : context_(context) {}

SearchResult SearchSession::Search(const Game& game, SearchRequest request) {
  request.interrupted = [this] {
    if (cutoff_ == Cutoff::kNone) cutoff_ = CutoffNow();
    return cutoff_ != Cutoff::kNone;
  };
  SearchResult result = context_.engine->searcher(context_.worker).Search(game, request);
  context_.engine->options().count_nodes(result.nodes);
  return result;
}

SearchSession::Cutoff SearchSession::CutoffNow() const {
  if (context_.interrupted()) {
    return context_.interruption == Interruption::kShutdown ? Cutoff::kShutdown
                                                            : Cutoff::kCancelled;
  }
  const CallContext::Clock::time_point now = CallContext::Clock::now();
  if (now >= context_.reply_by) return Cutoff::kDeadline;
  if (now - start_ >= context_.engine->options().max_search_time) return Cutoff::kServerLimit;
  return Cutoff::kNone;
}

}  // namespace matas
