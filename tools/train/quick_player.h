#ifndef TOOLS_TRAIN_QUICK_PLAYER_H_
#define TOOLS_TRAIN_QUICK_PLAYER_H_

#include <vector>

#include "core/board/position.h"
#include "core/eval/network_evaluator.h"

namespace matas {

// Chooses moves by the embedded network, looking one ply and the captures after it ahead. It takes
// less time than the real search needs to clear its tables.
class QuickPlayer {
 public:
  struct Choice {
    Move move;
    int value;
  };

  // Up to `count` moves, best first.
  std::vector<Choice> BestMoves(const Position& position, int count);

 private:
  static constexpr int kMaxCaptures = 6;

  int Settle(const Position& before, Move last_move, int ply, int alpha, int beta);

  NetworkEvaluator network_{kMaxCaptures + 1};
};

}  // namespace matas

#endif  // TOOLS_TRAIN_QUICK_PLAYER_H_
