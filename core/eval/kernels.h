#ifndef CORE_EVAL_KERNELS_H_
#define CORE_EVAL_KERNELS_H_

#include <array>
#include <cstdint>
#include <vector>

#include "core/board/position.h"
#include "core/eval/marks.h"
#include "core/eval/network.h"

namespace matas {

// Rows to add to a sum or to take from it: at most one for each man on the board.
struct RowList {
  void push_back(const Network::Row& row) { rows[size++] = &row; }

  int size = 0;
  std::array<const Network::Row*, 32> rows;
};

struct MarkedPosition {
  const Position* position = nullptr;
  Marks marks;
};

struct alignas(64) MarkSums : std::array<int16_t, Network::kMarkWidth> {};
using BothMarkSums = std::array<MarkSums, 2>;  // By colour.

// What a move does to one side's sums: result = base + to - from - taken + marks. Rows that it
// lacks are zeros, so that one loop without branches serves every move.
struct Change {
  static constexpr Network::Row kNothing{};
  static constexpr MarkSums kNoMarks{};

  const Network::Row* base;
  const Network::Row* to = &kNothing;
  const Network::Row* from = &kNothing;
  const Network::Row* taken = &kNothing;
  const MarkSums* marks = &kNoMarks;
  Network::Row* result;
};

using FirstLayer = std::array<int32_t, Network::kFirstWidth>;

// The network's inner loops for one instruction set. All sets give the same bits.
struct Kernels {
  using Row = Network::Row;

  // result = base + added - removed
  void (*update)(const Row& base, const RowList& added, const RowList& removed, Row& result);
  void (*find_marks)(const Board& board, Marks& marks);
  // The rows of the marks that are gained, less those that are lost, as each side sees them
  // `after`. A man on `replaced` is a new one, and does not inherit the marks there.
  void (*sum_marks)(const Network& network, const MarkedPosition& before,
                    const MarkedPosition& after, Bitboard replaced, BothMarkSums& result);
  void (*apply)(const Change& change);

  // The first layer of a head, for the trainer. 1.0 is kUnitOne.
  FirstLayer (*first_layer)(const Row& ours, const Row& theirs, const Network::Head& head);
  // Applies the changes and runs the whole head on their results. In one pass, the head's
  // arithmetic hides the wait for the rows.
  int32_t (*apply_and_output)(const Change& ours, const Change& theirs, const Network::Head& head);
};

// The kernels that this processor can run, fastest first.
std::vector<Kernels> SupportedKernels();

}  // namespace matas

#endif  // CORE_EVAL_KERNELS_H_
