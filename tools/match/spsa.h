#ifndef TOOLS_MATCH_SPSA_H_
#define TOOLS_MATCH_SPSA_H_

#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "tools/match/self_play.h"
#include "tools/uci/engine_process.h"

namespace matas {

// Simultaneous perturbation stochastic approximation (Spall, 1992). Each step shifts all the
// parameters at once, up or down at random, and moves them towards the better of two opposite
// shifts. A step depends on nothing but the saved state, so a run resumes exactly.
class Spsa {
 public:
  // By the last of `steps`, a shift has shrunk to `final_shift` of the parameter's range, and each
  // game won moves the parameter by `final_rate` of that.
  Spsa(std::vector<EngineProcess::Spin> parameters, int steps, double final_shift,
       double final_rate);

  const std::vector<EngineProcess::Spin>& parameters() const { return parameters_; }
  const std::vector<double>& values() const { return values_; }
  int steps_done() const { return steps_done_; }
  bool finished() const { return steps_done_ >= steps_; }

  SelfPlay::Trial NextTrial() const;  // Within the parameters' ranges.
  // `lead` is the wins less the losses of NextTrial().plus.
  void Step(int lead);

  // The steps done, and then a name and a value on each line.
  std::string Save() const;
  absl::Status Load(std::string_view saved);

 private:
  std::vector<double> Shifts() const;

  const std::vector<EngineProcess::Spin> parameters_;
  const int steps_;
  const double final_shift_;
  const double final_rate_;
  std::vector<double> values_;
  int steps_done_ = 0;
};

}  // namespace matas

#endif  // TOOLS_MATCH_SPSA_H_
