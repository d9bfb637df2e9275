#include <algorithm>
#include <string>

#include "core/board/legal_moves.h"
#include "core/eval/bishop_knight.h"
#include "core/notation/fen.h"
#include "core/search/searcher.h"
#include "gtest/gtest.h"
#include "tests/core/search/checks.h"
#include "tests/core/search/late_positions.h"
#include "tests/support/chess.h"

namespace matas {
namespace {

TEST(Mates, EveryShortMateReportedIsThere) {
  Random random(4);
  Searcher searcher;
  const int confirmed = CheckLatePositions(random, 400, [&](const Game& game) {
    return searcher.Search(game, {.limits = {.nodes = 1500}});
  });
  EXPECT_GT(confirmed, 8);
}

TEST(Mates, ALossIsNotReportedWhileOtherMovesAreUnsearched) {
  // Taking the queen is tried first, and allows Rxe1 mate.
  const Game game(Fen("4r1k1/5ppp/8/3q4/8/8/5PPP/3RB1K1 w"));
  Searcher searcher;
  for (int nodes = 1; nodes <= 100; ++nodes) {
    ASSERT_FALSE(searcher.Search(game, {.limits = {.nodes = nodes}}).lines[0].score.is_mate())
        << nodes;
  }
}

void ExpectConversion(std::string_view fen, int64_t nodes) {
  Searcher searcher;
  Game game(Fen(fen));
  while (CountLegalMoves(game.position()) > 0 && game.moves().size() < kFiftyMovePlies) {
    game.Play(searcher.Search(game, {.limits = {.nodes = nodes}}).lines[0].moves[0]);
  }
  EXPECT_TRUE(IsCheckmate(game.position())) << WriteFen(game.position());
}

TEST(Mates, WithAQueen) { ExpectConversion("8/8/8/4k3/8/8/8/KQ6 w", 2000); }
TEST(Mates, WithARook) { ExpectConversion("8/8/8/4k3/8/8/8/KR6 w", 5000); }
TEST(Mates, WithTwoBishops) { ExpectConversion("8/8/8/4k3/8/8/8/KBB5 w", 20'000); }

TEST(Mates, WithBishopAndKnightInUnderFortyMovesAgainstTheBestDefence) {
  Searcher searcher;
  for (const bool remembers : {false, true}) {
    Game game(Fen("8/8/8/4k3/8/8/8/KBN5 w"));
    std::string memory;
    while (true) {
      const SearchResult result =
          searcher.Search(game, {.limits = {.nodes = 2000}, .memory = memory});
      if (remembers) memory = result.memory;
      game.Play(result.lines[0].moves[0]);
      ASSERT_TRUE(BishopKnightMovesToMate(game.position())) << WriteFen(game.position());
      if (IsCheckmate(game.position())) break;
      ASSERT_LT(game.position().fullmove_number(), 39);
      game.Play(std::ranges::max(LegalMoves(game.position()), {}, [&](Move move) {
        return BishopKnightMovesToMate(game.position().Play(move));
      }));
    }
  }
}

}  // namespace
}  // namespace matas
