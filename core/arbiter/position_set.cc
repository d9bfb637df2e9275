#include "core/arbiter/position_set.h"

#include <bit>
#include <cstddef>

#include "core/base/invariant.h"
#include "core/board/bitboard.h"
#include "core/board/piece.h"
#include "core/board/square.h"

namespace matas {
namespace {

// The low three bits of a square's code are 0 if it is empty, else its role plus one, or this. The
// fourth bit is set for Black's men, and for the empty squares when Black is to move.
constexpr int kMarked = 7;  // A rook that may castle, or the en passant target.

constexpr uint32_t kIndexMask = (1U << 22) - 1;

}  // namespace

PositionSet::PositionSet(Variant variant, int capacity)
    : variant_(variant), slots_(std::bit_ceil(static_cast<std::size_t>(capacity) * 3 / 2)) {
  MATAS_INVARIANT(static_cast<uint32_t>(capacity) < kIndexMask);
  entries_.reserve(capacity);
}

PositionSet::Entry PositionSet::Pack(const Position& position) {
  const auto of = [&](auto... roles) {
    const Bitboard marked = position.castling_rooks() | position.en_passant_target();
    return (marked | ... | position.pieces(roles)).bits();
  };
  const Bitboard black = position.turn() == Color::kWhite ? position.pieces(Color::kBlack)
                                                          : ~position.pieces(Color::kWhite);
  return {of(Role::kPawn, Role::kBishop, Role::kQueen),
          of(Role::kKnight, Role::kBishop, Role::kKing), of(Role::kRook, Role::kQueen, Role::kKing),
          black.bits()};
}

bool PositionSet::Add(const Position& position) {
  const Entry entry = Pack(position);
  const uint32_t tag = static_cast<uint32_t>(position.hash() >> 32) & ~kIndexMask;
  for (std::size_t probe = position.hash();; ++probe) {
    uint32_t& slot = slots_[probe & (slots_.size() - 1)];
    if (slot == 0) {
      entries_.push_back(entry);
      slot = tag | size();
      return true;
    }
    if ((slot & ~kIndexMask) == tag && entries_[(slot & kIndexMask) - 1] == entry) return false;
  }
}

Position PositionSet::operator[](int index) const {
  const Entry& entry = entries_[index];
  const Bitboard coded(entry[0] | entry[1] | entry[2]);
  const Bitboard black(entry[3]);
  Setup setup{.turn = black - coded ? Color::kBlack : Color::kWhite, .variant = variant_};
  for (const Square square : coded) {
    const auto bit = [&](int word) { return Bitboard(entry[word]).Has(square) ? 1 << word : 0; };
    const int code = bit(0) | bit(1) | bit(2);
    const Color color = black.Has(square) ? Color::kBlack : Color::kWhite;
    if (code != kMarked) {
      setup.pieces[square.index()] = Piece{color, kRoles[code - 1]};
    } else if (square.rank() == BackRank(color)) {
      setup.pieces[square.index()] = Piece{color, Role::kRook};
      setup.castling_rooks |= Bitboard(square);
    } else {
      setup.en_passant = square;
    }
  }
  return *Position::FromSetup(setup);
}

}  // namespace matas
