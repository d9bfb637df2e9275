#include "core/coach/levels.h"

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/board/legal_moves.h"
#include "core/coach/temperament.h"
#include "core/notation/write_move.h"
#include "core/rules/status.h"
#include "gtest/gtest.h"
#include "tests/support/chess.h"

namespace matas {
namespace {

constexpr int kFirstLevelWithBasics = 5;

class Levels : public testing::Test {
 protected:
  // The high levels are held to few nodes, which makes nothing easier for them.
  StyledMove Play(const Game& game, int level, uint64_t seed,
                  const SearchRequest& request = {.limits = {.nodes = 3000}}) {
    return PlayInStyle(game, request, StyleOfLevel(level), seed, RunOn(searcher_));
  }

  std::set<std::string> Choices(const Game& game, int level, int seeds) {
    std::set<std::string> choices;
    for (int seed = 0; seed < seeds; ++seed) {
      choices.insert(WriteSan(game.position(), Play(game, level, seed).move).str());
    }
    return choices;
  }

  Game PlayOut(Game game, int white, int black, uint64_t seed) {
    while (!StatusOf(game).outcome) {
      game.Play(Play(game, game.position().turn() == Color::kWhite ? white : black, seed).move);
    }
    return game;
  }

  Searcher searcher_;
};

TEST_F(Levels, FromFiveUpMateInOneEvenWithALongBackwardMove) {
  const Game game(Fen("1R6/8/8/7p/8/7K/8/7k w - - 0 40"));
  for (int level = kFirstLevelWithBasics; level <= kHighestLevel; ++level) {
    EXPECT_EQ(Choices(game, level, 8), std::set<std::string>{"Rb1#"}) << level;
  }
}

TEST_F(Levels, FromFiveUpRecaptureAQueen) {
  const Game game = GameOf("e4 e5 d3 d6 Nf3 Nf6 Nc3 Be7 Be2 O-O d4 Nc6 dxe5 dxe5 Qxd8");
  for (int level = kFirstLevelWithBasics; level <= kHighestLevel; ++level) {
    for (const std::string& move : Choices(game, level, 6)) {
      EXPECT_TRUE(move.ends_with("xd8")) << level << " " << move;
    }
  }
}

TEST_F(Levels, FromFiveUpTakeTheManThatTookTheirQueen) {
  const Game game = GameOf("d4 d5 e3 Nc6 c3 Nf6 b4 Bg4 f4 Bxd1");
  for (int level = kFirstLevelWithBasics; level <= kHighestLevel; ++level) {
    EXPECT_EQ(Choices(game, level, 8), std::set<std::string>{"Kxd1"}) << level;
  }
}

TEST_F(Levels, FromFiveUpDoNotLeaveTheQueenToBeTaken) {
  const Game game = GameOf("e4 d5 exd5 Qxd5 a3 a6 h3 h6 Nc3");
  for (int level = kFirstLevelWithBasics; level <= 12; ++level) {
    for (const std::string& move : Choices(game, level, 10)) {
      for (const Move reply : LegalMoves(After(move, game.position()))) {
        EXPECT_FALSE(After(move, game.position()).pieces(Role::kQueen).Has(reply.to()))
            << level << " " << move;
      }
    }
  }
}

TEST_F(Levels, FromFiveUpMateABareKing) {
  for (const std::string_view fen :
       {"8/8/8/4k3/8/8/8/KQ6 w - - 0 60", "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1",
        "8/8/8/3k4/8/8/8/K6R w - - 0 60"}) {
    const Game game = PlayOut(Game(Fen(fen)), kFirstLevelWithBasics, kHighestLevel, 1);
    EXPECT_TRUE(IsCheckmate(game.position())) << fen;
  }
}

TEST_F(Levels, TheLowestSometimesMissesAFreePieceAndSometimesTakesIt) {
  const std::set<std::string> choices = Choices(GameOf("e4 e5 Ba6"), kLowestLevel, 40);
  EXPECT_TRUE(choices.contains("bxa6") || choices.contains("Nxa6"));
  EXPECT_GT(choices.size(), 2);
}

TEST_F(Levels, LongAndBackwardMovesAreOverlookedMore) {
  const Position position = Fen("k7/8/8/7R/8/8/8/K7 w - - 0 40");
  const auto misses = [&](std::string_view move) {
    int count = 0;
    for (int seed = 0; seed < 1000; ++seed) {
      const Temperament temperament({.sight = 1, .oversight = 20}, position, seed);
      count += temperament.Overlooks(position, MoveOf(position, move), Move::None());
    }
    return count;
  };
  EXPECT_NEAR(misses("Rh6"), 100, 40);
  EXPECT_NEAR(misses("Rh4"), 250, 50);
  EXPECT_NEAR(misses("Rb5"), 350, 50);
}

TEST_F(Levels, OneSeedReplaysOneGame) {
  const auto moves = [&](uint64_t seed) {
    const Game game = PlayOut(Game(), 2, 7, seed);
    return std::vector(game.moves().begin(), game.moves().end());
  };
  EXPECT_EQ(moves(1), moves(1));
  EXPECT_NE(moves(1), moves(2));
}

TEST_F(Levels, SeedsVaryTheOpening) {
  for (const int level : {1, 10, 20}) EXPECT_GE(Choices(Game(), level, 40).size(), 3) << level;
}

TEST_F(Levels, AMuchHigherLevelWins) {
  for (int seed = 0; seed < 3; ++seed) {
    EXPECT_EQ(StatusOf(PlayOut(Game(), 1, 9, seed)).outcome->winner, Color::kBlack) << seed;
  }
}

TEST_F(Levels, TheNumberOfLinesDoesNotChangeTheMove) {
  const Game game = GameOf("d4 d5");
  for (const int level : {3, 12}) {
    for (const int lines : {1, 3, 7}) {
      const StyledMove styled = Play(game, level, 5, {.line_count = lines});
      EXPECT_EQ(styled.move, Play(game, level, 5, {}).move);
      EXPECT_EQ(styled.analysis.lines.size(), lines);
    }
  }
}

TEST_F(Levels, KeepToSearchMovesAndToTheLowerNodeLimit) {
  const Game game = GameOf("f3 e5 g4");
  const Move only = MoveOf(game.position(), "Ba3");
  for (int level = kLowestLevel; level <= kHighestLevel; ++level) {
    const StyledMove styled =
        Play(game, level, 1, {.limits = {.nodes = 50}, .search_moves = {only}});
    EXPECT_EQ(styled.move, only);
    EXPECT_LE(styled.analysis.nodes, 50);
  }
  EXPECT_EQ(Play(Game(), 1, 1, {.limits = {.nodes = 1'000'000}}).analysis.nodes,
            StyleOfLevel(1).nodes);
}

TEST_F(Levels, AnswerAmongThirtyQueens) {
  const Game game(Fen("kqqqqqqq/qqqqqqqq/8/8/8/8/QQQQQQQQ/QQQQQQQK w - - 0 40"));
  for (int level = kLowestLevel; level <= kHighestLevel; ++level) {
    EXPECT_TRUE(IsLegal(game.position(), Play(game, level, 1).move)) << level;
  }
}

}  // namespace
}  // namespace matas
