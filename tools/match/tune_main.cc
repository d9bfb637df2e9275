// Tunes an engine's numeric options by SPSA. Run it again with the same flags to resume.

#include <algorithm>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

#include "absl/flags/flag.h"
#include "absl/flags/parse.h"
#include "absl/strings/str_format.h"
#include "tools/match/book.h"
#include "tools/match/self_play.h"
#include "tools/match/spsa.h"
#include "tools/match/state_file.h"

ABSL_FLAG(std::string, engine, "", "A UCI engine; docs/training.md has one that can be tuned.");
ABSL_FLAG(std::string, state, "", "The file that holds the values, rewritten after each pair.");
ABSL_FLAG(std::vector<std::string>, options, {},
          "The options to tune. Default: those named like constants, as kFutilityBase is.");
ABSL_FLAG(std::string, limits, "nodes 10000", "The arguments of each `go`.");
ABSL_FLAG(std::string, openings, "", "A file with one FEN a line. Default: four random plies.");
ABSL_FLAG(int, pairs, 20'000, "The pairs of games in the whole run.");
ABSL_FLAG(double, shift, 0.05, "At the end, how far a value is shifted, as a share of its range.");
ABSL_FLAG(double, rate, 0.002, "At the end, how far a win moves a value, as a share of its shift.");

namespace matas {
namespace {

using Spin = EngineProcess::Spin;

absl::StatusOr<std::vector<Spin>> ChosenOptions(const SelfPlay& self_play) {
  const std::vector<std::string> names = absl::GetFlag(FLAGS_options);
  for (const std::string& name : names) {
    if (const auto option = self_play.Option(name); !option.ok()) return option.status();
  }
  std::vector<Spin> spins = self_play.options();
  std::erase_if(spins, [&](const Spin& spin) {
    return names.empty() ? !spin.name.starts_with('k')
                         : std::ranges::find(names, spin.name) == names.end();
  });
  if (spins.empty()) return absl::NotFoundError("the engine was not built with MATAS_TUNING");
  return spins;
}

absl::Status Tune(const std::string& program, const std::string& state, int pairs, double shift,
                  double rate) {
  const auto is_share = [](double share) { return share > 0 && share <= 1; };
  if (program.empty() || state.empty() || pairs < 1 || !is_share(shift) || !is_share(rate)) {
    return absl::InvalidArgumentError(
        "--engine, --state, a positive --pairs, and a --shift and --rate above 0 and up to 1 are "
        "required");
  }
  const auto openings = DrawOpenings(absl::GetFlag(FLAGS_openings), pairs, /*seed=*/1);
  if (!openings.ok()) return openings.status();
  auto self_play = SelfPlay::Start(program, absl::GetFlag(FLAGS_limits));
  if (!self_play.ok()) return self_play.status();
  auto options = ChosenOptions(*self_play);
  if (!options.ok()) return options.status();

  Spsa spsa(*std::move(options), pairs, shift, rate);
  const StateFile file{
      .path = state,
      .terms = Terms("SPSA", absl::GetFlag(FLAGS_limits), absl::GetFlag(FLAGS_openings))};
  if (absl::Status status = file.Resume(spsa); !status.ok()) return status;
  while (!spsa.finished()) {
    const auto lead = self_play->PlayPair(spsa.parameters(), spsa.NextTrial(),
                                          (*openings)[spsa.steps_done() % openings->size()]);
    if (!lead.ok()) return lead.status();
    spsa.Step(*lead);
    if (absl::Status status = file.Save(spsa); !status.ok()) return status;
    absl::FPrintF(stderr, "pair %d of %d: %+d\n", spsa.steps_done(), pairs, *lead);
  }
  for (size_t i = 0; i < spsa.values().size(); ++i) {
    const Spin& option = spsa.parameters()[i];
    absl::PrintF("%s %d -> %.0f\n", option.name, option.value, spsa.values()[i]);
  }
  return absl::OkStatus();
}

}  // namespace
}  // namespace matas

int main(int argc, char** argv) {
  absl::ParseCommandLine(argc, argv);
  const absl::Status status = matas::Tune(absl::GetFlag(FLAGS_engine), absl::GetFlag(FLAGS_state),
                                          absl::GetFlag(FLAGS_pairs), absl::GetFlag(FLAGS_shift),
                                          absl::GetFlag(FLAGS_rate));
  if (!status.ok()) std::cerr << status.message() << '\n';
  return status.ok() ? 0 : 1;
}
