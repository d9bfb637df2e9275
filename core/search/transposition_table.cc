#include "core/search/transposition_table.h"

#include <algorithm>
#include <bit>

#include "core/search/margins.h"

namespace matas {
namespace {

constexpr int64_t kMinBuckets = 1 << 8;

}  // namespace

// Reserved memory is not resident until a search is large enough to use it.
TranspositionTable::TranspositionTable(size_t most_bytes)
    : most_buckets_(static_cast<int64_t>(std::bit_floor(most_bytes / sizeof(Bucket)))) {
  buckets_.reserve(most_buckets_);
}

void TranspositionTable::Reset(int64_t expected_nodes) {
  const uint64_t size =
      std::bit_ceil<uint64_t>(std::clamp(expected_nodes / 8, kMinBuckets, most_buckets_));
  buckets_.assign(size, Bucket{});
  mask_ = size - 1;
  landmarks_.fill({});
}

void TranspositionTable::Store(uint64_t hash, int ply, TableEntry entry) {
  auto& slots = buckets_[hash & mask_].slots;
  Slot* victim = slots.data();
  for (Slot& slot : slots) {
    if (slot.hash == hash) {
      if (entry.bound == Bound::kNone) {
        slot.entry.evaluation = entry.evaluation;
        return;
      }
      if (entry.move.is_none()) entry.move = slot.entry.move;
      if (entry.bound != Bound::kExact && entry.depth + kReplacementSlack < slot.entry.depth) {
        slot.entry.move = entry.move;
        return;
      }
    }
    // Slots fill from the front, so the position is not behind an empty one.
    if (slot.hash == hash || slot.hash == 0) {
      victim = &slot;
      break;
    }
    if (slot.entry.depth < victim->entry.depth) victim = &slot;
  }
  *victim = {hash, WithMateMoved(entry, ply)};
}

}  // namespace matas
