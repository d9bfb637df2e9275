#ifndef TOOLS_TRAIN_FAIR_MOVES_H_
#define TOOLS_TRAIN_FAIR_MOVES_H_

#include <cstdint>
#include <vector>

#include "core/base/random.h"
#include "core/board/position.h"
#include "core/eval/network_evaluator.h"

namespace matas {

// Draws moves such as a search would try: those that lose little of the embedded network's
// evaluation once captures are played out. It learns which to look at first.
class FairMoves {
 public:
  explicit FairMoves(uint64_t seed) : random_(seed) {}

  // Up to `count` fair moves; failing that, the best. The position must have a legal move.
  std::vector<Move> Draw(const Position& position, int count);

 private:
  static constexpr int kMaxCaptures = 6;

  // The value of the position that the network has at `ply`, after the captures that pay.
  int Settle(const Position& position, int ply, int alpha, int beta);
  int SettleAfter(const Position& position, Move move, int ply, int alpha, int beta);
  int& UsualGain(const Position& position, Move move);

  Random random_;
  NetworkEvaluator network_{kMaxCaptures + 1};
  std::vector<int> usual_gains_ = std::vector<int>(Piece::kCount * Square::kCount * Square::kCount);
};

}  // namespace matas

#endif  // TOOLS_TRAIN_FAIR_MOVES_H_
