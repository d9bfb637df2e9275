#include "core/search/landmarks.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <cstring>

#include "core/search/score.h"

namespace matas {
namespace {

constexpr int kValueBits = 12;
constexpr int kLargestValue = (1 << (kValueBits - 1)) - 1;
static_assert(!IsDecisive(kLargestValue + 1));

constexpr int kDepthBits = 5;
constexpr int kDeepest = (1 << kDepthBits) - 1;

struct PackedLandmark {
  uint32_t key;
  int32_t value : kValueBits;
  uint32_t from : 6;
  uint32_t to : 6;
  uint32_t bound : 2;
  uint32_t was_pv : 1;
  uint32_t depth : kDepthBits;
};
static_assert(sizeof(PackedLandmark) == kLandmarkBytes);

}  // namespace

std::string PackLandmarks(TranspositionTable& table) {
  std::string bytes;
  for (const TranspositionTable::Landmark& landmark : table.landmarks()) {
    if (landmark.hash == 0) continue;
    const TableEntry entry = table.Find(landmark.hash, /*ply=*/0);
    if (entry.bound == Bound::kNone || std::abs(entry.value) > kLargestValue) continue;
    // The other kinds are rare, and any two squares make a move that IsLegal can judge.
    const Move move = entry.move.is_ordinary() ? entry.move : Move::None();
    const PackedLandmark packed{.key = TranspositionTable::Abridged(landmark.hash),
                                .value = entry.value,
                                .from = static_cast<uint32_t>(move.from().index()),
                                .to = static_cast<uint32_t>(move.to().index()),
                                .bound = static_cast<uint32_t>(entry.bound),
                                .was_pv = entry.was_pv,
                                .depth = static_cast<uint32_t>(std::min(entry.depth, kDeepest))};
    bytes.append(reinterpret_cast<const char*>(&packed), sizeof packed);
  }
  return bytes;
}

void ReadLandmarks(std::string_view bytes, TranspositionTable& table) {
  for (; bytes.size() >= kLandmarkBytes; bytes.remove_prefix(kLandmarkBytes)) {
    PackedLandmark packed;
    std::memcpy(&packed, bytes.data(), sizeof packed);
    const auto bound = static_cast<Bound>(packed.bound);
    if (bound == Bound::kNone) continue;
    table.Store(TranspositionTable::Padded(packed.key), /*ply=*/0,
                {.move = Move(Square(packed.from), Square(packed.to)),
                 .value = packed.value,
                 .bound = bound,
                 .depth = packed.depth,
                 .was_pv = packed.was_pv != 0});
  }
}

}  // namespace matas
