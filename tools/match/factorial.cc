#include "tools/match/factorial.h"

#include <utility>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "core/base/random.h"
#include "tools/match/standings.h"

namespace matas {

absl::StatusOr<Factor> Factor::Parse(std::string_view text) {
  const std::vector<std::string> parts = absl::StrSplit(text, ':');
  Factor factor{};
  if (parts.size() != 3 || !absl::SimpleAtoi(parts[1], &factor.first) ||
      !absl::SimpleAtoi(parts[2], &factor.second)) {
    return absl::InvalidArgumentError(absl::StrCat("expected name:first:second, not: ", text));
  }
  factor.name = parts[0];
  return factor;
}

Factorial::Factorial(std::vector<Factor> factors) : factors_(std::move(factors)) {}

std::vector<bool> Factorial::Draw(int pair) const {
  Random random(pair);
  std::vector<bool> drawn(factors_.size());
  for (auto&& is_second : drawn) is_second = random.Percent(50);
  return drawn;
}

SelfPlay::Trial Factorial::NextTrial() const {
  const std::vector<bool> drawn = Draw(pairs());
  SelfPlay::Trial trial;
  for (size_t i = 0; i < factors_.size(); ++i) {
    trial.plus.push_back(drawn[i] ? factors_[i].second : factors_[i].first);
    trial.minus.push_back(drawn[i] ? factors_[i].first : factors_[i].second);
  }
  return trial;
}

// The other factors were drawn independently, so for each one the pairs are a match of its own.
std::vector<Factorial::Effect> Factorial::Effects() const {
  std::vector<Standings> matches(factors_.size());
  for (int pair = 0; pair < pairs(); ++pair) {
    const std::vector<bool> drawn = Draw(pair);
    for (size_t i = 0; i < factors_.size(); ++i) {
      const int half_points = 2 + (drawn[i] ? leads_[pair] : -leads_[pair]);
      matches[i].AddPair(half_points / 2, half_points - half_points / 2);
    }
  }
  std::vector<Effect> effects;
  effects.reserve(matches.size());
  for (const Standings& match : matches) effects.push_back({match.Elo(), match.EloMargin()});
  return effects;
}

std::string Factorial::Save() const { return absl::StrJoin(leads_, "\n") + "\n"; }

absl::Status Factorial::Load(std::string_view saved) {
  const std::vector<std::string_view> lines = absl::StrSplit(saved, '\n', absl::SkipWhitespace());
  leads_.resize(lines.size());
  for (size_t i = 0; i < leads_.size(); ++i) {
    if (!absl::SimpleAtoi(lines[i], &leads_[i]) || leads_[i] < -2 || leads_[i] > 2) {
      return absl::DataLossError(absl::StrCat("expected a lead from -2 to 2, not: ", lines[i]));
    }
  }
  return absl::OkStatus();
}

}  // namespace matas
