#ifndef TESTS_CORE_SEARCH_LATE_POSITIONS_H_
#define TESTS_CORE_SEARCH_LATE_POSITIONS_H_

#include "core/board/legal_moves.h"
#include "core/notation/fen.h"
#include "core/search/searcher.h"
#include "gtest/gtest.h"
#include "tests/core/search/checks.h"
#include "tests/support/chess.h"

namespace matas {

// Calls `search(game)` late in random games, where mates are common. Expects each line to be legal
// and each short mate to be forced, and returns how many of those there were.
template <typename Search>
int CheckLatePositions(Random& random, int rounds, Search search) {
  int mates = 0;
  for (int round = 0; round < rounds; ++round) {
    const Game game = RandomGame(random, Variant::kStandard, 60 + random.Below(100));
    const Position& position = game.position();
    if (CountLegalMoves(position) == 0) continue;
    const Line line = search(game).lines[0];
    EXPECT_TRUE(IsLegalLine(position, line.moves)) << WriteFen(position);
    if (!line.score.is_mate() || line.score.plies_to_mate() > 4) continue;
    EXPECT_TRUE(MateIsForced(position, line.score.plies_to_mate())) << WriteFen(position);
    ++mates;
  }
  return mates;
}

}  // namespace matas

#endif  // TESTS_CORE_SEARCH_LATE_POSITIONS_H_
