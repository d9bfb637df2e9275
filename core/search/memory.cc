#include "core/search/memory.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <span>

#include "absl/crc/crc32c.h"
#include "core/base/invariant.h"
#include "core/search/landmarks.h"
#include "core/search/margins.h"
#include "hwy/highway.h"

namespace matas {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr int kLevels = 128;  // From zero to a table's limit.
template <typename Table>
constexpr int kPerLevel = Table::kLimit / kLevels;

constexpr size_t kLongestVersion = 100;
constexpr size_t kChecksumBytes = 4;
constexpr size_t kRecordBytes = 2;
// Longer gaps are crossed by records of zero, and room is always left for those.
constexpr size_t kLongestGap = 255;
constexpr size_t kMostFillers = (MoveHistory::kSize + CorrectionHistory::kSize) / kLongestGap + 4;

// How many entries fit beside the landmarks.
constexpr int RoomForEntries(size_t landmark_bytes) {
  const size_t left = kMaxMemoryBytes - (kLongestVersion + 1) - landmark_bytes - kChecksumBytes;
  return static_cast<int>(left / kRecordBytes) - static_cast<int>(kMostFillers);
}
static_assert(RoomForEntries(TranspositionTable::kLandmarks* kLandmarkBytes) > 10'000);

constexpr size_t kBlock = 64;  // Entries, in two lines of the cache.
constexpr size_t kBlocksAhead = 12;
// In blocks. A prime, so that a sample does not keep meeting the same piece or square.
constexpr int kSampleStride = 17;

std::array<char, kChecksumBytes> Checksum(std::string_view bytes) {
  return std::bit_cast<std::array<char, kChecksumBytes>>(
      static_cast<uint32_t>(absl::ComputeCrc32c(bytes)));
}

// A bit for each entry of a block that is further from zero than `bound`.
HWY_INLINE uint64_t EntriesBeyond(const int16_t* block, int bound) {
  constexpr hn::Full128<int16_t> kShorts;
  constexpr hn::Full128<int8_t> kBytes;
  const auto beyond = [&](size_t i) {
    return hn::Abs(hn::LoadU(kShorts, block + i)) > hn::Set(kShorts, static_cast<int16_t>(bound));
  };
  uint64_t bits = 0;
  HWY_UNROLL(4)
  for (size_t i = 0; i < kBlock; i += 16) {
    const auto mask = hn::OrderedDemote2MasksTo(kBytes, kShorts, beyond(i), beyond(i + 8));
    bits |= hn::BitsFromMask(kBytes, mask) << i;
  }
  return bits;
}

// Calls `visit(index)` for the entries of at least `level`, in every `stride`th block, until it
// returns false. Nearly all entries are zero, so finding the others sets the pace.
template <typename Table, typename Visit>
bool ForEachEntry(const Table& table, int level, int stride, Visit visit) {
  static_assert(Table::kSize % kBlock == 0);
  for (size_t start = 0; start < Table::kSize; start += stride * kBlock) {
    const int16_t* ahead =
        &table.entries()[std::min(start + kBlocksAhead * stride * kBlock, Table::kSize - kBlock)];
    __builtin_prefetch(ahead);
    __builtin_prefetch(ahead + kBlock / 2);
    for (uint64_t bits = EntriesBeyond(&table.entries()[start], level * kPerLevel<Table> - 1);
         bits != 0; bits &= bits - 1) {
      if (!visit(start + std::countr_zero(bits))) return false;
    }
  }
  return true;
}

// The lowest level whose entries, to judge by a sample, will fit with a tenth to spare.
int LowestLevelToKeep(const MoveHistory& history, const CorrectionHistory& corrections, int room) {
  std::array<int, kLevels + 1> counts{};
  const auto count = [&]<typename Table>(const Table& table) {
    ForEachEntry(table, kFaintestMemory, kSampleStride, [&](size_t index) {
      counts[std::abs(table.entries()[index]) / kPerLevel<Table>] += kSampleStride;
      return true;
    });
  };
  count(corrections);
  count(history);
  room -= room / 10;
  for (int level = kLevels; level >= kFaintestMemory; --level) {
    room -= counts[level];
    if (room < 0) return level + 1;
  }
  return kFaintestMemory;
}

// Where the next record goes, and how many more entries fit.
struct Output {
  char* next;
  int room;
};

template <typename Table>
std::optional<Output> WriteRecords(const Table& table, int lowest_level, Output output) {
  size_t last = 0;
  const auto write = [&](size_t index, int level) {
    for (; index - last > kLongestGap; last += kLongestGap) {
      *output.next++ = static_cast<char>(kLongestGap);
      *output.next++ = 0;
    }
    *output.next++ = static_cast<char>(index - last);
    *output.next++ = static_cast<char>(level);
    last = index;
  };
  const bool fits = ForEachEntry(table, lowest_level, /*stride=*/1, [&](size_t index) {
    if (output.room-- == 0) return false;
    write(index, table.entries()[index] * kMemoryRetention / (kLevels * kPerLevel<Table>));
    return true;
  });
  if (!fits) return std::nullopt;
  write(Table::kSize, 0);
  return output;
}

// Returns the records that follow the table's.
template <typename Table>
std::string_view ReadRecords(std::string_view records, Table& table) {
  for (size_t index = 0; records.size() >= kRecordBytes;) {
    index += static_cast<uint8_t>(records[0]);
    const int level = int{std::bit_cast<int8_t>(records[1])};
    records.remove_prefix(kRecordBytes);
    if (index >= Table::kSize) break;
    table.entries()[index] = static_cast<int16_t>(level * kPerLevel<Table>);
  }
  return records;
}

}  // namespace

std::string PackMemory(std::string_view version, const LearntTables& tables) {
  const auto& [history, corrections, positions] = tables;
  MATAS_INVARIANT(version.size() <= kLongestVersion);
  std::string memory(version);
  memory += '\n';
  const size_t header_size = memory.size();
  memory.resize(kMaxMemoryBytes);

  const std::string landmarks = PackLandmarks(positions);
  const int room = RoomForEntries(landmarks.size());
  std::optional<Output> output;
  for (int level = LowestLevelToKeep(history, corrections, room); !output; level += 1 + level / 4) {
    output = WriteRecords(corrections, level, {&memory[header_size], room});
    if (output) output = WriteRecords(history, level, *output);
  }
  memory.resize(output->next - memory.data());
  memory += landmarks;
  memory.append(Checksum(memory).data(), kChecksumBytes);
  return memory;
}

void UnpackMemory(std::string_view memory, std::string_view version, const LearntTables& tables) {
  const size_t header_size = version.size() + 1;
  if (memory.size() < header_size + kChecksumBytes || memory.size() > kMaxMemoryBytes) return;
  const std::string_view body = memory.substr(0, memory.size() - kChecksumBytes);
  if (!body.starts_with(version) || body[version.size()] != '\n' ||
      !memory.ends_with({Checksum(body).data(), kChecksumBytes})) {
    return;
  }
  const std::string_view after_corrections =
      ReadRecords(body.substr(header_size), tables.corrections);
  ReadLandmarks(ReadRecords(after_corrections, tables.history), tables.positions);
}

}  // namespace matas
