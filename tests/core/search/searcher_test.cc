#include "core/search/searcher.h"

#include <chrono>
#include <set>
#include <string>

#include "absl/strings/str_cat.h"
#include "core/board/legal_moves.h"
#include "core/notation/write_move.h"
#include "core/search/bench.h"
#include "gtest/gtest.h"
#include "tests/core/search/checks.h"
#include "tests/support/chess.h"

namespace matas {
namespace {

using std::chrono::hours;

constexpr std::string_view kKiwipete =
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -";

SearchResult Search(const Game& game,
                    const SearchRequest& request = {.limits = {.nodes = 20'000}}) {
  return Searcher().Search(game, request);
}

std::string FirstMove(const Game& game, const Line& line) {
  return WriteSan(game.position(), line.moves.front()).str();
}

TEST(Searcher, ReportsHowQuietMovesFareAndIsNotChangedByThat) {
  const Game game = GameOf("d4 d5 c4 e6 Nc3 Nf6");
  Searcher searcher;
  int successes = 0;
  int failures = 0;
  const auto count = [&](const Trial& trial) {
    ASSERT_TRUE(IsLegal(trial.position, trial.move));
    ASSERT_FALSE(trial.position.in_check() || trial.position.IsCapture(trial.move));
    ASSERT_GE(trial.situation.depth, 1);
    ++(trial.raised_alpha ? successes : failures);
  };
  const int64_t nodes = searcher.Search(game, {.limits = {.depth = 11}, .on_trial = count}).nodes;
  EXPECT_GT(successes, 100);
  EXPECT_GT(failures, 3 * successes);
  const int reported = successes + failures;
  EXPECT_EQ(searcher.Search(game, {.limits = {.depth = 11}}).nodes, nodes);
  EXPECT_EQ(successes + failures, reported);
}

// When this fails, the search has changed: play a match, and put the new count in the version.
TEST(Searcher, TheVersionEndsWithTheNodeCountOfTheBench) {
  Searcher searcher;
  EXPECT_EQ(kEngineVersion.substr(kEngineVersion.find('+') + 1), absl::StrCat(RunBench(searcher)));
}

TEST(Searcher, UnderpromotesToAvoidStalemate) {
  const Game game(Fen("8/k1P5/2K5/8/8/8/8/8 w"));
  const SearchResult result = Search(game);
  EXPECT_EQ(FirstMove(game, result.lines[0]), "c8=R");
  EXPECT_EQ(result.lines[0].score.mate_in(), 2);
  EXPECT_EQ(result.stop_reason, StopReason::kSolved);
}

TEST(Searcher, SeesThatItWillBeMated) {
  EXPECT_EQ(Search(Game(Fen("2R5/k7/2K5/8/8/8/8/8 b"))).lines[0].score.mate_in(), -1);
}

// Any one of these may be missed, by chance of the network's values.
TEST(Searcher, FarAheadItLooksForMateRatherThanMoreMaterial) {
  int mates = 0;
  for (const char* fen : {"8/2R5/3K2k1/5p1p/5P1P/8/6P1/8 w", "5b2/2Q5/k7/1N2P1p1/7p/6p1/7P/1K6 w",
                          "4N1kn/5p2/p4Pp1/1p2P3/1P4R1/P3Q2K/6b1/8 w",
                          "r2qkb1r/pp6/2pp2p1/6B1/3n2b1/3P4/PPP2PPP/RN3RK1 b kq"}) {
    if (Search(Game(Fen(fen)), {.limits = {.nodes = 40'000}}).lines[0].score.is_win()) ++mates;
  }
  EXPECT_GE(mates, 3);
}

TEST(Searcher, AQueenIsReportedAsAboutNinePawnsAndARookStillAddsToIt) {
  const auto centipawns = [](const std::string& black_pieces) {
    const Game game(Fen(black_pieces + "/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w"));
    return Search(game).lines[0].score.centipawns();
  };
  EXPECT_NEAR(centipawns("rnb1kbnr"), 900, 200);
  EXPECT_GT(centipawns("1nb1kbnr"), centipawns("rnb1kbnr") + 120);
}

TEST(Searcher, MateOutranksTheFiftyMoveRule) {
  EXPECT_EQ(Search(Game(Fen("6k1/5ppp/8/8/8/8/7P/R3K3 w - - 99 120"))).lines[0].score.mate_in(), 1);
}

TEST(Searcher, AMateBeyondFiftyMovesCountsOnlyInAnalysis) {
  const Position position = Fen("7k/8/5K2/8/8/8/8/R7 w - - 98 120");
  EXPECT_EQ(Search(Game(position, Ruleset::kOnline)).lines[0].score, Score(0));
  EXPECT_EQ(Search(Game(position, Ruleset::kOverTheBoard)).lines[0].score, Score(0));
  EXPECT_EQ(Search(Game(position, Ruleset::kAnalysis)).lines[0].score.mate_in(), 2);
}

TEST(Searcher, OnlyAThirdOccurrenceSavesALostGame) {
  const Position lost = Fen("6nk/6pp/8/8/8/8/6PP/QR4K1 w");
  const Game twice = GameOf("Kh1 Nf6 Kg1 Ng8 Kh1 Nf6 Kg1", lost);
  EXPECT_EQ(FirstMove(twice, Search(twice).lines[0]), "Ng8");
  EXPECT_EQ(Search(twice).lines[0].score, Score(0));
  EXPECT_LT(Search(GameOf("Kh1 Nf6 Kg1", lost)).lines[0].score.centipawns(), -300);
}

TEST(Searcher, AfterAPassItShowsTheThreat) {
  Game game(Fen("6k1/5ppp/8/8/8/8/8/R3K3 b"), Ruleset::kAnalysis);
  for (int passes = 0; passes < 5; ++passes) game.Play(Move::None());
  const Line line = Search(game).lines[0];
  EXPECT_EQ(FirstMove(game, line), "Ra8#");
  EXPECT_EQ(line.score.mate_in(), 1);
}

TEST(Searcher, ADeadPositionIsADraw) {
  const Game game(Fen("4k3/8/8/p1p1p1p1/P1P1P3/6P1/8/3BK3 w"));
  const SearchRequest locking{.limits = {.depth = 4},
                              .search_moves = {MoveOf(game.position(), "g4")}};
  EXPECT_EQ(Search(game, locking).lines[0].score, Score(0));
  EXPECT_EQ(Search(GameOf("g4", game.start(), Ruleset::kAnalysis)).lines[0].score, Score(0));
}

TEST(Searcher, ALineSeldomShrinksToOneMoveWhereverTheSearchStops) {
  const Game game(Fen("8/8/4k3/8/8/4K3/4P3/8 w"));
  Searcher searcher;
  int short_lines = 0;
  for (int nodes = 1000; nodes <= 10'000; nodes += 300) {
    if (searcher.Search(game, {.limits = {.nodes = nodes}}).lines[0].moves.size() == 1)
      ++short_lines;
  }
  EXPECT_LE(short_lines, 2);
}

TEST(Searcher, NothingCarriesOverFromEarlierSearches) {
  const SearchRequest request{.limits = {.nodes = 15'000}, .line_count = 2};
  const Game game(Fen(kKiwipete));
  Searcher used;
  used.Search(game, {.limits = {.nodes = 40'000}});
  used.Search(GameOf("e4 c5"), {.limits = {.depth = 7}});
  EXPECT_EQ(Everything(used.Search(game, request)), Everything(Search(game, request)));
}

TEST(Searcher, GivesEachAskedMoveALineBestFirst) {
  const Game game = GameOf("e4 e5 Nf3 Qg5");
  SearchRequest request{.limits = {.depth = 5}, .line_count = 9};
  for (const std::string_view move : Words("Nh4 Nxg5 a3 a3")) {
    request.search_moves.push_back(MoveOf(game.position(), move));
  }
  const SearchResult result = Search(game, request);
  ASSERT_EQ(result.lines.size(), 3);
  EXPECT_EQ(FirstMove(game, result.lines[0]), "Nxg5");
  EXPECT_EQ(FirstMove(game, result.lines[1]), "a3");
  EXPECT_EQ(FirstMove(game, result.lines[2]), "Nh4");
}

TEST(Searcher, ReportsEachDepthUpToTheLimit) {
  std::vector<int> depths;
  const SearchResult result = Search(
      Game(), {.limits = {.depth = 4},
               .on_depth = [&](const SearchResult& so_far) { depths.push_back(so_far.depth); }});
  EXPECT_EQ(depths, (std::vector{1, 2, 3, 4}));
  EXPECT_EQ(result.stop_reason, StopReason::kLimit);
}

TEST(Searcher, AnyNodeLimitIsKeptAndGivesLegalLines) {
  Random random(3);
  Searcher searcher;
  for (int round = 0; round < 150; ++round) {
    const Game game = RandomGame(random, Variant::kChess960, random.Below(150));
    const int moves = CountLegalMoves(game.position());
    if (moves == 0) continue;
    const SearchRequest request{.limits = {.nodes = 1 << random.Below(13)},
                                .line_count = 1 + random.Below(3)};
    const SearchResult result = searcher.Search(game, request);
    ASSERT_LE(result.nodes, request.limits.nodes);
    std::set<std::string> first_moves;
    for (const Line& line : result.lines) {
      first_moves.insert(FirstMove(game, line));
      ASSERT_TRUE(IsLegalLine(game.position(), line.moves));
    }
    ASSERT_EQ(first_moves.size(), std::min(moves, request.line_count));
  }
}

TEST(Searcher, WithNoNodesTheMovesAreRankedByTheirStaticValue) {
  const Game game = GameOf("e4 e5 Nf3 Qg5");
  const SearchResult result = Search(game, {.limits = {.nodes = 0}, .line_count = 3});
  EXPECT_EQ(result.nodes, 0);
  ASSERT_EQ(result.lines.size(), 3);
  EXPECT_EQ(FirstMove(game, result.lines[0]), "Nxg5");
}

TEST(Searcher, StopsWhenAskedEvenAmidEndlessCaptures) {
  const Game queens(Fen("qqqqkqqq/qqqqqqqq/8/8/8/8/QQQQQQQQ/QQQQKQQQ w"));
  const SearchResult result = Search(queens, {.interrupted = [] { return true; }});
  EXPECT_EQ(result.stop_reason, StopReason::kInterrupted);
  EXPECT_LT(result.nodes, 1000);
}

TEST(Searcher, TimeSpentBeforeTheSearchCounts) {
  const auto long_ago = std::chrono::steady_clock::now() - hours(2);
  for (const SearchLimits& limits :
       {SearchLimits{.move_time = hours(1), .start = long_ago},
        SearchLimits{.clock = ClockState{.remaining = hours(1)}, .start = long_ago}}) {
    const SearchResult result = Search(Game(), {.limits = limits});
    EXPECT_EQ(result.stop_reason, StopReason::kTime);
    EXPECT_LT(result.nodes, 1000);
  }
}

TEST(Searcher, AForcedMoveSavesTheClock) {
  const SearchRequest request{.limits = {.clock = ClockState{.remaining = hours(9)}}};
  EXPECT_EQ(Search(GameOf("e4 f5 Qh5+"), request).stop_reason, StopReason::kSolved);
}

}  // namespace
}  // namespace matas
