#include "service/api/engine/search_session.h"

#include "service/api/engine/engine.h"

namespace matas {

SearchSession::SearchSession(const Context& context) : context_(context) {}

SearchResult SearchSession::Search(const Game& game, SearchRequest request) {
  request.interrupted = [this] {
    if (cutoff_ == Cutoff::kNone) cutoff_ = CutoffNow();
    return cutoff_ != Cutoff::kNone;
  };
  SearchResult result = context_.engine.Search(game, request);
  context_.call.searched_nodes += result.nodes;
  return result;
}

SearchSession::Cutoff SearchSession::CutoffNow() const {
  switch (context_.call.checkpoint()) {
    case Interruption::kCancelled:
      return Cutoff::kCancelled;
    case Interruption::kShutdown:
      return Cutoff::kShutdown;
    case Interruption::kDisplaced:
      return Cutoff::kDisplaced;
    case Interruption::kNone:
      break;
  }
  const SteadyClock::time_point now = SteadyClock::now();
  if (now >= context_.call.reply_by) return Cutoff::kDeadline;
  if (now - start_ >= context_.engine.options().max_search_time) return Cutoff::kServerLimit;
  return Cutoff::kNone;
}

}  // namespace matas
