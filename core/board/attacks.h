#ifndef CORE_BOARD_ATTACKS_H_
#define CORE_BOARD_ATTACKS_H_

#include <array>
#include <cstdint>

#include "core/board/bitboard.h"
#include "core/board/piece.h"
#include "core/board/square.h"

namespace matas {
namespace attacks_internal {

// Sliders are looked up one line at a time: a multiplication gathers the six squares that can block
// the line into an index. That needs no special instruction and keeps the tables in the cache.
struct LineIndex {
  uint64_t blockers;
  uint64_t multiplier;

  constexpr uint64_t operator()(Bitboard occupied) const {
    return (occupied.bits() & blockers) * multiplier >> 58;
  }
};

enum Line : uint8_t { kRank, kFile, kDiagonal, kAntidiagonal, kLineCount };

template <typename T>
using BySquare = std::array<T, Square::kCount>;

struct Tables {
  BySquare<std::array<LineIndex, kLineCount>> line_index;
  BySquare<std::array<std::array<Bitboard, 64>, kLineCount>> line_attacks;
  BySquare<BySquare<Bitboard>> between;
  std::array<BySquare<Bitboard>, 2> pawn;
  BySquare<Bitboard> knight, king, bishop_rays, rook_rays;
};

extern const Tables kTables;

inline Bitboard LineAttacks(Line line, Square from, Bitboard occupied) {
  return kTables.line_attacks[from.index()][line][kTables.line_index[from.index()][line](occupied)];
}

}  // namespace attacks_internal

// The squares that a piece attacks. A slider's attacks include the first occupied square each way.

inline Bitboard PawnAttacks(Color color, Square from) {
  return attacks_internal::kTables.pawn[Index(color)][from.index()];
}
constexpr Bitboard PawnAttacks(Color color, Bitboard pawns) {
  return pawns.Shifted(Forward(color) - 1) | pawns.Shifted(Forward(color) + 1);
}
inline Bitboard KnightAttacks(Square from) {
  return attacks_internal::kTables.knight[from.index()];
}
inline Bitboard KingAttacks(Square from) { return attacks_internal::kTables.king[from.index()]; }
inline Bitboard BishopAttacks(Square from, Bitboard occupied) {
  return LineAttacks(attacks_internal::kDiagonal, from, occupied) |
         LineAttacks(attacks_internal::kAntidiagonal, from, occupied);
}
inline Bitboard RookAttacks(Square from, Bitboard occupied) {
  return LineAttacks(attacks_internal::kRank, from, occupied) |
         LineAttacks(attacks_internal::kFile, from, occupied);
}

inline Bitboard Attacks(Piece piece, Square from, Bitboard occupied) {
  switch (piece.role) {
    case Role::kPawn:
      return PawnAttacks(piece.color, from);
    case Role::kKnight:
      return KnightAttacks(from);
    case Role::kBishop:
      return BishopAttacks(from, occupied);
    case Role::kRook:
      return RookAttacks(from, occupied);
    case Role::kQueen:
      return BishopAttacks(from, occupied) | RookAttacks(from, occupied);
    case Role::kKing:
      return KingAttacks(from);
  }
  __builtin_unreachable();
}

// A slider's attacks on an empty board.
inline Bitboard BishopRays(Square from) {
  return attacks_internal::kTables.bishop_rays[from.index()];
}
inline Bitboard RookRays(Square from) { return attacks_internal::kTables.rook_rays[from.index()]; }

// The squares strictly between two squares of one rank, file or diagonal; otherwise none.
inline Bitboard Between(Square a, Square b) {
  return attacks_internal::kTables.between[a.index()][b.index()];
}

}  // namespace matas

#endif  // CORE_BOARD_ATTACKS_H_
