#ifndef TOOLS_MATCH_FACTORIAL_H_
#define TOOLS_MATCH_FACTORIAL_H_

#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "tools/match/self_play.h"

namespace matas {

// A numeric option, and two values of it to compare.
struct Factor {
  // From "name:first:second".
  static absl::StatusOr<Factor> Parse(std::string_view text);

  std::string name;
  int first;
  int second;
};

// A random factorial experiment. Each pair of games gives every factor's first value to one side
// and its second to the other, at random, so every pair measures all the factors.
class Factorial {
 public:
  explicit Factorial(std::vector<Factor> factors);

  const std::vector<Factor>& factors() const { return factors_; }
  int pairs() const { return static_cast<int>(leads_.size()); }

  SelfPlay::Trial NextTrial() const;
  // `lead` is the wins less the losses of NextTrial().plus.
  void Record(int lead) { leads_.push_back(lead); }

  // What a factor's second value gains over its first.
  struct Effect {
    double elo;
    double margin;  // Half the width of the 95% interval.
  };
  std::vector<Effect> Effects() const;  // At least one pair must be recorded.

  // Each pair's lead on a line of its own.
  std::string Save() const;
  absl::Status Load(std::string_view saved);

 private:
  // For each factor, whether `plus` has the second value in that pair.
  std::vector<bool> Draw(int pair) const;

  const std::vector<Factor> factors_;
  std::vector<int> leads_;
};

}  // namespace matas

#endif  // TOOLS_MATCH_FACTORIAL_H_
