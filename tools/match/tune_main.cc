// Tunes an engine's numeric options by SPSA. Run it again with the same flags to resume.

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "absl/flags/flag.h"
#include "absl/flags/parse.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "tools/base/replace_file.h"
#include "tools/match/book.h"
#include "tools/match/referee.h"
#include "tools/match/spsa.h"

ABSL_FLAG(std::string, engine, "", "A UCI engine; see docs/engine.md for one that can be tuned.");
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

absl::StatusOr<std::vector<Spin>> ChosenOptions(std::vector<Spin> spins) {
  const std::vector<std::string> names = absl::GetFlag(FLAGS_options);
  for (const std::string& name : names) {
    if (std::ranges::find(spins, name, &Spin::name) == spins.end()) {
      return absl::NotFoundError("the engine has no numeric option " + name);
    }
  }
  std::erase_if(spins, [&](const Spin& spin) {
    return names.empty() ? !spin.name.starts_with('k')
                         : std::ranges::find(names, spin.name) == names.end();
  });
  if (spins.empty()) return absl::NotFoundError("the engine was not built with MATAS_TUNING");
  return spins;
}

absl::Status Resume(const std::string& path, Spsa& spsa) {
  if (!std::filesystem::exists(path)) return absl::OkStatus();
  std::ostringstream saved;
  saved << std::ifstream(path).rdbuf();
  const absl::Status status = spsa.Load(saved.view());
  return status.ok() ? status : absl::DataLossError(absl::StrCat(path, ": ", status.message()));
}

// Plays the next trial with both colours, and gives the lead of its `plus`.
absl::StatusOr<int> PlayTrial(const Spsa& spsa, const Position& start,
                              const std::array<Player, 2>& players) {
  const Spsa::Trial trial = spsa.NextTrial();
  absl::Status status;
  for (size_t i = 0; i < trial.plus.size(); ++i) {
    const std::string& name = spsa.parameters()[i].name;
    status.Update(players[0].engine->SetOption(name, absl::StrCat(trial.plus[i])));
    status.Update(players[1].engine->SetOption(name, absl::StrCat(trial.minus[i])));
  }
  if (!status.ok()) return status;
  const auto as_white = PlayGame(start, players, /*adjudicate=*/true);
  if (!as_white.ok()) return as_white.status();
  const auto as_black = PlayGame(start, {players[1], players[0]}, /*adjudicate=*/true);
  if (!as_black.ok()) return as_black.status();
  return as_white->white_half_points - as_black->white_half_points;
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
  const auto plus = EngineProcess::Start(program, {});
  if (!plus.ok()) return plus.status();
  const auto minus = EngineProcess::Start(program, {});
  if (!minus.ok()) return minus.status();
  const std::string limits = absl::GetFlag(FLAGS_limits);
  const std::array players = {Player{plus->get(), program, limits},
                              Player{minus->get(), program, limits}};
  auto options = ChosenOptions((*plus)->spins());
  if (!options.ok()) return options.status();

  Spsa spsa(*std::move(options), pairs, shift, rate);
  if (absl::Status status = Resume(state, spsa); !status.ok()) return status;
  while (!spsa.finished()) {
    const auto lead = PlayTrial(spsa, (*openings)[spsa.steps_done() % openings->size()], players);
    if (!lead.ok()) return lead.status();
    spsa.Step(*lead);
    if (absl::Status status = ReplaceFile(state, spsa.Save()); !status.ok()) return status;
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
