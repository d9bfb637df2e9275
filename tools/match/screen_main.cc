// Measures many changes to an engine's numeric options in one set of games. Run it again with the
// same flags to resume.

#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

#include "absl/flags/flag.h"
#include "absl/flags/parse.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "tools/match/book.h"
#include "tools/match/factorial.h"
#include "tools/match/self_play.h"
#include "tools/match/state_file.h"

ABSL_FLAG(std::string, engine, "", "A UCI engine; docs/training.md has one that can be tuned.");
ABSL_FLAG(std::string, state, "", "The file that holds the results, rewritten after each pair.");
ABSL_FLAG(std::vector<std::string>, factors, {}, "What to compare, each as name:first:second.");
ABSL_FLAG(std::string, limits, "movetime 8", "The arguments of each `go`.");
ABSL_FLAG(std::string, openings, "", "A file with one FEN a line. Default: four random plies.");
ABSL_FLAG(int, pairs, 5000, "The pairs of games in the whole run.");

namespace matas {
namespace {

using Spin = EngineProcess::Spin;

absl::StatusOr<std::vector<Spin>> OptionsOf(const std::vector<Factor>& factors,
                                            const SelfPlay& self_play) {
  std::vector<Spin> options;
  for (const auto& [name, first, second] : factors) {
    const auto option = self_play.Option(name);
    if (!option.ok()) return option.status();
    if (std::min(first, second) < option->min || std::max(first, second) > option->max) {
      return absl::OutOfRangeError(
          absl::StrFormat("%s must be from %d to %d", name, option->min, option->max));
    }
    if (std::ranges::count(factors, name, &Factor::name) > 1) {
      return absl::InvalidArgumentError(name + " is in --factors more than once");
    }
    options.push_back(*option);
  }
  return options;
}

void PrintEffects(const Factorial& experiment) {
  const std::vector<Factorial::Effect> effects = experiment.Effects();
  for (size_t i = 0; i < effects.size(); ++i) {
    const auto& [name, first, second] = experiment.factors()[i];
    absl::PrintF("%s %d -> %d: Elo %+.1f ± %.1f\n", name, first, second, effects[i].elo,
                 effects[i].margin);
  }
}

absl::Status Screen(const std::string& program, const std::string& state, int pairs) {
  std::vector<Factor> factors;
  for (const std::string& text : absl::GetFlag(FLAGS_factors)) {
    const auto factor = Factor::Parse(text);
    if (!factor.ok()) return factor.status();
    factors.push_back(*factor);
  }
  if (program.empty() || state.empty() || factors.empty() || pairs < 1) {
    return absl::InvalidArgumentError(
        "--engine, --state, --factors and a positive --pairs are required");
  }
  const auto openings = DrawOpenings(absl::GetFlag(FLAGS_openings), pairs, /*seed=*/1);
  if (!openings.ok()) return openings.status();
  auto self_play = SelfPlay::Start(program, absl::GetFlag(FLAGS_limits));
  if (!self_play.ok()) return self_play.status();
  const auto options = OptionsOf(factors, *self_play);
  if (!options.ok()) return options.status();

  Factorial experiment(factors);
  const StateFile file{.path = state,
                       .terms = Terms(absl::StrJoin(absl::GetFlag(FLAGS_factors), ","),
                                      absl::GetFlag(FLAGS_limits), absl::GetFlag(FLAGS_openings))};
  if (absl::Status status = file.Resume(experiment); !status.ok()) return status;
  while (experiment.pairs() < pairs) {
    const auto lead = self_play->PlayPair(*options, experiment.NextTrial(),
                                          (*openings)[experiment.pairs() % openings->size()]);
    if (!lead.ok()) return lead.status();
    experiment.Record(*lead);
    if (absl::Status status = file.Save(experiment); !status.ok()) return status;
    absl::FPrintF(stderr, "pair %d of %d: %+d\n", experiment.pairs(), pairs, *lead);
  }
  PrintEffects(experiment);
  return absl::OkStatus();
}

}  // namespace
}  // namespace matas

int main(int argc, char** argv) {
  absl::ParseCommandLine(argc, argv);
  const absl::Status status = matas::Screen(absl::GetFlag(FLAGS_engine), absl::GetFlag(FLAGS_state),
                                            absl::GetFlag(FLAGS_pairs));
  if (!status.ok()) std::cerr << status.message() << '\n';
  return status.ok() ? 0 : 1;
}
