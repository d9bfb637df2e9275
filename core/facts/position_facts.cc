#include "core/facts/position_facts.h"

#include <bitset>
#include <cstdint>
#include <optional>

#include "core/board/legal_moves.h"
#include "core/board/piece_values.h"
#include "core/notation/uci_order.h"

namespace matas {
namespace {

std::optional<Square> Pinner(const Position& position, Square square, Color owner) {
  const Square king = position.king(owner);
  const Bitboard uncovered =
      position.Attackers(king, Opponent(owner), position.occupied() - Bitboard(square)) -
      position.Attackers(king, Opponent(owner));
  return uncovered ? std::optional(uncovered.First()) : std::nullopt;
}

// They fit in a MoveList: no man has more premoves than a queen has moves on an empty board.
MoveList Premoves(const Position& position) {
  MoveList premoves;
  std::bitset<kUciKeyCount> seen;
  for (const Move move : LegalMoves(position)) {
    for (const Move answer : LegalMoves(position.Play(move))) {
      const uint32_t key = UciKey(answer, position.variant());
      if (!seen[key]) premoves.push_back(answer);
      seen.set(key);
    }
  }
  return SortedByUci(premoves, position.variant());
}

}  // namespace

PositionFacts FactsOf(const Game& game, const GameStatus& status) {
  PositionFacts facts;
  const Position& position = game.position();
  for (const Square square : position.occupied()) {
    const Piece piece = *position.PieceAt(square);
    facts.pieces.push_back({.square = square,
                            .piece = piece,
                            .attackers = position.Attackers(square, Opponent(piece.color)),
                            .defenders = position.Attackers(square, piece.color),
                            .pinner = Pinner(position, square, piece.color)});
  }
  facts.material_balance = MaterialBalance(position, Color::kWhite) / kPawnValue;

  Position earlier = game.start();
  for (const Move move : game.moves()) {
    if (!move.is_none() && earlier.IsCapture(move)) {
      facts.captured_by[Index(earlier.turn())].push_back(earlier.RoleAt(move.captured_square()));
    }
    earlier = PlayOrPass(earlier, move);
  }

  if (!status.outcome) facts.premoves = Premoves(position);
  return facts;
}

}  // namespace matas
