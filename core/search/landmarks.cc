#include "core/search/landmarks.h"

#include <cstdint>
#include <cstring>

#include "core/search/score.h"

namespace matas {
namespace {

struct [[gnu::packed]] PackedLandmark {
  uint64_t hash;
  int16_t value;
  uint16_t from : 6;
  uint16_t to : 6;
  uint16_t bound : 2;
  uint16_t was_pv : 1;
  uint16_t unused : 1;
  uint8_t depth;
};
static_assert(sizeof(PackedLandmark) == kLandmarkBytes);

}  // namespace

void AppendLandmarks(const TranspositionTable& table, std::string& bytes) {
  for (const TranspositionTable::Landmark& landmark : table.landmarks()) {
    if (landmark.hash == 0) continue;
    const TableEntry entry = table.Find(landmark.hash, /*ply=*/0);
    if (entry.bound == Bound::kNone || IsDecisive(entry.value)) continue;
    // The other kinds are rare, and any two squares make a move that IsLegal can judge.
    const Move move = entry.move.is_ordinary() ? entry.move : Move::None();
    const PackedLandmark packed{.hash = landmark.hash,
                                .value = static_cast<int16_t>(entry.value),
                                .from = static_cast<uint16_t>(move.from().index()),
                                .to = static_cast<uint16_t>(move.to().index()),
                                .bound = static_cast<uint16_t>(entry.bound),
                                .was_pv = entry.was_pv,
                                .depth = static_cast<uint8_t>(entry.depth)};
    bytes.append(reinterpret_cast<const char*>(&packed), sizeof packed);
  }
}

void ReadLandmarks(std::string_view bytes, TranspositionTable& table) {
  for (; bytes.size() >= kLandmarkBytes; bytes.remove_prefix(kLandmarkBytes)) {
    PackedLandmark packed;
    std::memcpy(&packed, bytes.data(), sizeof packed);
    const auto bound = static_cast<Bound>(packed.bound);
    if (bound == Bound::kNone || IsDecisive(packed.value)) continue;
    table.Store(packed.hash, /*ply=*/0,
                {.move = Move(Square(packed.from), Square(packed.to)),
                 .value = packed.value,
                 .bound = bound,
                 .depth = packed.depth,
                 .was_pv = packed.was_pv != 0});
  }
}

}  // namespace matas
