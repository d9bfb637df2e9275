#ifndef CORE_EVAL_KERNELS_H_
#define CORE_EVAL_KERNELS_H_

#include <array>
#include <cstdint>
#include <vector>

#include "core/eval/network.h"

namespace matas {

// Rows to add to a sum or to take from it: at most one for each man on the board.
struct RowList {
  void push_back(const Network::Row& row) { rows[size++] = &row; }

  int size = 0;
  std::array<const Network::Row*, 32> rows;
};

using FirstLayer = std::array<int32_t, Network::kFirstWidth>;

// The network's inner loops for one instruction set. All sets give the same bits.
struct Kernels {
  using Row = Network::Row;

  // result = base + added - removed
  void (*update)(const Row& base, const RowList& added, const RowList& removed, Row& result);
  // The same for the two commonest changes, without loops over rows.
  void (*move)(const Row& base, const Row& to, const Row& from, Row& result);
  void (*capture)(const Row& base, const Row& to, const Row& from, const Row& taken, Row& result);

  // The first layer of a head, which the trainer needs, and the whole of it. 1.0 is kUnitOne.
  FirstLayer (*first_layer)(const Row& ours, const Row& theirs, const Network::Head& head);
  int32_t (*output)(const Row& ours, const Row& theirs, const Network::Head& head);
};

// The kernels that this processor can run, fastest first.
std::vector<Kernels> SupportedKernels();

}  // namespace matas

#endif  // CORE_EVAL_KERNELS_H_
