#include "core/search/exchange.h"

#include "core/board/attacks.h"

namespace matas {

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
  while (const Bitboard takers = attackers & occupied & position.pieces(Opponent(ahead))) {
    int cheapest = 0;
    while (!(takers & position.pieces(static_cast<Role>(cheapest)))) ++cheapest;
    const auto taker = static_cast<Role>(cheapest);
    if (taker == Role::kKing && (attackers & occupied & position.pieces(ahead))) break;
    surplus = MaterialValue(exposed) - surplus - 1;
    exposed = taker;
    ahead = Opponent(ahead);
    if (surplus >= MaterialValue(exposed)) break;

    occupied -= Bitboard((takers & position.pieces(taker)).First());
    attackers |= (BishopAttacks(square, occupied) & position.diagonal_sliders()) |
                 (RookAttacks(square, occupied) & position.straight_sliders());
  }
  return ahead == position.turn();
}

}  // namespace matas
