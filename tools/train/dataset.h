#ifndef TOOLS_TRAIN_DATASET_H_
#define TOOLS_TRAIN_DATASET_H_

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "tools/train/sample.h"

namespace matas {

// Samples in memory. The start of the first file is held out, to measure the loss on unseen games.
class Dataset {
 public:
  static constexpr int kRun = 4;

  static absl::StatusOr<Dataset> Load(const std::vector<std::string>& paths);

  std::span<const Sample> held_out() const { return std::span(samples_).first(held_out_); }
  uint64_t training_size() const { return samples_.size() - held_out_; }

  // Part of an endless sequence that passes over the training samples again and again, each time in
  // a new order. They come in runs of kRun, so that siblings meet. Both numbers are multiples of
  // it.
  std::vector<Sample> Batch(uint64_t first, int size) const;

 private:
  explicit Dataset(std::vector<Sample> samples);

  std::vector<Sample> samples_;
  size_t held_out_;
};

}  // namespace matas

#endif  // TOOLS_TRAIN_DATASET_H_
