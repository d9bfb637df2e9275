#include <algorithm>
#include <memory>
#include <set>
#include <vector>

#include "core/board/legal_moves.h"
#include "core/policy/policy.h"
#include "core/search/draws.h"
#include "core/search/exchange.h"
#include "core/search/move_picker.h"
#include "core/search/transposition_table.h"
#include "core/search/tree_search.h"
#include "gtest/gtest.h"
#include "tests/support/chess.h"

namespace matas {
namespace {

void ExpectExchange(std::string_view fen, std::string_view text, int gain) {
  const Position position = Fen(fen);
  EXPECT_TRUE(ExchangeGains(position, MoveOf(position, text), gain)) << fen;
  EXPECT_FALSE(ExchangeGains(position, MoveOf(position, text), gain + 1)) << fen;
}

TEST(Exchange, CountsEachRecaptureThatPays) {
  ExpectExchange("7k/8/8/4p3/8/8/8/K3R3 w", "Rxe5", 100);
  ExpectExchange("7k/8/3p4/4p3/8/8/8/K3R3 w", "Rxe5", -400);
  ExpectExchange("7k/8/3p4/4n3/8/5N2/8/K3R3 w", "Nxe5", 100);
  ExpectExchange("7k/8/3p4/8/8/5N2/8/K7 w", "Ne5", -300);
}

TEST(Exchange, SeesThroughBatteries) {
  ExpectExchange("4r2k/8/8/4p3/8/8/4R3/K3R3 w", "Rxe5", 100);
  ExpectExchange("4r2k/4r3/8/4p3/8/8/4R3/K3R3 w", "Rxe5", -400);
}

TEST(Exchange, AKingTakesOnlyWhatIsUnguarded) {
  ExpectExchange("6k1/5p2/8/8/8/8/8/K4R2 w", "Rxf7", -400);
  ExpectExchange("6k1/5p2/8/8/2B5/8/8/K4R2 w", "Rxf7", 100);
}

TEST(Exchange, APinnedManTakesOnlyAlongItsLine) {
  ExpectExchange("3k4/8/3p4/4p3/8/5N2/8/K2R4 w", "Nxe5", 100);
  ExpectExchange("3k4/8/3p1p2/4p3/8/5N2/8/K2R4 w", "Nxe5", -200);
  ExpectExchange("4k3/4r3/8/4p3/8/8/4Q3/K3R3 w", "Qxe5", -300);
  // A pinned man still keeps a king away.
  ExpectExchange("r5k1/5p2/8/8/8/8/B7/K4R2 w", "Rxf7", 100);
}

TEST(Exchange, ADiscoveredCheckMustBeAnswered) {
  ExpectExchange("8/5k2/8/q7/5B2/5Q2/8/6K1 w", "Bc7+", 0);
  ExpectExchange("8/6k1/8/q7/5B2/5Q2/8/6K1 w", "Bc7", -300);
}

TEST(Exchange, KnowsEnPassantAndPromotion) {
  ExpectExchange("7k/8/8/3pP3/8/8/8/K7 w - d6", "exd6", 100);
  ExpectExchange("7k/P7/8/8/8/8/8/K7 w", "a8=Q", 800);
  ExpectExchange("2r4k/P7/8/8/8/8/8/K7 w", "a8=Q", -100);
}

TEST(MovePicker, GivesEveryLegalMoveOnceWhateverItIsToldToTryFirst) {
  const auto history = std::make_unique<MoveHistory>();
  RecentPriors recent{};
  Random random(5);
  for (int round = 0; round < 500; ++round) {
    const Position position = RandomGame(random, Variant::kChess960, random.Below(90)).position();
    const MoveList legal = LegalMoves(position);
    const auto hint = [&] {
      return legal.empty() || random.Percent(30)
                 ? Move(Square(random.Below(64)), Square(random.Below(64)))
                 : legal[random.Below(legal.size())];
    };
    const MoveContext context{};
    MovePicker picker(position, *history, context, hint(), hint());
    if (round % 2 == 0 && !position.in_check()) picker.UsePolicy({.depth = 4}, recent);
    std::set<int> given;
    for (Move move = picker.Next(); !move.is_none(); move = picker.Next()) {
      ASSERT_TRUE(legal.Contains(move));
      ASSERT_TRUE(given.insert(move.bits()).second);
    }
    ASSERT_EQ(given.size(), legal.size());
  }
}

TEST(MovePicker, TriesDiscoveredChecksBeforeOtherQuietMoves) {
  const Position position = Fen("8/5k2/8/8/5N2/8/P7/K4R2 w");
  const auto history = std::make_unique<MoveHistory>();
  const MoveContext context{};
  MovePicker picker(position, *history, context, Move::None(), Move::None());
  for (int i = 0; i < 8; ++i) EXPECT_TRUE(position.GivesCheck(picker.Next())) << i;
}

TEST(MovePicker, GivesQuietMovesWithTheirPriorsAndRecordsThemAsRecent) {
  const Position position = After("e4 d5 Nc3 Nf6");
  const policy::Situation situation{.depth = 4};
  const auto history = std::make_unique<MoveHistory>();
  const MoveContext context{};
  RecentPriors recent{};
  MovePicker picker(position, *history, context, Move::None(), Move::None());
  picker.UsePolicy(situation, recent);
  std::vector<Move> quiet;
  std::vector<int> given;
  for (Move move = picker.Next(); !move.is_none(); move = picker.Next()) {
    ASSERT_EQ(picker.prior() == MovePicker::kNoPrior, IsNoisy(position, move));
    if (IsNoisy(position, move)) continue;
    quiet.push_back(move);
    given.push_back(picker.prior());
  }
  std::vector<int> priors(quiet.size());
  policy::Policy::Embedded().Judge(position, situation, quiet, priors);
  EXPECT_EQ(given, priors);
  EXPECT_TRUE(std::ranges::is_sorted(given, std::ranges::greater()));
  EXPECT_GT(recent.Get(Color::kWhite, quiet.front()), 0);
  EXPECT_LT(recent.Get(Color::kWhite, quiet.back()), 0);
  EXPECT_EQ(recent.Get(Color::kBlack, quiet.front()), 0);
}

TEST(TranspositionTable, CountsAMateFromWhereThePositionIsMetAndForgetsOnReset) {
  const uint64_t hash = Position::Start().hash();
  TranspositionTable table(1 << 20);
  table.Reset(1000);
  table.Store(hash, /*ply=*/4, {.value = kMate - 7, .bound = Bound::kLower});
  EXPECT_EQ(table.Find(hash, /*ply=*/2).value, kMate - 5);
  EXPECT_EQ(table.Find(hash ^ uint64_t{1} << 20, 2).bound, Bound::kNone);
  table.Reset(1000);
  EXPECT_EQ(table.Find(hash, 2).bound, Bound::kNone);
}

TEST(TranspositionTable, AnInterruptedResetLeavesASmallerTableThatIsEmpty) {
  // Five of these overfill a bucket of 16 MiB's, and are spread over several in a larger table.
  const auto hash = [](uint64_t number) { return number << 18; };
  TranspositionTable table(64 << 20);
  for (const bool interrupted : {false, true}) {
    table.Reset(/*expected_nodes=*/1'000'000'000, [&] { return interrupted; });
    EXPECT_EQ(table.Find(hash(4), 0).bound, Bound::kNone);
    for (int i = 1; i <= 5; ++i) table.Store(hash(i), 0, {.bound = Bound::kExact, .depth = i});
    EXPECT_EQ(table.Find(hash(1), 0).bound, interrupted ? Bound::kNone : Bound::kExact);
    EXPECT_EQ(table.Find(hash(4), 0).depth, 4);
  }
}

TEST(TranspositionTable, AFullBucketGivesUpItsShallowestEntry) {
  TranspositionTable table(1 << 20);
  table.Reset(1000);
  const auto hash = [](uint64_t depth) { return (depth + 1) << 40; };  // All in one bucket.
  for (const int depth : {5, 0, 9, 3, 1}) {
    table.Store(hash(depth), /*ply=*/0, {.value = depth, .bound = Bound::kExact, .depth = depth});
  }
  EXPECT_EQ(table.Find(hash(0), 0).bound, Bound::kNone);
  for (const int depth : {5, 9, 3, 1}) EXPECT_EQ(table.Find(hash(depth), 0).depth, depth);
}

TEST(TranspositionTable, AMuchShallowerBoundLeavesOnlyItsMove) {
  const Position start = Position::Start();
  TranspositionTable table(1 << 20);
  table.Reset(1000);
  table.Store(start.hash(), 0, {.value = 30, .bound = Bound::kUpper, .depth = 20, .was_pv = true});
  table.Store(start.hash(), 0, {.move = MoveOf(start, "e4"), .value = 70, .bound = Bound::kLower});
  table.Store(start.hash(), 0, {.evaluation = 50});
  const TableEntry entry = table.Find(start.hash(), 0);
  EXPECT_EQ(entry.move, MoveOf(start, "e4"));
  EXPECT_EQ(entry.value, 30);
  EXPECT_EQ(entry.evaluation, 50);
  EXPECT_EQ(entry.bound, Bound::kUpper);
  EXPECT_TRUE(entry.was_pv);
}

TEST(Score, StretchesASmallLeadAndShrinksTheRest) {
  const auto shown = [](int centipawns) {
    return Score::OfEvaluation(centipawns * kUnitsPerCentipawn).centipawns();
  };
  EXPECT_EQ(shown(0), 0);
  EXPECT_EQ(shown(120), 140);
  EXPECT_EQ(shown(420), 490);
  EXPECT_EQ(shown(-1420), -890);
}

TEST(Score, KeepsTheOrderAndSizeOfEveryEvaluation) {
  for (int evaluation = 1; evaluation <= kMaxEvaluation; ++evaluation) {
    const Score score = Score::OfEvaluation(evaluation);
    ASSERT_FALSE(score.is_mate());
    ASSERT_GE(score, Score::OfEvaluation(evaluation - 1));
    ASSERT_EQ(-score, Score::OfEvaluation(-evaluation));
    ASSERT_NEAR(-(-score).engine_centipawns() * kUnitsPerCentipawn, evaluation, 3);
  }
}

TEST(DrawDetector, AThirdOccurrenceIsADrawEvenAfterAPass) {
  const auto is_drawn = [](const Game& game) {
    DrawDetector draws;
    draws.Begin(game);
    const Position passed = game.position().Pass();
    EXPECT_FALSE(draws.Reach(passed, 1, /*by_null_move=*/true));
    return draws.Reach(passed.Play(MoveOf(passed, "Ng8")), 2, /*by_null_move=*/false);
  };
  EXPECT_FALSE(is_drawn(GameOf("e3 e6 Qe2 Be7 Qf3 Bf8 Qd1 Nf6")));
  EXPECT_TRUE(is_drawn(GameOf("e3 e6 Qe2 Nf6 Qd1 Ng8 Qe2 Be7 Qf3 Bf8 Qd1 Nf6")));
}

TEST(TreeSearch, PrefersAMoveThatHasBeatenTheBestThoughItsSearchIsUnfinished) {
  const Game game = GameOf("e4 e6 Qh5 Nf6 Nc3");
  const Move capture = MoveOf(game.position(), "Nxh5");
  const auto tree = std::make_unique<TreeSearch>(1 << 20);
  const auto best_within = [&](Budget& budget) {
    std::vector<RootMove> moves = {{{MoveOf(game.position(), "a6")}, 0}, {{capture}, 0}};
    tree->Begin(game, budget);
    tree->SearchRoot(moves, /*depth=*/6, -kInfinity, kInfinity);
    return moves.front();
  };
  Budget whole({.depth = 6}, {});
  const RootMove finished = best_within(whole);
  ASSERT_EQ(finished.line.front(), capture);
  Budget nearly({.nodes = whole.nodes() - 1, .depth = 6}, {});
  const RootMove unfinished = best_within(nearly);
  EXPECT_TRUE(nearly.stopped());
  EXPECT_EQ(unfinished.line.front(), capture);
  EXPECT_LE(unfinished.value, finished.value);
}

TEST(TreeSearch, PlaysNoMoveOnTheWordOfALandmarkAlone) {
  const Game game = GameOf("e4 e5");
  const Move blunder = MoveOf(game.position(), "Ba6");
  const auto tree = std::make_unique<TreeSearch>(1 << 20);
  for (int nodes = 1; nodes < 400; ++nodes) {
    Budget budget({.nodes = nodes}, {});
    tree->Begin(game, budget);
    tree->tables().positions.Store(game.position().Play(blunder).hash(), 1,
                                   {.value = -2000, .bound = Bound::kUpper, .depth = 30});
    std::vector<RootMove> moves = {{{MoveOf(game.position(), "Nf3")}, 0}, {{blunder}, 0}};
    tree->SearchRoot(moves, /*depth=*/3, -kInfinity, kInfinity);
    ASSERT_NE(moves.front().line.front(), blunder) << nodes;
  }
}

}  // namespace
}  // namespace matas
