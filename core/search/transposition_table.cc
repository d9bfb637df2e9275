#include "core/search/transposition_table.h"

#include <algorithm>
#include <bit>

namespace matas {
namespace {

constexpr int64_t kMinBuckets = 1 << 8;
constexpr uint64_t kBucketsClearedAtOnce = 1 << 18;

}  // namespace

// Reserved memory is not resident until a search is large enough to use it.
TranspositionTable::TranspositionTable(size_t most_bytes)
    : most_buckets_(static_cast<int64_t>(std::bit_floor(most_bytes / sizeof(Bucket)))) {
  buckets_.reserve(most_buckets_);
  filters_.reserve(most_buckets_);
}

void TranspositionTable::Reset(int64_t expected_nodes, const std::function<bool()>& interrupted) {
  const uint64_t wanted =
      std::bit_ceil<uint64_t>(std::clamp(expected_nodes / 4, kMinBuckets, most_buckets_));
  buckets_.clear();
  filters_.clear();
  do {
    buckets_.resize(std::min(buckets_.size() + kBucketsClearedAtOnce, wanted));
    filters_.resize(buckets_.size());
  } while (buckets_.size() < wanted && !(interrupted && interrupted()));
  mask_ = std::bit_floor(buckets_.size()) - 1;
  landmarks_.fill({});
}

}  // namespace matas
