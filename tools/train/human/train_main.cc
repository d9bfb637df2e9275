// Trains the model of human moves. Run it again with the same flags to resume.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "absl/flags/flag.h"
#include "absl/flags/parse.h"
#include "absl/status/status.h"
#include "absl/strings/str_format.h"
#include "tools/base/replace_file.h"
#include "tools/train/human/learner.h"
#include "tools/train/human/rated_games.h"

ABSL_FLAG(std::string, games, "", "A tab-separated file of rated games.");
ABSL_FLAG(std::string, output, "", "The model to write. Progress is kept in OUTPUT.checkpoint.");
ABSL_FLAG(double, epochs, 1, "How many times to go through the games.");
ABSL_FLAG(int, batch, 256, "Positions a step.");
ABSL_FLAG(float, learning_rate, 0.003, "At its peak; it then falls evenly to zero.");

namespace matas::opponent {
namespace {

constexpr int kGamesForEachHeldOut = 100;
constexpr size_t kHeldOutTurns = 5000;
constexpr int kStepsBetweenReports = 800;
constexpr double kWarmUp = 0.01;
// No band of ratings keeps more than a twelfth of the positions.
constexpr int kBandWidth = 200;
constexpr int kBandShare = 12;

absl::Status Begin(const std::string& checkpoint, TrainingState& state) {
  if (!std::filesystem::exists(checkpoint)) {
    state.Randomize(/*seed=*/1);
    return SaveRecord(checkpoint, state);
  }
  std::ifstream file(checkpoint, std::ios::binary);
  file.read(reinterpret_cast<char*>(&state), sizeof state);
  if (file && file.peek() == EOF && state.header == MoveModel::Header()) return absl::OkStatus();
  return absl::DataLossError(checkpoint + " is not a checkpoint of this model");
}

// Most games are between average players, but the model serves every rating.
void ThinCommonRatings(std::vector<Turn>& turns) {
  std::map<int, int> counts;
  for (const Turn& turn : turns) ++counts[turn.rating() / kBandWidth];
  const int most = static_cast<int>(turns.size()) / kBandShare + 1;
  Random random(/*seed=*/2);
  std::erase_if(turns, [&](const Turn& turn) {
    return random.Below(counts[turn.rating() / kBandWidth]) >= most;
  });
}

struct Fit {
  std::string Summary() const {
    return absl::StrFormat("log-loss %.3f, matched %.1f%%", loss / turns, 100 * matches / turns);
  }

  double turns = 0;
  double loss = 0;
  double matches = 0;
};

// It also learns, if given `random`.
void Study(Learner& learner, const Turn& turn, Fit& fit, Random* random) {
  const Features features = FeaturesOf(turn.History(), turn.rating(), turn.game->speed);
  int played = 0;
  while (features.moves[played].value.move != turn.played()) ++played;
  const std::span<const float> chances = learner.Predict(features);
  ++fit.turns;
  fit.loss -= std::log(std::max(chances[played], 1e-9F));
  if (chances[played] == std::ranges::max(chances)) ++fit.matches;
  if (random != nullptr) learner.Learn(features, played, *random);
}

void Step(Learner& learner, std::span<const Turn> turns, int64_t total, int64_t& done, Fit& fit) {
  Random random(done);
  const double progress = static_cast<double>(done) / static_cast<double>(total);
  for (int left = absl::GetFlag(FLAGS_batch); left > 0; --left) {
    Study(learner, turns[done++ % std::ssize(turns)], fit, &random);
  }
  learner.Step(absl::GetFlag(FLAGS_learning_rate) *
               static_cast<float>(std::min(progress / kWarmUp, 1 - progress)));
}

absl::Status Train(const std::string& output, double epochs) {
  if (output.empty()) return absl::InvalidArgumentError("--output is required");
  if (!(epochs > 0 && epochs <= 1000) || absl::GetFlag(FLAGS_batch) < 1) {
    return absl::InvalidArgumentError(
        "--batch and --epochs must be positive, with at most 1000 epochs");
  }
  const auto games = ReadRatedGames(absl::GetFlag(FLAGS_games));
  if (!games.ok()) return games.status();
  std::array<std::vector<RatedGame>, 2> parts;
  for (size_t i = 0; i < games->size(); ++i) {
    parts[i % kGamesForEachHeldOut == 0 ? 1 : 0].push_back((*games)[i]);
  }
  std::vector<Turn> turns = ShuffledTurns(parts[0], /*first_ply=*/0, /*seed=*/1);
  ThinCommonRatings(turns);
  std::vector<Turn> held_out = ShuffledTurns(parts[1], /*first_ply=*/0, /*seed=*/1);
  if (turns.empty() || held_out.empty()) return absl::InvalidArgumentError("too few games");
  held_out.resize(std::min(held_out.size(), kHeldOutTurns));

  const std::string checkpoint = output + ".checkpoint";
  const auto state = std::make_unique<TrainingState>();
  const auto model = std::make_unique<MoveModel>();
  absl::Status status = Begin(checkpoint, *state);
  if (!status.ok()) return status;
  int64_t& done = state->turns_done;
  absl::FPrintF(stderr, "%d positions; starting at %d\n", turns.size(), done);

  Learner learner(*state);
  const auto total = static_cast<int64_t>(epochs * static_cast<double>(turns.size()));
  while (status.ok() && done < total) {
    const std::clock_t start = std::clock();
    Fit training;
    for (int step = 0; step < kStepsBetweenReports && done < total; ++step) {
      Step(learner, turns, total, done, training);
    }
    const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    Fit unseen;
    for (const Turn& turn : held_out) Study(learner, turn, unseen, nullptr);
    absl::FPrintF(stderr, "%3d%%  %.0f positions a second  %s  held out: %s\n",
                  std::min(done, total) * 100 / total, training.turns / seconds, training.Summary(),
                  unseen.Summary());
    state->Quantize(*model);
    status.Update(SaveRecord(output, *model));
    status.Update(SaveRecord(checkpoint, *state));
  }
  return status;
}

}  // namespace
}  // namespace matas::opponent

int main(int argc, char** argv) {
  absl::ParseCommandLine(argc, argv);
  const absl::Status status =
      matas::opponent::Train(absl::GetFlag(FLAGS_output), absl::GetFlag(FLAGS_epochs));
  if (!status.ok()) std::cerr << status.message() << '\n';
  return status.ok() ? 0 : 1;
}
