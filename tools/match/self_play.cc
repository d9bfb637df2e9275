#include "tools/match/self_play.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
#include "tools/match/referee.h"

namespace matas {

absl::StatusOr<SelfPlay> SelfPlay::Start(const std::string& program, std::string limits) {
  SelfPlay self_play;
  self_play.program_ = program;
  self_play.limits_ = std::move(limits);
  for (std::unique_ptr<EngineProcess>* copy : {&self_play.plus_, &self_play.minus_}) {
    auto engine = EngineProcess::Start(program, {});
    if (!engine.ok()) return engine.status();
    *copy = *std::move(engine);
  }
  return self_play;
}

absl::StatusOr<EngineProcess::Spin> SelfPlay::Option(std::string_view name) const {
  const auto found = std::ranges::find(options(), name, &EngineProcess::Spin::name);
  if (found != options().end()) return *found;
  return absl::NotFoundError(absl::StrCat("the engine has no numeric option ", name));
}

absl::StatusOr<int> SelfPlay::PlayPair(std::span<const EngineProcess::Spin> varied,
                                       const Trial& trial, const Position& start) {
  absl::Status status;
  for (size_t i = 0; i < varied.size(); ++i) {
    status.Update(plus_->SetOption(varied[i].name, absl::StrCat(trial.plus[i])));
    status.Update(minus_->SetOption(varied[i].name, absl::StrCat(trial.minus[i])));
  }
  if (!status.ok()) return status;
  const Player plus{plus_.get(), program_, limits_};
  const Player minus{minus_.get(), program_, limits_};
  const auto as_white = PlayGame(start, {plus, minus}, /*adjudicate=*/true);
  if (!as_white.ok()) return as_white.status();
  const auto as_black = PlayGame(start, {minus, plus}, /*adjudicate=*/true);
  if (!as_black.ok()) return as_black.status();
  return as_white->white_half_points - as_black->white_half_points;
}

}  // namespace matas
