#ifndef CORE_SEARCH_RUN_SEARCH_H_
#define CORE_SEARCH_RUN_SEARCH_H_

#include <functional>

#include "core/rules/game.h"
#include "core/search/searcher.h"

namespace matas {

// Searcher::Search, wrapped by whoever owns the Searcher. The wrapper may interrupt the search.
using RunSearch = std::function<SearchResult(const Game&, const SearchRequest&)>;

// `searcher` must outlive the result.
inline RunSearch RunOn(Searcher& searcher) { return std::bind_front(&Searcher::Search, &searcher); }

}  // namespace matas

#endif  // CORE_SEARCH_RUN_SEARCH_H_
