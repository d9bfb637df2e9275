#include "core/rules/game_clock.h"

#include <chrono>
#include <string_view>
#include <vector>

#include "core/rules/judge_move.h"
#include "gtest/gtest.h"
#include "tests/support/chess.h"

namespace matas {
namespace {

using std::chrono_literals::operator""s;
using std::chrono_literals::operator""ms;

void Play(Game& game, std::string_view move, Millis elapsed) {
  game.Play(MoveOf(game.position(), move), elapsed);
}

TEST(GameClock, NeedsATimeControl) {
  Game game;
  EXPECT_FALSE(game.is_timed());
  Play(game, "e4", 5s);
  EXPECT_TRUE(game.is_timed());
  EXPECT_FALSE(ClockOf(game));
  EXPECT_TRUE(TimeLeftAfterEachMove(game).empty());
}

TEST(GameClock, AMoveThatWasNotTimedTookNoTime) {
  Game game = GameOf("e4 e5");
  game.set_time_control({.stages = {{.time = 60s, .increment = 1s}}});
  Play(game, "Nf3", 5s);
  game.Play(MoveOf(game.position(), "Nc6"));
  EXPECT_EQ(TimeLeftAfterEachMove(game), (std::vector<Millis>{61s, 61s, 57s, 62s}));
}

TEST(GameClock, CountsMovesFromTheStartWhateverItsNumberAndTurn) {
  Game game(Fen("4k3/p7/8/8/8/8/P7/4K3 b - - 0 40"));
  game.set_time_control({.stages = {{.moves = 2, .time = 60s}}});
  Play(game, "a6", 10s);
  EXPECT_EQ(ClockOf(game)->time_left(Color::kBlack), 50s);
  EXPECT_EQ(ClockOf(game)->moves_to_go(Color::kBlack), 1);
  EXPECT_EQ(ClockOf(game)->moves_to_go(Color::kWhite), 2);
}

TEST(GameClock, TheFlagFallsAfterTheTurnIsCheckedAndBeforeTheMoveIsRead) {
  Game game;
  game.set_time_control({.stages = {{.time = 10s, .increment = 5s, .delay = 2s}}});
  const auto judge = [&](const MoveAttempt& attempt) {
    return JudgeMove(game, StatusOf(game), attempt);
  };
  using enum RejectionReason;
  EXPECT_TRUE(judge({.text = "e4", .elapsed = 11999ms}).ok());
  EXPECT_EQ(judge({.text = "e4", .elapsed = 12s}).error().reason, kOutOfTime);
  EXPECT_EQ(judge({.text = "hello", .elapsed = 12s}).error().reason, kOutOfTime);
  EXPECT_EQ(judge({.text = "e5", .player = Color::kBlack, .elapsed = 12s}).error().reason,
            kNotYourTurn);
}

}  // namespace
}  // namespace matas
