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
#include "absl/flags/reflection.h"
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
#include "tools/train/optimizer.h"

#ifdef __x86_64__
#include <pmmintrin.h>
#endif

ABSL_FLAG(std::vector<std::string>, data, {}, "Data files, separated by commas.");
ABSL_FLAG(std::string, output, "", "The network to write. Progress is kept in OUTPUT.checkpoint.");
ABSL_FLAG(std::string, start_from, "", "A network to continue from, instead of random weights.");
ABSL_FLAG(int64_t, samples, 300'000'000, "How many samples to train on, repeats included.");
ABSL_FLAG(int, batch, 65'536, "Samples a step.");
ABSL_FLAG(float, learning_rate, 0.004, "At its peak; it then falls evenly to zero.");
ABSL_FLAG(float, weight_decay, 0.08, "As in AdamW.");
ABSL_FLAG(float, bucket_decay, 1, "Weight decay of what a king bucket adds, at every eighth step.");
ABSL_FLAG(float, sibling_weight, 3, "The weight in the loss of differences between siblings.");

namespace matas {
namespace {

constexpr int kLargestBatch = 1 << 22;
// The heads' first weights have only eight bits. Over this part of a run they are rounded, from the
// sums that matter most, and what is still free makes up for their errors.
constexpr double kSettlingStart = 0.4;
constexpr double kSettlingEnd = 0.85;

// The optimizer is left out, since it recovers in a few hundred steps.
struct Checkpoint {
  Model model;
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

std::string Describe(Backpropagation::Loss loss, size_t samples) {
  const auto count = static_cast<double>(samples);
  return absl::StrFormat("%.6f (siblings %.6f)", loss.own / count, loss.sibling / count);
}

Optimizer::Step StepAt(double progress) {
  const double settled = (progress - kSettlingStart) / (kSettlingEnd - kSettlingStart);
  return {.learning_rate = absl::GetFlag(FLAGS_learning_rate) * ScheduledShare(progress),
          .weight_decay = absl::GetFlag(FLAGS_weight_decay),
          .bucket_decay = absl::GetFlag(FLAGS_bucket_decay),
          .settled_sums = static_cast<int>(std::clamp(settled, 0.0, 1.0) * Network::kWidth)};
}

absl::Status Train(const std::string& output, int64_t total, int batch) {
  if (output.empty()) return absl::InvalidArgumentError("--output is required");
  if (total < 1) return absl::InvalidArgumentError("--samples must be positive");
  if (batch < 1 || batch > kLargestBatch || batch % Dataset::kRun != 0) {
    return absl::InvalidArgumentError(
        absl::StrCat("--batch must be a multiple of ", Dataset::kRun, ", up to ", kLargestBatch));
  }
  for (const auto* flag :
       {&FLAGS_learning_rate, &FLAGS_weight_decay, &FLAGS_bucket_decay, &FLAGS_sibling_weight}) {
    if (const float value = absl::GetFlag(*flag); !std::isfinite(value) || value < 0) {
      return absl::InvalidArgumentError(absl::StrCat(
          "--", absl::GetFlagReflectionHandle(*flag).Name(), " must be a number from 0 up"));
    }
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
  Backpropagation backpropagation(absl::GetFlag(FLAGS_sibling_weight));
  Optimizer optimizer;
  for (int64_t& done = state->samples_done; status.ok() && done < total;) {
    const int64_t first = done;
    const absl::Time start = absl::Now();
    Backpropagation::Loss loss;
    for (; done < total && absl::Now() - start < absl::Seconds(30); done += batch) {
      loss += backpropagation.Run(state->model, data->Batch(done, batch), gradient.get());
      optimizer.Apply(StepAt(static_cast<double>(done) / static_cast<double>(total)), state->model,
                      *gradient);
    }
    const double speed =
        static_cast<double>(done - first) / absl::ToDoubleSeconds(absl::Now() - start);
    const auto held_out = backpropagation.Run(state->model, data->held_out(), nullptr);
    absl::FPrintF(stderr, "%3d%%  %.0f samples a second  loss %s  held out %s\n",
                  std::min(done, total) * 100 / total, speed, Describe(loss, done - first),
                  Describe(held_out, data->held_out().size()));
    status.Update(WriteNetwork(output, state->model));
    status.Update(SaveRecord(checkpoint_path, *state));
  }
  return status;
}

}  // namespace
}  // namespace matas

int main(int argc, char** argv) {
  absl::ParseCommandLine(argc, argv);
#ifdef __x86_64__
  // Features that never occur put subnormal numbers in SOAP's bases, which halves Intel's speed.
  _MM_SET_FLUSH_ZERO_MODE(_MM_FLUSH_ZERO_ON);
  _MM_SET_DENORMALS_ZERO_MODE(_MM_DENORMALS_ZERO_ON);
#endif
  const absl::Status status = matas::Train(
      absl::GetFlag(FLAGS_output), absl::GetFlag(FLAGS_samples), absl::GetFlag(FLAGS_batch));
  if (!status.ok()) std::cerr << status.message() << '\n';
  return status.ok() ? 0 : 1;
}
