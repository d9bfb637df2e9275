#ifndef TOOLS_TRAIN_QUICK_PLAYER_H_
#define TOOLS_TRAIN_QUICK_PLAYER_H_

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/base/random.h"
#include "core/board/position.h"
#include "core/search/searcher.h"
#include "tools/train/fair_moves.h"

namespace matas {

// A position, and the moves of it that a teacher should score.
struct Question {
  Position position;
  std::vector<Move> moves;
};

// Plays games by tiny searches, to find the kinds of position that the engine has to judge.
class QuickPlayer {
 public:
  explicit QuickPlayer(uint64_t seed) : random_(seed), fair_moves_(random_.Next()) {}

  // Plays a game from `start` with some care, and a sideline after each pair of its moves.
  void PlayGame(const Position& start, int lines, std::vector<Question>& questions);

  // Plays on hastily from `start`, and adds questions of up to `lines` moves each: about the
  // positions that it reaches, and about lines that its searches tried.
  void PlaySideline(const Position& start, int lines, std::vector<Question>& questions);

 private:
  bool ShouldEnd(Score score);

  Random random_;
  FairMoves fair_moves_;
  Searcher searcher_{size_t{1} << 20};
};

}  // namespace matas

#endif  // TOOLS_TRAIN_QUICK_PLAYER_H_
