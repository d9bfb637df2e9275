#include "tools/match/standings.h"

#include <algorithm>
#include <cmath>

#include "absl/strings/str_format.h"

namespace matas {
namespace {

double EloOf(double score) { return -400 * std::log10(1 / std::clamp(score, 0.001, 0.999) - 1); }
double ScoreOf(double elo) { return 1 / (1 + std::pow(10, -elo / 400)); }

}  // namespace

void Standings::AddPair(int first_game, int second_game) {
  ++pairs_;
  ++games_[first_game];
  ++games_[second_game];
  ++pair_counts_[first_game + second_game];
}

double Standings::Score() const { return (games_[1] + 2.0 * games_[2]) / (4 * pairs_); }

double Standings::Elo() const { return EloOf(Score()); }

// One imagined pair, spread over the outcomes, keeps a few equal results from seeming certain.
double Standings::VarianceOfScore() const {
  double sum = 0;
  for (int points = 0; points <= 4; ++points) {
    sum += (pair_counts_[points] + 0.2) * std::pow(points / 4.0 - Score(), 2);
  }
  return sum / (pairs_ + 1) / pairs_;
}

double Standings::EloMargin() const {
  const double margin = 1.96 * std::sqrt(VarianceOfScore());
  return (EloOf(Score() + margin) - EloOf(Score() - margin)) / 2;
}

double Standings::LogLikelihoodRatio(double elo0, double elo1) const {
  const double score0 = ScoreOf(elo0);
  const double score1 = ScoreOf(elo1);
  return (score1 - score0) * (2 * Score() - score0 - score1) / (2 * VarianceOfScore());
}

std::string Standings::Summary() const {
  return absl::StrFormat("%d games: +%d =%d -%d, %.1f%%, Elo %+.0f ± %.0f", 2 * pairs_, games_[2],
                         games_[1], games_[0], 100 * Score(), Elo(), EloMargin());
}

}  // namespace matas
