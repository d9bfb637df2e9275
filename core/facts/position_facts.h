#ifndef CORE_FACTS_POSITION_FACTS_H_
#define CORE_FACTS_POSITION_FACTS_H_

#include <array>
#include <optional>
#include <vector>

#include "core/board/bitboard.h"
#include "core/board/move_list.h"
#include "core/board/piece.h"
#include "core/board/square.h"
#include "core/rules/game.h"
#include "core/rules/status.h"

namespace matas {

// A pinned piece still attacks and defends (FIDE 3.1.3).
struct PieceFacts {
  Square square;
  Piece piece;
  Bitboard attackers;
  Bitboard defenders;
  std::optional<Square> pinner;  // What pins it to its king.
};

// What a board's user interface shows beside the legal moves.
struct PositionFacts {
  std::vector<PieceFacts> pieces{};  // From a1 to h8.
  int material_balance = 0;          // White's less Black's, in pawns.
  // By the colour that took them, in the order taken.
  std::array<std::vector<Role>, kColors.size()> captured_by{};
  // What the waiting player could play after at least one legal move; none once the game has
  // ended. Sorted by UCI, and moves that share their UCI count as one.
  MoveList premoves{};
};

// `status` is StatusOf(game).
PositionFacts FactsOf(const Game& game, const GameStatus& status);

}  // namespace matas

#endif  // CORE_FACTS_POSITION_FACTS_H_
