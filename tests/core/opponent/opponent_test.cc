#include "core/opponent/opponent.h"

#include <algorithm>
#include <array>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/board/legal_moves.h"
#include "core/notation/write_move.h"
#include "core/rules/status.h"
#include "gtest/gtest.h"
#include "tests/support/chess.h"

namespace matas::opponent {
namespace {

using Sans = std::set<std::string>;

Strength Rating(int rating) { return StrengthOfRating(rating).value(); }
Strength Level(int level) { return StrengthOfLevel(level).value(); }

constexpr std::array kLevelsWithBasics = {5, 8, 12, 15, 20};

class Opponents : public testing::Test {
 protected:
  // The strongest are held to few nodes, which makes nothing easier for them.
  Reply Ask(const Game& game, const Strength& strength, uint64_t seed = 1,
            const SearchRequest& search = {.limits = {.nodes = 6000}}) {
    return Play(game, {.strength = strength, .seed = seed, .search = search}, RunOn(searcher_));
  }

  // Every move that the opponent could play, with any seed.
  Sans Possible(const Game& game, const Strength& strength) {
    const Reply reply = Ask(game, strength);
    Sans moves = {WriteSan(game.position(), reply.move).str()};
    for (const MoveChance& move : reply.chances) {
      if (!strength.plays_best) moves.insert(WriteSan(game.position(), move.move).str());
    }
    return moves;
  }

  double Percent(const Game& game, int rating, std::string_view move) {
    const Reply reply = Ask(game, Rating(rating));
    return std::ranges::find(reply.chances, MoveOf(game.position(), move), &MoveChance::move)
        ->percent();
  }

  Game PlayOut(Game game, const Strength& white, const Strength& black, uint64_t seed) {
    while (!StatusOf(game).outcome) {
      game.Play(Ask(game, game.position().turn() == Color::kWhite ? white : black, seed).move);
    }
    return game;
  }

