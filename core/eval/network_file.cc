#include "core/eval/network_file.h"

#include <cstring>
#include <string_view>
#include <utility>

#include "absl/crc/crc32c.h"
#include "absl/strings/str_cat.h"

namespace matas {
namespace {

using Header = NetworkFile::Header;

static_assert(sizeof(NetworkFile) == sizeof(Header) + sizeof(Network));

constexpr auto kShapeFields = std::to_array<std::pair<std::string_view, uint32_t Header::*>>({
    {"format", &Header::format},
    {"number of features", &Header::features},
    {"number of king buckets", &Header::king_buckets},
    {"width", &Header::width},
    {"number of marks' features", &Header::mark_features},
    {"marks' width", &Header::mark_width},
    {"number of heads", &Header::heads},
    {"first layer's width", &Header::first_width},
    {"second layer's width", &Header::second_width},
    {"scale of sums", &Header::sum_one},
    {"scale of marks", &Header::mark_one},
    {"scale of squares", &Header::square_one},
    {"first layer's scale", &Header::first_weight_one},
    {"later layers' scale", &Header::weight_one},
    {"centipawn scale", &Header::centipawns_per_output},
});

uint32_t Checksum(const void* network) {
  return static_cast<uint32_t>(
      absl::ComputeCrc32c({static_cast<const char*>(network), sizeof(Network)}));
}

absl::Status Mismatch(std::string_view what, size_t found, size_t expected) {
  return absl::DataLossError(
      absl::StrCat("the network file's ", what, " is ", found, ", not ", expected));
}

}  // namespace

void NetworkFile::UpdateChecksum() { header.checksum = Checksum(&network); }

absl::Status CheckNetworkFile(std::span<const std::byte> bytes) {
  constexpr Header kExpected;
  Header header{.magic = {}};
  if (bytes.size() >= sizeof header) std::memcpy(&header, bytes.data(), sizeof header);
  if (header.magic != kExpected.magic) return absl::DataLossError("not a network file");
  for (const auto& [name, field] : kShapeFields) {
    if (header.*field != kExpected.*field) return Mismatch(name, header.*field, kExpected.*field);
  }
  if (bytes.size() != sizeof(NetworkFile)) {
    return Mismatch("size", bytes.size(), sizeof(NetworkFile));
  }
  const uint32_t checksum = Checksum(&bytes[sizeof header]);
  if (checksum != header.checksum) return Mismatch("checksum", checksum, header.checksum);
  return absl::OkStatus();
}

}  // namespace matas
