#ifndef TOOLS_TRAIN_QUICK_PLAYER_H_
#define TOOLS_TRAIN_QUICK_PLAYER_H_

#include <cstdint>
#include <vector>

#include "core/base/random.h"
#include "core/board/position.h"
#include "core/eval/network_evaluator.h"

namespace matas {

// A position, and the moves of it that a teacher should score.
struct Question {
  Position position;
  std::vector<Move> moves;
};

// Plays plausible games in a few microseconds a move. It takes the first move that keeps the
// embedded network's evaluation once captures are played out, and learns which to try first.
class QuickPlayer {
 public:
  explicit QuickPlayer(uint64_t seed) : random_(seed) {}

  // Plays until the game is decided or stalls, and adds questions of up to `lines` moves each. They
  // are far apart, because a network learns by heart the games that it sees much of.
  void PlayGame(Position position, int lines, std::vector<Question>& questions);

 private:
  static constexpr int kMaxCaptures = 6;

  struct Choice {
    Move move;
    int value;
  };

  // Up to `count` moves that lose at most `tolerance`; failing that, the best move that was tried.
  std::vector<Choice> FairMoves(const Position& position, int count, int tolerance);
  // The value of the position that the network has at `ply`, after the captures that pay.
  int Settle(const Position& position, int ply, int alpha, int beta);
  int SettleAfter(const Position& position, Move move, int ply, int alpha, int beta);
  int& UsualGain(const Position& position, Move move);

  Random random_;
  NetworkEvaluator network_{kMaxCaptures + 1};
  std::vector<int> usual_gains_ = std::vector<int>(Piece::kCount * Square::kCount * Square::kCount);
};

}  // namespace matas

#endif  // TOOLS_TRAIN_QUICK_PLAYER_H_