  Searcher searcher_;
};

TEST(Strengths, RiseWithTheRatingAndTheLevel) {
  for (const int wrong : {-1, 0, 499, 2501}) EXPECT_FALSE(StrengthOfRating(wrong)) << wrong;
  for (const int wrong : {0, 21}) EXPECT_FALSE(StrengthOfLevel(wrong)) << wrong;
  for (int rating = kLowestRating; rating < kHighestRating; ++rating) {
    ASSERT_LE(Rating(rating).caution, Rating(rating + 1).caution);
    ASSERT_LE(UsualWork(Rating(rating), 1), UsualWork(Rating(rating + 1), 1));
  }
  EXPECT_LT(Level(kLowestLevel).rating, kLowestRating);
  for (int level = kLowestLevel; level < kHighestLevel; ++level) {
    EXPECT_TRUE(Level(level).rating < Level(level + 1).rating ||
                Level(level).nodes < Level(level + 1).nodes);
  }
}

TEST_F(Opponents, ListEveryLegalMoveLikeliestFirst) {
  const Game game = GameOf("d4 d5 c4");
  const Reply reply = Ask(game, Rating(1700));
  EXPECT_EQ(reply.chances.size(), CountLegalMoves(game.position()));
  EXPECT_TRUE(std::ranges::is_sorted(reply.chances, std::ranges::greater(), &MoveChance::chance));
  int total = 0;
  for (const MoveChance& move : reply.chances) total += move.chance;
  EXPECT_EQ(total, MoveChance::kCertain);
}

TEST_F(Opponents, OpenAsPeopleDo) {
  for (const int rating : {500, 1500, 2500}) {
    EXPECT_GT(Percent(Game(), rating, "e4") + Percent(Game(), rating, "d4"), 60) << rating;
    EXPECT_LT(Percent(Game(), rating, "Na3"), 0.5) << rating;
  }
  for (const int level : {1, 10, 20}) {
    std::set<uint16_t> firsts;
    for (int seed = 0; seed < 40; ++seed)
      firsts.insert(Ask(Game(), Level(level), seed).move.bits());
    EXPECT_GE(firsts.size(), 3) << level;
  }
}

TEST_F(Opponents, FallForScholarsMateLessAsTheRatingRises) {
  const Game game = GameOf("e4 e5 Bc4 Nc6 Qh5");
  EXPECT_GT(Percent(game, 600, "Nf6"), 1);
  EXPECT_LT(Percent(game, 2200, "Nf6"), 0.2);
}

// Like a person, it may once in a long while give stalemate.
TEST_F(Opponents, AMuchHigherRatingWins) {
  int wins = 0;
  for (int seed = 0; seed < 10; ++seed) {
    const Outcome outcome = *StatusOf(PlayOut(Game(), Level(1), Rating(1900), seed)).outcome;
    const bool has_won = outcome.winner == Color::kBlack;
    EXPECT_TRUE(has_won || outcome.termination == Termination::kStalemate) << seed;
    wins += has_won ? 1 : 0;
  }
  EXPECT_GE(wins, 9);
}

TEST_F(Opponents, OneSeedReplaysOneGameOfChess960) {
  const auto moves = [&](uint64_t seed) {
    const Game game = PlayOut(Game(Position::Chess960Start(77)), Rating(600), Level(7), seed);
    return std::vector(game.moves().begin(), game.moves().end());
  };
  const std::vector<Move> first = moves(1);
  EXPECT_EQ(first, moves(1));
  EXPECT_NE(first, moves(2));
}

TEST_F(Opponents, MateABareKingFromRating1200AndLevelFive) {
  for (const Strength& strength : {Rating(1200), Level(5)}) {
    for (const std::string_view fen :
         {"8/8/8/4k3/8/8/8/KQ6 w - - 0 60", "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1",
          "8/8/8/3k4/8/8/8/K6R w - - 0 60"}) {
      EXPECT_TRUE(IsCheckmate(PlayOut(Game(Fen(fen)), strength, Level(16), 1).position())) << fen;
    }
  }
}

TEST_F(Opponents, FromLevelFiveMateInOneEvenWithALongBackwardMove) {
  for (const int level : kLevelsWithBasics) {
    EXPECT_EQ(Possible(Game(Fen("1R6/8/8/7p/8/7K/8/7k w - - 0 40")), Level(level)), Sans{"Rb1#"});
  }
}

TEST_F(Opponents, FromLevelFiveTakeAQueenAndTakeBackAfterLosingOne) {
  for (const int level : kLevelsWithBasics) {
    EXPECT_EQ(Possible(GameOf("e4 Nf6 Qh5"), Level(level)), Sans{"Nxh5"}) << level;
    EXPECT_EQ(Possible(GameOf("d4 d5 e3 Nc6 c3 Nf6 b4 Bg4 f4 Bxd1"), Level(level)), Sans{"Kxd1"});
    const Game trade = GameOf("e4 e5 d3 d6 Nf3 Nf6 Nc3 Be7 Be2 O-O d4 Nc6 dxe5 dxe5 Qxd8");
    for (const std::string& move : Possible(trade, Level(level))) {
      EXPECT_TRUE(move.ends_with("xd8")) << level << " " << move;
    }
  }
}

TEST_F(Opponents, FromLevelFiveDoNotLeaveTheQueenToBeTaken) {
  const Game game = GameOf("e4 d5 exd5 Qxd5 a3 a6 h3 h6 Nc3");
  for (const int level : kLevelsWithBasics) {
    for (const std::string& move : Possible(game, Level(level))) {
      const Position after = After(move, game.position());
      for (const Move reply : LegalMoves(after)) {
        EXPECT_FALSE(after.pieces(Role::kQueen).Has(reply.to())) << level << " " << move;
      }
    }
  }
}

TEST_F(Opponents, TheNumberOfLinesChangesOnlyTheAnalysis) {
  const Game game = GameOf("d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 e3");
  for (const Strength& strength : {Level(3), Rating(2100), Level(17)}) {
    const Reply one = Ask(game, strength, 5, {.limits = {.nodes = 900}});
    const Reply many = Ask(game, strength, 5, {.limits = {.nodes = 900}, .line_count = 7});
    EXPECT_EQ(many.move, one.move);
    EXPECT_EQ(many.think_time, one.think_time);
    EXPECT_EQ(one.analysis.lines.size(), 1);
    EXPECT_EQ(many.analysis.lines.size(), 7);
  }
}

TEST_F(Opponents, NeverSearchPastTheLimitInAll) {
  const Game hopeless = GameOf("e4 Nf6 Qh5 Nxh5 d4 e6");
  for (const int limit : {1, 2, 50, 1000}) {
    for (const Strength& strength : {Level(1), Rating(1500), Rating(2500), Level(20)}) {
      int64_t searched = 0;
      const Request request = {.strength = strength,
                               .search = {.limits = {.nodes = limit}, .line_count = 3},
                               .draw_offered = true};
      const Reply reply =
          Play(hopeless, request, [&](const Game& game, const SearchRequest& search) {
            SearchResult result = searcher_.Search(game, search);
            searched += result.nodes;
            return result;
          });
      EXPECT_LE(searched, limit);
      EXPECT_EQ(reply.analysis.nodes, searched);
      EXPECT_EQ(reply.analysis.lines.size(), 3);
    }
  }
  EXPECT_EQ(Ask(Game(), Level(1), 1, {.limits = {.nodes = 1'000'000}}).analysis.nodes,
            Level(1).nodes);
}

TEST_F(Opponents, KeepToSearchMoves) {
  const Game game = GameOf("f3 e5 g4");
  const std::vector<Move> allowed = {MoveOf(game.position(), "Ba3"),
                                     MoveOf(game.position(), "Qg5")};
  for (int level = kLowestLevel; level <= kHighestLevel; ++level) {
    const Reply reply =
        Ask(game, Level(level), 1, {.limits = {.nodes = 500}, .search_moves = allowed});
    EXPECT_EQ(std::ranges::count(allowed, reply.move), 1);
    for (const MoveChance& move : reply.chances)
      EXPECT_EQ(std::ranges::count(allowed, move.move), 1);
  }
}

TEST_F(Opponents, ResignOnlyWhenASearchFindsNoWayOut) {
  EXPECT_TRUE(Ask(GameOf("e4 Nf6 Qh5 Nxh5 Ba6 Nxa6 d4 e6"), Rating(1800)).resigns);
  EXPECT_TRUE(Ask(Game(Fen("6r1/8/8/8/8/4qk2/P7/7K w - - 0 60")), Rating(1800)).resigns);
  // Far behind, but with a smothered mate to come.
  EXPECT_FALSE(
      Ask(Game(Fen("r1r4k/1p4pp/7N/3Q4/8/q7/1b3PPP/6K1 w - - 0 30")), Rating(1800)).resigns);
}

TEST_F(Opponents, AcceptADrawOnlyIfOfferedAndThenDoNotResign) {
  const Game game = GameOf("e4 Nf6 Qh5 Nxh5 Ba6 Nxa6 d4 e6");
  EXPECT_FALSE(Ask(game, Rating(1800)).accepts_draw);
  const Reply reply =
      Play(game, {.strength = Rating(1800), .draw_offered = true}, RunOn(searcher_));
  EXPECT_TRUE(reply.accepts_draw);
  EXPECT_FALSE(reply.resigns);
}

TEST_F(Opponents, AnswerAfterPasses) {
  Game game = GameOf("e4 e5 Bc4 Nc6 Qh5", Position::Start(), Ruleset::kAnalysis);
  for (int passes = 0; passes < 3; ++passes) game.Play(Move::None());
  EXPECT_EQ(Possible(game, Level(5)), Sans{"Qxf7#"});
}

TEST_F(Opponents, AnswerAmongThirtyQueens) {
  const Game game(Fen("kqqqqqqq/qqqqqqqq/8/8/8/8/QQQQQQQQ/QQQQQQQK w - - 0 40"));
  for (const int level : {1, 5, 12, 20}) {
    EXPECT_TRUE(IsLegal(game.position(), Ask(game, Level(level)).move)) << level;
  }
}

}  // namespace
}  // namespace matas::opponent
