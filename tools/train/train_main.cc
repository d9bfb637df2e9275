// Trains the evaluation network on data files. Run it again with the same flags to resume.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <memory>
#include <span>
#include <sstream>
#include <string>
#include <vector>

#include "absl/flags/flag.h"
#include "absl/flags/parse.h"
#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/time/clock.h"
#include "core/eval/network_file.h"
#include "tools/base/replace_file.h"
#include "tools/train/adam.h"
#include "tools/train/backpropagation.h"
#include "tools/train/dataset.h"
#include "tools/train/model.h"

ABSL_FLAG(std::vector<std::string>, data, {}, "Data files, separated by commas.");
ABSL_FLAG(std::string, output, "", "The network to write. Progress is kept in OUTPUT.checkpoint.");
ABSL_FLAG(std::string, start_from, "", "A network to continue from, instead of random weights.");
ABSL_FLAG(int64_t, samples, 1'000'000'000, "How many samples to train on, repeats included.");
ABSL_FLAG(int, batch, 8192, "Samples a step.");
ABSL_FLAG(float, learning_rate, 0.002, "At its peak; it then falls evenly to zero.");
ABSL_FLAG(float, weight_decay, 0.01, "AdamW's decay.");
ABSL_FLAG(std::string, average_with, "", "An ancestor of the network, to mix in at the end.");
ABSL_FLAG(float, average_share, 0.4, "That ancestor's share of each weight.");

namespace matas {
namespace {

struct Checkpoint {
  Model model;
  Model momentum;
  Model variance;
  int64_t samples_done;
};

template <typename Record>
absl::Status Read(const std::string& path, Record& record) {
  std::ifstream file(path, std::ios::binary);
  if (file.read(reinterpret_cast<char*>(&record), sizeof record) && file.peek() == EOF) {
    return absl::OkStatus();
  }
  return absl::DataLossError(absl::StrCat(path, " is not a file of ", sizeof record, " bytes"));
}

absl::Status ReadNetwork(const std::string& path, Model& model) {
  std::ostringstream bytes;
  if (!(bytes << std::ifstream(path, std::ios::binary).rdbuf())) {
    return absl::NotFoundError("cannot read " + path);
  }
  const absl::Status status = CheckNetworkFile(std::as_bytes(std::span<const char>(bytes.view())));
  if (!status.ok()) return absl::DataLossError(absl::StrCat(path, ": ", status.message()));
  const auto file = std::make_unique<NetworkFile>();
  std::memcpy(file.get(), bytes.view().data(), sizeof *file);
  model = *Model::From(file->network);
  return absl::OkStatus();
}

absl::Status WriteNetwork(const std::string& path, const Model& model) {
  const auto file = std::make_unique<NetworkFile>();
  model.Quantize(file->network);
  file->UpdateChecksum();
  return SaveRecord(path, *file);
}

absl::Status Begin(const std::string& checkpoint_path, Checkpoint& state) {
  if (std::filesystem::exists(checkpoint_path)) return Read(checkpoint_path, state);
  const std::string start_from = absl::GetFlag(FLAGS_start_from);
  if (!start_from.empty()) return ReadNetwork(start_from, state.model);
  state.model = *Model::Initial(/*seed=*/1);
  return absl::OkStatus();
}

// A network that went on from another has learnt the noise of its own data, and forgotten some of
// the other's. Their average has less of both.
absl::Status AverageWith(const std::string& path, float share, Model& model) {
  const auto other = std::make_unique<Model>();
  if (absl::Status status = ReadNetwork(path, *other); !status.ok()) return status;
  std::ranges::transform(
      model.numbers(), other->numbers(), model.numbers().begin(),
      [share](float own, float theirs) { return std::lerp(own, theirs, share); });
  return absl::OkStatus();
}

double HeldOutLoss(const Model& model, const Dataset& data) {
  return Backpropagation().Run(model, data.held_out(), nullptr) /
         static_cast<double>(data.held_out().size());
}

AdamStep StepAt(double progress) {
  return {.learning_rate = absl::GetFlag(FLAGS_learning_rate) * ScheduledShare(progress),
          .weight_decay = absl::GetFlag(FLAGS_weight_decay),
          .max_weight = Model::kMaxWeight};
}

absl::Status Train(const std::string& output, int64_t total, int batch) {
  if (output.empty()) return absl::InvalidArgumentError("--output is required");
  if (total < 1 || batch < 1) {
    return absl::InvalidArgumentError("--samples and --batch must be positive");
  }
  const float share = absl::GetFlag(FLAGS_average_share);
  if (!(0 <= share && share <= 1)) {
    return absl::InvalidArgumentError("--average_share must be from 0 to 1");
  }
  const auto data = Dataset::Load(absl::GetFlag(FLAGS_data));
  if (!data.ok()) return data.status();
  const std::string checkpoint_path = output + ".checkpoint";
  const auto state = std::make_unique<Checkpoint>();
  absl::Status status = Begin(checkpoint_path, *state);
  if (!status.ok()) return status;
  absl::FPrintF(stderr, "%d positions; starting at sample %d\n", data->training_size(),
                state->samples_done);

  const auto gradient = std::make_unique<Model>();
  Backpropagation backpropagation;
  for (int64_t& done = state->samples_done; status.ok() && done < total;) {
    const int64_t first = done;
    const absl::Time start = absl::Now();
    double loss = 0;
    for (; done < total && absl::Now() - start < absl::Seconds(30); done += batch) {
      loss += backpropagation.Run(state->model, data->Batch(done, batch), gradient.get());
      ApplyAdam(StepAt(static_cast<double>(done) / static_cast<double>(total)),
                state->model.numbers(), gradient->numbers(), state->momentum.numbers(),
                state->variance.numbers());
    }
    const auto count = static_cast<double>(done - first);
    absl::FPrintF(stderr, "%3d%%  %.0f samples a second  loss %.6f  held out %.6f\n",
                  std::min(done, total) * 100 / total,
                  count / absl::ToDoubleSeconds(absl::Now() - start), loss / count,
                  HeldOutLoss(state->model, *data));
    status.Update(WriteNetwork(output, state->model));
    status.Update(SaveRecord(checkpoint_path, *state));
  }
  const std::string other = absl::GetFlag(FLAGS_average_with);
  if (!status.ok() || other.empty()) return status;
  status = AverageWith(other, share, state->model);
  if (!status.ok()) return status;
  absl::FPrintF(stderr, "averaged: held out %.6f\n", HeldOutLoss(state->model, *data));
  return WriteNetwork(output, state->model);
}

}  // namespace
}  // namespace matas

int main(int argc, char** argv) {
  absl::ParseCommandLine(argc, argv);
  const absl::Status status = matas::Train(
      absl::GetFlag(FLAGS_output), absl::GetFlag(FLAGS_samples), absl::GetFlag(FLAGS_batch));
  if (!status.ok()) std::cerr << status.message() << '\n';
  return status.ok() ? 0 : 1;
}
