#ifndef CORE_ARBITER_POSITION_SET_H_
#define CORE_ARBITER_POSITION_SET_H_

#include <array>
#include <cstdint>
#include <vector>

#include "core/board/position.h"
#include "core/board/setup.h"

namespace matas {

// Positions of one game, numbered from 0 as they are added. They are stored and compared whole,
// less their move counters, so no hash collision can make a new position pass for a known one.
class PositionSet {
 public:
  PositionSet(Variant variant, int capacity);

  int size() const { return static_cast<int>(entries_.size()); }

  // False if the position is there already. The set must be below its capacity.
  bool Add(const Position& position);

  Position operator[](int index) const;

 private:
  // Each square has a code of four bits, one in each word.
  using Entry = std::array<uint64_t, 4>;

  static Entry Pack(const Position& position);

  Variant variant_;
  std::vector<Entry> entries_;
  std::vector<uint32_t> slots_;  // Open addressing: part of the hash, and an index plus one.
};

}  // namespace matas

#endif  // CORE_ARBITER_POSITION_SET_H_
