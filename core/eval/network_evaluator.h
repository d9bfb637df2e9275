#ifndef CORE_EVAL_NETWORK_EVALUATOR_H_
#define CORE_EVAL_NETWORK_EVALUATOR_H_

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/board/position.h"
#include "core/eval/kernels.h"
#include "core/eval/network.h"

namespace matas {

// Evaluations are in half centipawns, for the side to move.
inline constexpr int kUnitsPerCentipawn = 2;

// The network built into the program. A program built with a wrong file ends here, and says why.
const Network& EmbeddedNetwork();

// Runs the network along a line of play. It keeps the hidden sums of each ply, and derives them
// from those a ply earlier when they are first needed.
class NetworkEvaluator {
 public:
  explicit NetworkEvaluator(int plies, const Network& network = EmbeddedNetwork(),
                            Kernels kernels = SupportedKernels().front());

  // A position must stay alive while its ply, or a later one, is evaluated.
  void Begin(const Position& root);
  // `position` follows that of `ply - 1` by `move`, which is none for a pass.
  void Reach(const Position& position, Move move, int ply) {
    frames_[ply].position = &position;
    frames_[ply].move = move;
  }

  // The network's own value, on its teacher's scale.
  int Output(int ply);
  // The same, but larger for a side that is ahead by more than a piece.
  int Evaluate(int ply);

 private:
  struct Frame : MarkedPosition {
    bool is_summed() const { return summed == position->hash(); }

    std::array<Network::Row, 2> sums;  // By colour.
    std::optional<uint64_t> summed;    // The hash of the position that they belong to.
    int balance = 0;                   // Of that position's material, for the side to move.
    Move move = Move::None();
  };

  // The last position that was summed from a viewpoint, without its marks. The next is likely to
  // differ by few men.
  struct Recent {
    Network::Row sums;
    std::optional<Position> position;
  };

  using Changes = std::array<Change, 2>;  // For the side to move, and then for the other.

  static Changes Copies(const Frame& from, Frame& to);

  const Frame& Summed(int ply);
  // Readies a frame that is not yet summed. The changes must be applied before it is used.
  Changes Derive(int ply);
  Change ChangeOf(Color color, const Frame& before, Frame& frame);
  // The change that makes a frame's sums without those of the ply before.
  Change Afresh(Color color, Frame& frame);
  const Network::Row& SumOfMen(Color color, const Position& position);

  const Network::Row& RowOf(Viewpoint view, Piece piece, Square square) const {
    return network_.feature_weights[view.bucket()][view.Feature(piece, square)];
  }

  const Network& network_;
  const Kernels kernels_;
  std::vector<Frame> frames_;
  // For the changes not yet applied, which are all to one frame.
  BothMarkSums changed_marks_;
  BothMarkSums all_marks_;
  std::vector<Recent> recent_{Viewpoint::kCount};
};

}  // namespace matas

#endif  // CORE_EVAL_NETWORK_EVALUATOR_H_
