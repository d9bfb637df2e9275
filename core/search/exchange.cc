#include "core/search/exchange.h"

#include "core/board/attacks.h"

namespace matas {
namespace {

// Whether a slider checks `side`'s king while one of its men is on `square`, and the others that
// are left are `occupied`.
bool IsExposed(const Position& position, Color side, Square square, Bitboard occupied) {
  const Square king = position.king(side);
  const Bitboard foes = (position.pieces(Opponent(side)) & occupied) - Bitboard(square);
  const Bitboard diagonal = BishopRays(king) & position.diagonal_sliders() & foes;
  const Bitboard straight = RookRays(king) & position.straight_sliders() & foes;
  if (!(diagonal | straight)) return false;
  occupied |= Bitboard(square);
  return (BishopAttacks(king, occupied) & diagonal) || (RookAttacks(king, occupied) & straight);
}

}  // namespace

bool ExchangeGains(const Position& position, Move move, int threshold) {
  if (move.is_castling()) return threshold <= 0;
  // How far the side that captured last is ahead of what it needs.
  int surplus = MaterialGain(position, move) - threshold;
  if (surplus < 0) return false;
  Role exposed = move.is_promotion() ? move.promotion() : position.RoleAt(move.from());
  if (surplus >= MaterialValue(exposed)) return true;

  const Square square = move.to();
  Bitboard occupied =
      position.occupied() - Bitboard(move.from()) - Bitboard(move.captured_square());
  Bitboard attackers = position.Attackers(square, Color::kWhite, occupied) |
                       position.Attackers(square, Color::kBlack, occupied);
  Color ahead = position.turn();
  Bitboard pinned;
  while (const Bitboard takers =
             (attackers & occupied & position.pieces(Opponent(ahead))) - pinned) {
    int cheapest = 0;
    while (!(takers & position.pieces(static_cast<Role>(cheapest)))) ++cheapest;
    const auto taker = static_cast<Role>(cheapest);
    if (taker == Role::kKing && (attackers & occupied & position.pieces(ahead))) break;
    const Bitboard from((takers & position.pieces(taker)).First());
    if (taker != Role::kKing && IsExposed(position, Opponent(ahead), square, occupied - from)) {
      pinned |= from;
      continue;
    }
    pinned = Bitboard();
    surplus = MaterialValue(exposed) - surplus - 1;
    exposed = taker;
    ahead = Opponent(ahead);
    if (surplus >= MaterialValue(exposed)) break;

    occupied -= from;
    attackers |= (BishopAttacks(square, occupied) & position.diagonal_sliders()) |
                 (RookAttacks(square, occupied) & position.straight_sliders());
  }
  return ahead == position.turn();
}

}  // namespace matas
