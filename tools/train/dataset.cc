#include "tools/train/dataset.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <numeric>
#include <system_error>
#include <utility>

#include "absl/numeric/int128.h"
#include "absl/strings/str_cat.h"
#include "core/base/random.h"

namespace matas {
namespace {

constexpr size_t kMaxHeldOut = 300'000;
constexpr int kMaxMen = 32;

bool IsSound(const Sample& sample) {
  if (sample.piece_count() > kMaxMen) return false;
  std::array<int, 2> kings{};
  bool known_roles = true;
  sample.ForEachPiece([&](Piece piece, Square /*square*/) {
    kings[Index(piece.color)] += piece.role == Role::kKing ? 1 : 0;
    known_roles &= piece.role <= Role::kKing;
  });
  return kings == std::array{1, 1} && known_roles;
}

// A step that visits every one of `size` places before it returns to the first.
uint64_t Stride(uint64_t pass, uint64_t size) {
  uint64_t stride = Random(pass).Next() % size;
  while (std::gcd(stride, size) != 1) ++stride;
  return stride;
}

}  // namespace

Dataset::Dataset(std::vector<Sample> samples)
    : samples_(std::move(samples)), held_out_(std::min(kMaxHeldOut, samples_.size() / 20)) {}

absl::StatusOr<Dataset> Dataset::Load(const std::vector<std::string>& paths) {
  // The sizes are taken once, since a generator may still be appending.
  std::vector<size_t> counts;
  for (const std::string& path : paths) {
    std::error_code error;
    counts.push_back(std::filesystem::file_size(path, error) / sizeof(Sample));
    if (error) return absl::NotFoundError(absl::StrCat(path, ": ", error.message()));
  }
  std::vector<Sample> samples(std::reduce(counts.begin(), counts.end()));
  if (samples.size() < 100) return absl::InvalidArgumentError("the data has under 100 positions");

  std::span<Sample> unread(samples);
  for (size_t i = 0; i < paths.size(); unread = unread.subspan(counts[i++])) {
    const std::span<Sample> part = unread.first(counts[i]);
    std::ifstream file(paths[i], std::ios::binary);
    file.read(reinterpret_cast<char*>(part.data()), static_cast<ptrdiff_t>(part.size_bytes()));
    if (!file || !std::ranges::all_of(part, IsSound)) {
      return absl::DataLossError(absl::StrCat(paths[i], " is not a data file, or is damaged"));
    }
  }
  return Dataset(std::move(samples));
}

std::vector<Sample> Dataset::Batch(uint64_t first, int size) const {
  const uint64_t runs = training_size() / kRun - 1;
  const uint64_t pass = first / kRun / runs;
  const uint64_t stride = Stride(pass, runs);
  const uint64_t start = held_out_ + pass % kRun;  // Each pass splits siblings at other places.
  auto run = static_cast<uint64_t>(absl::uint128(first / kRun) * stride % runs);
  std::vector<Sample> drawn(size);
  for (int i = 0; i < size; i += kRun) {
    std::copy_n(&samples_[start + run * kRun], kRun, &drawn[i]);
    run += stride;
    if (run >= runs) run -= runs;
  }
  return drawn;
}

}  // namespace matas
