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
    uint32_t format = 4;  // Raise it when weights change their meaning in a way not stated below.
    uint32_t features = Network::kFeatures;
    uint32_t king_buckets = Network::kKingBuckets;
    uint32_t width = Network::kWidth;
    uint32_t mark_features = Network::kMarkFeatures;
    uint32_t mark_width = Network::kMarkWidth;
    uint32_t heads = Network::kHeads;
    uint32_t first_width = Network::kFirstWidth;
    uint32_t second_width = Network::kSecondWidth;
    uint32_t sum_one = Network::kSumOne;
    uint32_t mark_one = Network::kMarkOne;
    uint32_t square_one = Network::kSquareOne;
    uint32_t first_weight_one = Network::kFirstWeightOne;
    uint32_t weight_one = Network::kWeightOne;
    uint32_t centipawns_per_output = Network::kCentipawnsPerOutput;
    uint32_t checksum = 0;  // CRC-32C of `network`.
    std::array<uint32_t, 14> unused{};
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
