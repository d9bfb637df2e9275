#ifndef CORE_SEARCH_TRANSPOSITION_TABLE_H_
#define CORE_SEARCH_TRANSPOSITION_TABLE_H_

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "core/board/move.h"
#include "core/search/huge_pages.h"
#include "core/search/margins.h"
#include "core/search/score.h"

namespace matas {

enum class Bound : uint8_t { kNone, kUpper, kLower, kExact };

struct TableEntry {
  // Whether the true value lies on the same side of `threshold` as `value` does.
  bool Decides(int threshold) const {
    return bound == Bound::kExact || bound == (value >= threshold ? Bound::kLower : Bound::kUpper);
  }
  bool IsAtLeast(int threshold) const { return value >= threshold && Decides(threshold); }
  bool IsAtMost(int threshold) const { return value <= threshold && Decides(threshold + 1); }

  Move move = Move::None();
  int value = kNoValue;
  int evaluation = kNoValue;
  Bound bound = Bound::kNone;
  int depth = 0;
  bool was_pv = false;  // It has been on a principal variation.
};

// A place for one entry. Mates are stored as seen from their own position, and `ply` converts them.
class TableSlot {
 public:
  bool Holds(uint64_t hash) const { return hash == hash_; }
  void Rename(uint64_t hash) { hash_ = hash; }

  TableEntry Read(int ply) const {
    const auto bound = static_cast<Bound>(flags_ & kBoundBits);
    return {.move = move_,
            .value = bound == Bound::kNone ? kNoValue : WithMateMoved(value_, -ply),
            .evaluation = evaluation_,
            .bound = bound,
            .depth = depth_ - 1,
            .was_pv = flags_ > kBoundBits};
  }

  // An entry without a bound adds only its evaluation to what is known.
  void Write(uint64_t hash, int ply, const TableEntry& entry) {
    evaluation_ = static_cast<int16_t>(entry.evaluation);
    const bool is_known = Holds(hash);
    if (is_known && entry.bound == Bound::kNone) return;
    if (!is_known || !entry.move.is_none()) move_ = entry.move;
    if (is_known && entry.bound != Bound::kExact && entry.depth + kReplacementSlack < depth_ - 1) {
      return;
    }
    hash_ = hash;
    value_ = static_cast<int16_t>(WithMateMoved(entry.value, ply));
    depth_ = static_cast<uint8_t>(std::min(entry.depth, kMaxPly) + 1);
    flags_ = static_cast<uint8_t>(static_cast<int>(entry.bound) | (entry.was_pv ? kPvBit : 0));
  }

  // What would be lost if that position were written here: least if it is here already.
  int Worth(uint64_t hash) const { return (depth_ + 1) * int{hash != hash_}; }

 private:
  static constexpr int kBoundBits = 3;
  static constexpr int kPvBit = 4;

  static int WithMateMoved(int value, int plies) {
    return IsDecisive(value) ? value + (value > 0 ? plies : -plies) : value;
  }

  uint64_t hash_ = 0;  // All of it, so that no collision will invent a mate.
  Move move_ = Move::None();
  int16_t value_ = 0;
  int16_t evaluation_ = 0;
  uint8_t depth_ = 0;  // One more than the entry's, so that an empty slot is worth least.
  uint8_t flags_ = 0;
};

// What a search has learnt about positions, by hash.
class TranspositionTable {
 public:
  // A position whose search was costly, and so is worth remembering.
  struct Landmark {
    uint64_t hash = 0;  // Zero if there is none.
    int rank = 0;
  };
  static constexpr size_t kLandmarks = 4096;

  // An entry may be stored under this half of its hash, which gives the same bucket and filter bit.
  // It goes to the first position that is looked up and matches, so it must not hold a mate.
  static constexpr uint32_t Abridged(uint64_t hash) { return std::rotl(hash, kFilterBits); }
  static constexpr uint64_t Padded(uint32_t key) { return std::rotr(uint64_t{key}, kFilterBits); }

  // Its entries never take more than `most_bytes`, which is at least a mebibyte.
  explicit TranspositionTable(size_t most_bytes);

  // Empties the table and sizes it for a search, so that a small search pays for a small table.
  // Gigabytes take seconds to clear, so it settles for less once it is `interrupted`.
  void Reset(int64_t expected_nodes, const std::function<bool()>& interrupted = {});

  void Prefetch(uint64_t hash) const {
    __builtin_prefetch(&filters_[hash & mask_]);
    __builtin_prefetch(&buckets_[hash & mask_]);
  }

  [[gnu::always_inline]] TableEntry Find(uint64_t hash, int ply) {
    if ((filters_[hash & mask_] & FilterBit(hash)) == 0) return {};
    Bucket& bucket = buckets_[hash & mask_];
    if (const TableSlot& slot = bucket.SlotFor(hash); slot.Holds(hash)) return slot.Read(ply);
    const uint64_t half = Padded(Abridged(hash));
    TableSlot& slot = bucket.SlotFor(half);
    if (!slot.Holds(half)) return {};
    slot.Rename(hash);
    return slot.Read(ply);
  }
  // Into the slot that holds the position, or else the one that should give way to it.
  void Store(uint64_t hash, int ply, const TableEntry& entry) {
    filters_[hash & mask_] |= FilterBit(hash);
    buckets_[hash & mask_].SlotFor(hash).Write(hash, ply, entry);
  }

  // Offers a stored position as a landmark. Each place keeps the one of the highest rank, so that
  // the deepest entries are known without reading the whole table.
  void Nominate(uint64_t hash, int rank) {
    Landmark& landmark = landmarks_[(hash >> 32) * kLandmarks >> 32];
    if (rank >= landmark.rank) landmark = {hash, rank};
  }
  std::span<const Landmark> landmarks() const { return landmarks_; }

 private:
  struct alignas(64) Bucket {
    static constexpr int kSlots = 4;

    // A worth carries its own place, so the least is found without branches.
    TableSlot& SlotFor(uint64_t hash) {
      int least = slots[0].Worth(hash) * kSlots;
      for (int i = 1; i < kSlots; ++i) least = std::min(least, slots[i].Worth(hash) * kSlots + i);
      return slots[least & (kSlots - 1)];
    }

    std::array<TableSlot, kSlots> slots;
  };
  static_assert(sizeof(Bucket) == 64);

  static constexpr int kFilterBits = 4;  // The top ones of a hash.
  static uint16_t FilterBit(uint64_t hash) {
    return static_cast<uint16_t>(1 << (hash >> (64 - kFilterBits)));
  }

  const int64_t most_buckets_;
  std::vector<Bucket, HugePageAllocator<Bucket>> buckets_;
  // For each bucket, a Bloom filter of all that it has held. These stay in the cache, so a new
  // position can be evaluated while its bucket is still on the way from memory.
  std::vector<uint16_t> filters_;
  uint64_t mask_ = 0;
  std::array<Landmark, kLandmarks> landmarks_;
};

}  // namespace matas

#endif  // CORE_SEARCH_TRANSPOSITION_TABLE_H_
