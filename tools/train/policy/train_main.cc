// Trains the search's policy on what the engine's own searches find.

#include <cstdint>
#include <iostream>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "absl/flags/flag.h"
#include "absl/flags/parse.h"
#include "absl/status/status.h"
#include "absl/strings/str_format.h"
#include "core/base/random.h"
#include "tools/base/replace_file.h"
#include "tools/match/book.h"
#include "tools/train/policy/examples.h"
#include "tools/train/policy/learner.h"

ABSL_FLAG(std::string, positions, "",
          "The searches' roots, a FEN a line. Without, four random plies.");
ABSL_FLAG(int, searches, 420'000, "How many of them to search. Each takes about 20 KB of memory.");
ABSL_FLAG(int, passes, 2, "How often to learn from each example.");
ABSL_FLAG(uint64_t, seed, 1, "It chooses the roots and the examples.");
ABSL_FLAG(std::string, output, "", "The policy to write.");

namespace matas::policy {
namespace {

constexpr size_t kBatch = 4096;
constexpr size_t kHeldOutOneIn = 50;

void Shuffle(std::span<Example> examples, Random& random) {
  for (size_t i = 1; i < examples.size(); ++i) {
    std::swap(examples[i], examples[random.Next() % (i + 1)]);
  }
}

double MeanLoss(const Learner& learner, std::span<const Example> examples) {
  double total = 0;
  for (const Example& example : examples) total += learner.Loss(example);
  return total / static_cast<double>(examples.size());
}

absl::Status Train(const std::string& output, int searches, int passes) {
  if (output.empty()) return absl::InvalidArgumentError("--output is required");
  if (searches < 1 || passes < 1) {
    return absl::InvalidArgumentError("--searches and --passes must be positive");
  }
  Random random(absl::GetFlag(FLAGS_seed));
  const auto roots = DrawOpenings(absl::GetFlag(FLAGS_positions), searches, random.Next());
  if (!roots.ok()) return roots.status();
  std::vector<Example> examples = CollectExamples(*roots, random.Next());
  if (examples.size() < kBatch) return absl::InvalidArgumentError("the searches are too few");
  const std::span held_out = std::span(examples).first(examples.size() / kHeldOutOneIn);
  const std::span training = std::span(examples).subspan(held_out.size());

  Learner learner;
  absl::FPrintF(stderr, "%d examples; held out %.4f\n", training.size(),
                MeanLoss(learner, held_out));
  const size_t total = passes * training.size();
  for (size_t done = 0; done < total;) {
    Shuffle(training, random);
    for (const Example& example : training) {
      learner.Learn(example);
      if (++done % kBatch == 0)
        learner.Step(static_cast<double>(done) / static_cast<double>(total));
    }
    absl::FPrintF(stderr, "loss %.4f  held out %.4f\n",
                  MeanLoss(learner, training.first(held_out.size())), MeanLoss(learner, held_out));
  }
  return SaveRecord(output, *learner.Quantize());
}

}  // namespace
}  // namespace matas::policy

int main(int argc, char** argv) {
  absl::ParseCommandLine(argc, argv);
  const absl::Status status = matas::policy::Train(
      absl::GetFlag(FLAGS_output), absl::GetFlag(FLAGS_searches), absl::GetFlag(FLAGS_passes));
  if (!status.ok()) std::cerr << status.message() << '\n';
  return status.ok() ? 0 : 1;
}
