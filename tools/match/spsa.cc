#include "tools/match/spsa.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "core/base/random.h"

namespace matas {
namespace {

// The customary schedule.
constexpr double kShiftDecay = 0.101;
constexpr double kGainDecay = 0.602;
constexpr double kStabilityShare = 0.1;

double Within(const EngineProcess::Spin& parameter, double value) {
  return std::clamp<double>(value, parameter.min, parameter.max);
}

}  // namespace

Spsa::Spsa(std::vector<EngineProcess::Spin> parameters, int steps, double final_shift,
           double final_rate)
    : parameters_(std::move(parameters)),
      steps_(steps),
      final_shift_(final_shift),
      final_rate_(final_rate) {
  for (const auto& parameter : parameters_) values_.push_back(parameter.value);
}

std::vector<double> Spsa::Shifts() const {
  const double growth = std::pow(steps_ / (steps_done_ + 1.0), kShiftDecay);
  Random random(steps_done_);
  std::vector<double> shifts;
  for (const auto& parameter : parameters_) {
    // A smaller shift could be lost to rounding.
    const double last = std::max((1.0 * parameter.max - parameter.min) * final_shift_, 1.0);
    shifts.push_back(last * growth * (random.Percent(50) ? 1 : -1));
  }
  return shifts;
}

SelfPlay::Trial Spsa::NextTrial() const {
  const std::vector<double> shifts = Shifts();
  SelfPlay::Trial trial;
  for (size_t i = 0; i < values_.size(); ++i) {
    trial.plus.push_back(std::lround(Within(parameters_[i], values_[i] + shifts[i])));
    trial.minus.push_back(std::lround(Within(parameters_[i], values_[i] - shifts[i])));
  }
  return trial;
}

void Spsa::Step(int lead) {
  const double stability = kStabilityShare * steps_;
  const double step = steps_done_ + 1.0;
  const double rate = final_rate_ *
                      std::pow((stability + steps_) / (stability + step), kGainDecay) /
                      std::pow(steps_ / step, 2 * kShiftDecay);
  const std::vector<double> shifts = Shifts();
  for (size_t i = 0; i < values_.size(); ++i) {
    values_[i] = Within(parameters_[i], values_[i] + rate * lead * shifts[i]);
  }
  ++steps_done_;
}

std::string Spsa::Save() const {
  std::string text = absl::StrCat(steps_done_, "\n");
  for (size_t i = 0; i < values_.size(); ++i) {
    absl::StrAppendFormat(&text, "%s %.17g\n", parameters_[i].name, values_[i]);
  }
  return text;
}

absl::Status Spsa::Load(std::string_view saved) {
  const std::vector<std::string_view> lines = absl::StrSplit(saved, '\n', absl::SkipWhitespace());
  if (lines.size() != parameters_.size() + 1 || !absl::SimpleAtoi(lines[0], &steps_done_) ||
      steps_done_ < 0) {
    return absl::DataLossError(
        absl::StrCat("expected a count of steps and ", parameters_.size(), " parameters"));
  }
  for (size_t i = 0; i < values_.size(); ++i) {
    const EngineProcess::Spin& parameter = parameters_[i];
    std::string_view line = lines[i + 1];
    if (!absl::ConsumePrefix(&line, parameter.name + " ") || !absl::SimpleAtod(line, &values_[i]) ||
        Within(parameter, values_[i]) != values_[i]) {
      return absl::DataLossError(absl::StrCat("expected ", parameter.name, " from ", parameter.min,
                                              " to ", parameter.max, ", not: ", lines[i + 1]));
    }
  }
  return absl::OkStatus();
}

}  // namespace matas
