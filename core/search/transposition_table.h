#ifndef CORE_SEARCH_TRANSPOSITION_TABLE_H_
#define CORE_SEARCH_TRANSPOSITION_TABLE_H_

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/board/move.h"
#include "core/search/huge_pages.h"
#include "core/search/score.h"

namespace matas {

enum class Bound : uint8_t { kNone, kUpper, kLower, kExact };

struct TableEntry {
  static constexpr int kMaxDepth = 127;

  // Whether the true value lies on the same side of `threshold` as `value` does.
  bool Decides(int threshold) const {
    return bound == Bound::kExact || bound == (value >= threshold ? Bound::kLower : Bound::kUpper);
  }

  Move move = Move::None();
  int16_t value = kNoValue;
  int16_t evaluation = kNoValue;
  Bound bound = Bound::kNone;
  uint8_t depth : 7 = 0;
  bool was_pv : 1 = false;  // It has been on a principal variation.
};
static_assert(sizeof(TableEntry) == 8);

// What a search has learnt about positions, by hash.
class TranspositionTable {
 public:
  // A position whose search was costly, and so is worth remembering.
  struct Landmark {
    uint64_t hash = 0;  // Zero if there is none.
    int rank = 0;
  };
  static constexpr size_t kLandmarks = 1500;

  // It will never be larger than `most_bytes`, which is at least a mebibyte.
  explicit TranspositionTable(size_t most_bytes);

  // Empties the table and sizes it for a search, so that a small search pays for a small table.
  void Reset(int64_t expected_nodes);

  void Prefetch(uint64_t hash) const { __builtin_prefetch(&buckets_[hash & mask_]); }

  // Mates are stored as seen from their own position, and `ply` converts them. A miss is empty.
  TableEntry Find(uint64_t hash, int ply) const {
    for (const Slot& slot : buckets_[hash & mask_].slots) {
      if (slot.hash == hash) return WithMateMoved(slot.entry, -ply);
    }
    return {};
  }
  // An entry without a bound adds only its evaluation to what is known.
  void Store(uint64_t hash, int ply, TableEntry entry);

  // Offers a stored position as a landmark. Each place keeps the one of the highest rank, so that
  // the deepest entries are known without reading the whole table.
  void Nominate(uint64_t hash, int rank) {
    Landmark& landmark = landmarks_[(hash >> 32) * kLandmarks >> 32];
    if (rank >= landmark.rank) landmark = {hash, rank};
  }
  std::span<const Landmark> landmarks() const { return landmarks_; }

 private:
  // The whole hash is kept, so that no collision will invent a mate.
  struct Slot {
    uint64_t hash = 0;  // Zero if it is empty.
    TableEntry entry{};
  };
  struct alignas(64) Bucket {
    std::array<Slot, 4> slots;
  };

  static TableEntry WithMateMoved(TableEntry entry, int plies) {
    if (entry.bound != Bound::kNone && IsDecisive(entry.value)) {
      entry.value = static_cast<int16_t>(entry.value + (entry.value > 0 ? plies : -plies));
    }
    return entry;
  }

  const int64_t most_buckets_;
  std::vector<Bucket, HugePageAllocator<Bucket>> buckets_;
  uint64_t mask_ = 0;
  std::array<Landmark, kLandmarks> landmarks_;
};

}  // namespace matas

#endif  // CORE_SEARCH_TRANSPOSITION_TABLE_H_
