#ifndef CORE_SEARCH_BENCH_H_
#define CORE_SEARCH_BENCH_H_

#include <cstdint>

#include "core/search/searcher.h"

namespace matas {

// Searches a fixed set of positions to a fixed depth, and returns the number of nodes. Nearly any
// change to the search or the network changes it.
int64_t RunBench(Searcher& searcher);

}  // namespace matas

#endif  // CORE_SEARCH_BENCH_H_
