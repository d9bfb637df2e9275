#include "core/search/transposition_table.h"

#include <algorithm>
#include <bit>

namespace matas {
namespace {

constexpr int64_t kMinBuckets = 1 << 8;

}  // namespace

// Reserved memory is not resident until a search is large enough to use it.
TranspositionTable::TranspositionTable(size_t most_bytes)
    : most_buckets_(static_cast<int64_t>(std::bit_floor(most_bytes / sizeof(Bucket)))) {
  buckets_.reserve(most_buckets_);
  filters_.reserve(most_buckets_);
}

void TranspositionTable::Reset(int64_t expected_nodes) {
  const uint64_t size =
      std::bit_ceil<uint64_t>(std::clamp(expected_nodes / 4, kMinBuckets, most_buckets_));
  buckets_.assign(size, Bucket{});
  filters_.assign(size, 0);
  mask_ = size - 1;
  landmarks_.fill({});
}

}  // namespace matas
