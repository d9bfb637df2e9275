#include "core/opponent/manners.h"

#include <chrono>
#include <optional>
#include <string_view>
#include <vector>

#include "gtest/gtest.h"
#include "tests/support/chess.h"

namespace matas::opponent {
namespace {

using namespace std::chrono_literals;  // NOLINT: literals have no other way in.

constexpr std::string_view kMiddlegame =
    "r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R1BQ1RK1 w - - 0 20";

Score Pawns(int count) { return Score(count * 100 * kUnitsPerCentipawn); }

std::chrono::milliseconds Think(const Position& position, int likely_moves,
                                std::optional<ClockState> clock) {
  const std::vector<MoveChance> chances(likely_moves,
                                        {Move::None(), MoveChance::kCertain / likely_moves});
  Random random(1);
  return ThinkTime(position, chances, clock, random);
}

TEST(ThinkTime, GrowsWithTheClockTheChoiceAndTheGame) {
  const Position position = Fen(kMiddlegame);
  const ClockState rapid = {.remaining = 10min};
  EXPECT_GT(Think(position, 5, rapid), 4 * Think(position, 5, ClockState{.remaining = 1min}));
  EXPECT_GT(Think(position, 5, rapid), 3 * Think(position, 1, rapid));
  EXPECT_GT(Think(position, 5, rapid), 3 * Think(Position::Start(), 5, rapid));
  EXPECT_GT(Think(position, 5, std::nullopt), 3s);
}

TEST(ThinkTime, IsAtMostAFifthOfTheTimeLeftAndNeverHours) {
  const Position position = Fen(kMiddlegame);
  for (const std::chrono::nanoseconds left : {0ms, 3ms, 500ms, 20'000ms}) {
    EXPECT_LE(Think(position, 20, ClockState{left, 60s, 1}), left / 5);
  }
  constexpr std::chrono::days kYears(3650);
  EXPECT_LT(Think(position, 20, ClockState{kYears, kYears, 2147483647}), 3min);
}

TEST(Resigning, NeedsLostMaterialALostPositionAndSomeExperience) {
  const Game queen_down(Fen("3qk3/ppp5/8/8/8/8/PPP5/4K3 w - - 0 40"));
  EXPECT_TRUE(Resigns(queen_down, 1500, Pawns(-9)));
  EXPECT_FALSE(Resigns(queen_down, 1500, Pawns(0)));
  EXPECT_FALSE(Resigns(queen_down, 1000, Pawns(-9)));
  EXPECT_FALSE(Resigns(Game(Fen(kMiddlegame)), 2500, Pawns(-9)));

  const Game routed(Fen("r2qk2r/ppp5/8/8/8/8/PPP5/4K3 w - - 0 40"));
  EXPECT_TRUE(Resigns(routed, 1000, Pawns(-20)));
  EXPECT_FALSE(Resigns(routed, 600, Pawns(-20)));
}

TEST(Resigning, WaitsAMoveAfterTheLoss) {
  EXPECT_FALSE(Resigns(GameOf("e4 Nf6 Qh5 Nxh5"), 2000, Pawns(-9)));
  EXPECT_TRUE(Resigns(GameOf("e4 Nf6 Qh5 Nxh5 d4 e6"), 2000, Pawns(-9)));
}

TEST(Resigning, DoesNotCountTheOddsThatItGave) {
  const Position odds = Fen("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq - 0 1");
  EXPECT_FALSE(Resigns(GameOf("e4 e5 Nf3 Nc6", odds), 2000, Pawns(-9)));
}

TEST(DrawOffers, AreTakenWhenWorseOrWithNothingLeftToPlayFor) {
  EXPECT_TRUE(AcceptsDraw(Fen(kMiddlegame), Pawns(-2)));
  EXPECT_FALSE(AcceptsDraw(Fen(kMiddlegame), Pawns(0)));
  EXPECT_TRUE(AcceptsDraw(Fen("r3k3/p7/8/8/8/8/P7/R3K3 w - - 4 50"), Pawns(0)));
  EXPECT_FALSE(AcceptsDraw(Fen("r3k3/p7/8/8/8/8/P7/R3K3 w - - 4 50"), Pawns(2)));
  EXPECT_FALSE(AcceptsDraw(Fen("r3k3/8/8/8/8/8/8/RB2K3 w - - 4 50"), Pawns(0)));
  EXPECT_TRUE(AcceptsDraw(Fen("r3k3/8/8/8/8/8/8/RB2K3 w - - 60 80"), Pawns(0)));
}

}  // namespace
}  // namespace matas::opponent
