#include "core/tactics/material.h"

#include <algorithm>
#include <span>

#include "core/board/castling.h"
#include "core/board/legal_moves.h"

namespace matas {

std::vector<Move> WinningCaptures(const Position& position) {
  std::vector<Move> captures;
  for (const Move move : LegalMoves(position)) {
    if (position.IsCapture(move) && ExchangeGains(position, move, 1)) captures.push_back(move);
  }
  return captures;
}

bool CanWinManOn(const Position& position, Square square) {
  return std::ranges::count(WinningCaptures(position), square, &Move::captured_square) > 0;
}

std::optional<Role> JustTakenOn(const Game& game, Square square) {
  const std::span<const Move> moves = game.moves();
  if (moves.empty() || moves.back().is_none() || moves.back().to() != square) return std::nullopt;
  Position position = game.start();
  for (const Move move : moves.first(moves.size() - 1)) position = PlayOrPass(position, move);
  return position.Captured(moves.back());
}

Square SquareAfter(Move move, Square square) {
  if (move.from() == square) return Destination(move);
  return move.is_castling() && move.to() == square ? Castling(move).rook_to() : square;
}

}  // namespace matas
