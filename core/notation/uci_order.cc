#include "core/notation/uci_order.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "core/board/castling.h"

namespace matas {

uint32_t UciKey(Move move, Variant variant) {
  constexpr std::array<uint32_t, 5> kPlaceOfLetter = {0, 2, 1, 4, 3};  // By role: n, b, r, q.
  const auto place = [](Square square) -> uint32_t { return square.file() * 8 + square.rank(); };
  const bool names_kings_target = move.is_castling() && variant == Variant::kStandard;
  return place(move.from()) << 9 |
         place(names_kings_target ? Castling(move).king_to() : move.to()) << 3 |
         (move.is_promotion() ? kPlaceOfLetter[Index(move.promotion())] : 0);
}

MoveList SortedByUci(const MoveList& moves, Variant variant) {
  constexpr int kIndexBits = 16;
  std::array<uint32_t, MoveList::kCapacity> storage;  // NOLINT(*-member-init)
  const std::span<uint32_t> keys = std::span(storage).first(moves.size());
  for (int i = 0; i < moves.size(); ++i) keys[i] = UciKey(moves[i], variant) << kIndexBits | i;
  std::ranges::sort(keys);
  MoveList sorted;
  for (const uint32_t key : keys) sorted.push_back(moves[static_cast<uint16_t>(key)]);
  return sorted;
}

}  // namespace matas
