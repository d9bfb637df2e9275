#ifndef TOOLS_TRAIN_TEACHER_H_
#define TOOLS_TRAIN_TEACHER_H_

#include <cstdint>
#include <optional>
#include <vector>

#include "absl/status/statusor.h"
#include "core/base/random.h"
#include "core/board/position.h"
#include "tools/train/quick_player.h"
#include "tools/train/sample.h"
#include "tools/uci/engine_process.h"

namespace matas {

// Plays quick games, and every few moves asks a UCI engine to score the likeliest moves.
//
// A line's score is the engine's evaluation of the quiet position at its end, so one question
// scores several positions. Questions are far apart because a network learns by heart the games
// that it sees much of.
class Teacher {
 public:
  // `engine` must outlive this. It is asked about `lines` moves at a time.
  Teacher(EngineProcess& engine, int depth, int lines, uint64_t seed);

  absl::StatusOr<std::vector<Sample>> PlayGame();

 private:
  // Adds to `samples`, and returns the engine's choice; nothing if the game should end here.
  absl::StatusOr<std::optional<Move>> Ask(const Position& position, std::vector<Sample>& samples);
  Move QuickMove(const Position& position);
  void Keep(const Position& position, int centipawns, std::vector<Sample>& samples);

  EngineProcess& engine_;
  const int depth_;
  const int lines_;
  Random random_;
  QuickPlayer player_;
  std::vector<uint32_t> recent_hashes_;
};

}  // namespace matas

#endif  // TOOLS_TRAIN_TEACHER_H_
