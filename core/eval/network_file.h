#ifndef CORE_EVAL_NETWORK_FILE_H_
#define CORE_EVAL_NETWORK_FILE_H_

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "absl/status/status.h"
#include "core/eval/network.h"

namespace matas {

// A network as it is stored, little-endian, so that a program can use the bytes where they lie.
struct NetworkFile {
  struct Header {
    std::array<char, 8> magic = {'M', 'A', 'T', 'A', 'S', 'N', 'E', 'T'};
    uint32_t format = 1;  // Raise it when weights change their meaning in a way not stated below.
    uint32_t features = Network::kFeatures;
    uint32_t width = Network::kWidth;
    uint32_t buckets = Network::kBuckets;
    uint32_t hidden_one = Network::kHiddenOne;
    uint32_t output_one = Network::kOutputOne;
    uint32_t centipawns_per_output = Network::kCentipawnsPerOutput;
    uint32_t checksum = 0;  // CRC-32C of `network`.
    std::array<uint32_t, 6> unused{};
  };

  // Call it after changing `network`.
  void UpdateChecksum();

  Header header;
  Network network;
};

// Whether `bytes` are an undamaged NetworkFile of this program's shape; if not, what differs.
absl::Status CheckNetworkFile(std::span<const std::byte> bytes);

}  // namespace matas

#endif  // CORE_EVAL_NETWORK_FILE_H_
