#ifndef CORE_EVAL_NETWORK_EVALUATOR_H_
#define CORE_EVAL_NETWORK_EVALUATOR_H_

#include <array>
#include <vector>

#include "core/board/position.h"
#include "core/eval/kernels.h"
#include "core/eval/network.h"

namespace matas {

// Evaluations are in half centipawns, for the side to move.
inline constexpr int kUnitsPerCentipawn = 2;

// The network built into the program. A program built with a wrong file ends here, and says why.
const Network& EmbeddedNetwork();

// Runs the network, keeping the hidden sums of one position for each ply of a line. A position's
// sums are derived from those a ply earlier by the squares that differ. So any order of calls gives
// the same values, and the order of a search is merely the quickest.
class NetworkEvaluator {
 public:
  explicit NetworkEvaluator(int plies, const Network& network = EmbeddedNetwork(),
                            Kernels kernels = SupportedKernels().front());

  // Computes the sums of `position`, so that positions one ply later are cheap.
  void Prepare(const Position& position, int ply);

  int Evaluate(const Position& position, int ply);

 private:
  struct Frame {
    std::array<Network::Row, 2> sums;  // By colour.
    Position position;
  };

  void Recompute(Color color, Frame& frame) const;

  const Network& network_;
  const Kernels kernels_;
  std::vector<Frame> frames_;  // The frame of a ply is at `ply + 1`, after one that never changes.
};

}  // namespace matas

#endif  // CORE_EVAL_NETWORK_EVALUATOR_H_
