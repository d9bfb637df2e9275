#include "core/clock/chess_clock.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstddef>
#include <vector>

#include "core/base/random.h"
#include "gtest/gtest.h"

namespace matas {
namespace {

using enum Color;
using std::chrono::days;
using std::chrono_literals::operator""min;
using std::chrono_literals::operator""s;

TEST(ChessClock, AddsTheIncrementAfterTheMove) {
  ChessClock clock({.stages = {{.time = 3min, .increment = 2s}}}, kWhite);
  EXPECT_EQ(clock.UntilFlagFall(), 180s);
  EXPECT_EQ(clock.Press(10s), 172s);
  EXPECT_EQ(clock.time_left(kBlack), 180s);
}

TEST(ChessClock, ADelayIsNeverSavedUp) {
  ChessClock clock({.stages = {{.time = 60s, .delay = 5s}}}, kWhite);
  EXPECT_EQ(clock.UntilFlagFall(), 65s);
  EXPECT_EQ(clock.Press(1s), 60s);
  EXPECT_EQ(clock.Press(8s), 57s);
}

TEST(ChessClock, TheFortiethMoveBringsTheNextStagesTime) {
  ChessClock clock({.stages = {{.moves = 40, .time = 90min, .increment = 30s},
                               {.time = 30min, .increment = 10s}}},
                   kWhite);
  for (int ply = 0; ply < 78; ++ply) clock.Press(2min);
  EXPECT_EQ(clock.time_left(kWhite), 31min + 30s);
  EXPECT_EQ(clock.moves_to_go(kWhite), 1);
  EXPECT_EQ(clock.Press(2min), 60min);
  EXPECT_EQ(clock.moves_to_go(kWhite), 0);
}

TEST(ChessClock, GivesTheSameDaysForEveryMove) {
  ChessClock clock({.stages = {{.delay = days(3)}}}, kWhite);
  for (const Millis elapsed : std::array<Millis, 3>{days(2), 1s, days(9)}) {
    EXPECT_EQ(clock.Press(elapsed), 0s);
    EXPECT_EQ(clock.UntilFlagFall(), days(3));
  }
}

TEST(ChessClock, StopsAtZeroBeforeTheIncrement) {
  ChessClock clock({.stages = {{.time = 10s, .increment = 2s}}}, kWhite);
  EXPECT_EQ(clock.Press(60s), 2s);
}

TEST(ChessClock, SavesUpNoMoreThanItsLimit) {
  constexpr Millis kMost = ClockStage::kMaxTime;
  ChessClock clock({.stages = {{.moves = 1, .time = kMost, .increment = kMost}}}, kWhite);
  for (int ply = 0; ply < 100; ++ply) clock.Press(0s);
  EXPECT_EQ(clock.time_left(kBlack), ChessClock::kMaxTimeLeft);
}

// One player's clock done plainly: the stages are written out move by move, and time ticks.
class Model {
 public:
  static constexpr size_t kMoves = 30;

  explicit Model(const std::vector<ClockStage>& stages) : left_(stages.front().time) {
    for (size_t i = 0; schedule_.size() <= kMoves; ++i) {
      const ClockStage& stage = stages[std::min(i, stages.size() - 1)];
      const int length = stage.moves > 0 ? stage.moves : int{kMoves} + 1;
      for (int move = 0; move < length; ++move) {
        schedule_.push_back({stage, move == 0, stage.moves > 0 ? length - move : 0});
      }
    }
  }

  Millis left() const { return left_; }
  int moves_to_go() const { return schedule_[made_].moves_to_go; }

  Millis UntilFlagFall() const {
    Model copy = *this;
    Millis waited{};
    for (; copy.Tick(waited); ++waited) {
    }
    return waited;
  }

  void Move(Millis elapsed) {
    for (Millis waited{}; waited < elapsed; ++waited) Tick(waited);
    left_ += schedule_[made_++].stage.increment;
    if (schedule_[made_].begins_stage) left_ += schedule_[made_].stage.time;
  }

 private:
  struct Turn {
    ClockStage stage;
    bool begins_stage;
    int moves_to_go;
  };

  // False if there was no time left to tick away.
  bool Tick(Millis waited) {
    if (waited < schedule_[made_].stage.delay) return true;
    if (left_ == Millis(0)) return false;
    --left_;
    return true;
  }

  std::vector<Turn> schedule_;
  size_t made_ = 0;
  Millis left_;
};

std::vector<ClockStage> RandomStages(Random& random) {
  const auto some = [&](int most) {
    return Millis(random.Percent(50) ? 1 + random.Below(most) : 0);
  };
  std::vector<ClockStage> stages(1 + random.Below(4));
  for (ClockStage& stage : stages) {
    stage = {
        .moves = 1 + random.Below(6), .time = some(40), .increment = some(5), .delay = some(8)};
    if (stage.time == 0s && stage.delay == 0s) stage.time = Millis(20);
  }
  if (random.Percent(50)) stages.back().moves = 0;
  return stages;
}

TEST(ChessClock, AgreesWithAPlainModel) {
  Random random(1);
  for (int game = 0; game < 500; ++game) {
    SCOPED_TRACE(game);
    const std::vector<ClockStage> white = RandomStages(random);
    const bool odds = random.Percent(40);
    const std::vector<ClockStage> black = odds ? RandomStages(random) : white;
    Color turn = kColors[random.Below(2)];
    ChessClock clock({white, odds ? black : std::vector<ClockStage>()}, turn);
    std::array models = {Model(white), Model(black)};

    for (size_t ply = 0; ply < 2 * Model::kMoves; ++ply, turn = Opponent(turn)) {
      for (const Color player : kColors) {
        ASSERT_EQ(clock.time_left(player), models[Index(player)].left());
        ASSERT_EQ(clock.moves_to_go(player), models[Index(player)].moves_to_go());
      }
      Model& mover = models[Index(turn)];
      ASSERT_EQ(clock.turn(), turn);
      ASSERT_EQ(clock.UntilFlagFall(), mover.UntilFlagFall());
      const Millis elapsed(random.Below(random.Percent(10) ? 80 : 10));
      mover.Move(elapsed);
      ASSERT_EQ(clock.Press(elapsed), mover.left());
    }
  }
}

}  // namespace
}  // namespace matas
