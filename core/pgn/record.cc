#include "core/pgn/record.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "core/clock/time_control.h"
#include "core/notation/write_move.h"
#include "core/pgn/tags.h"
#include "core/rules/game_clock.h"
#include "core/rules/status.h"

namespace matas {
namespace {

std::string Seconds(Millis time) {
  std::string text = absl::StrFormat("%d.%03d", time.count() / 1000, time.count() % 1000);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return text;
}

// PGN 9.6.1, which has no delay. "300d5" is how tournaments announce one, and "1/259200" is how
// correspondence servers write three days a move.
std::string TimeControlText(const std::vector<ClockStage>& stages) {
  if (stages.size() == 1 && stages[0] == ClockStage{.delay = stages[0].delay}) {
    return "1/" + Seconds(stages[0].delay);
  }
  std::string text;
  for (const ClockStage& stage : stages) {
    if (!text.empty()) text += ':';
    if (stage.moves > 0) absl::StrAppend(&text, stage.moves, "/");
    text += Seconds(stage.time);
    if (stage.increment > Millis(0)) absl::StrAppend(&text, "+", Seconds(stage.increment));
    if (stage.delay > Millis(0)) absl::StrAppend(&text, "d", Seconds(stage.delay));
  }
  return text;
}

// No tag changes its index, which the writer's errors give.
void SetTag(std::string_view name, const std::string& value, std::vector<PgnTag>& tags) {
  bool found = false;
  for (PgnTag& tag : tags) {
    if (!IsNamed(tag, name)) continue;
    tag = {std::string(name), value};
    found = true;
  }
  if (!found) tags.push_back({std::string(name), value});
}

void SetTimeControlTags(const TimeControl& control, std::vector<PgnTag>& tags) {
  if (control.StagesOf(Color::kBlack) == control.stages) {
    SetTag("TimeControl", TimeControlText(control.stages), tags);
    return;
  }
  // The standard's tag cannot say it, and its "?" stands for that.
  SetTag("TimeControl", "?", tags);
  SetTag("WhiteTimeControl", TimeControlText(control.stages), tags);
  SetTag("BlackTimeControl", TimeControlText(control.black_stages), tags);
}

}  // namespace

PgnResult ResultOf(const Game& game) {
  const std::optional<Outcome> outcome = StatusOf(game).outcome;
  if (!outcome) return PgnResult::kUnknown;
  if (!outcome->winner) return PgnResult::kDraw;
  return outcome->winner == Color::kWhite ? PgnResult::kWhiteWins : PgnResult::kBlackWins;
}

PgnGame RecordOf(const Game& game) {
  PgnGame record{.start = game.start(), .result = ResultOf(game)};
  record.nodes.reserve(game.moves().size());
  Position position = game.start();
  for (const Move move : game.moves()) {
    record.nodes.push_back(
        {static_cast<int>(record.nodes.size()) - 1, move, WriteSan(position, move)});
    position = PlayOrPass(position, move);
  }
  return record;
}

void AddClocks(const Game& game, PgnGame& record) {
  if (!game.time_control()) return;
  SetTimeControlTags(*game.time_control(), record.tags);
  // With so many days a move no time is saved up, and a clock of zero would read as a fallen flag.
  const auto saves_time = [&](Color player) {
    return std::ranges::any_of(game.time_control()->StagesOf(player), [](const ClockStage& stage) {
      return stage.time + stage.increment > Millis::zero();
    });
  };
  if (std::ranges::none_of(kColors, saves_time)) return;
  const std::vector<Millis> clocks = TimeLeftAfterEachMove(game);
  for (size_t ply = 0; const int index : MainLineOf(record)) {
    PgnNode& node = record.nodes[index];
    if (!node.clock) node.clock = clocks[ply];
    ++ply;
  }
}

}  // namespace matas
