#ifndef TOOLS_MATCH_STANDINGS_H_
#define TOOLS_MATCH_STANDINGS_H_

#include <array>
#include <string>

namespace matas {

// The first engine's results. The two games of an opening are not independent, so the statistics
// treat each pair as one trial with five outcomes.
class Standings {
 public:
  // Each game is worth 0, 1 or 2 half points.
  void AddPair(int first_game, int second_game);

  int pairs() const { return pairs_; }
  double Score() const;  // From 0 to 1.
  double Elo() const;
  double EloMargin() const;  // Half the width of the 95% interval.

  // For the sequential probability ratio test of `elo1` against `elo0`, in its normal
  // approximation.
  double LogLikelihoodRatio(double elo0, double elo1) const;
  // The test ends at plus or minus this, with a 5% chance of either error.
  static constexpr double kDecisiveRatio = 2.944;

  std::string Summary() const;

 private:
  double VarianceOfScore() const;

  int pairs_ = 0;
  std::array<int, 3> games_{};        // By half points.
  std::array<int, 5> pair_counts_{};  // By half points.
};

}  // namespace matas

#endif  // TOOLS_MATCH_STANDINGS_H_
