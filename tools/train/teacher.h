#ifndef TOOLS_TRAIN_TEACHER_H_
#define TOOLS_TRAIN_TEACHER_H_

#include <cstdint>
#include <span>
#include <vector>

#include "absl/status/statusor.h"
#include "core/board/position.h"
#include "tools/train/quick_player.h"
#include "tools/train/sample.h"
#include "tools/uci/engine_process.h"

namespace matas {

// Has a UCI engine score moves. A line's score is the engine's evaluation of the quiet position at
// its end, so one question scores several positions.
class Teacher {
 public:
  struct Settings {
    int depth;
    int lines;  // No question may have more moves.
    // Centipawns for each man by which the engine's scores lean against the side that it moves for.
    double pessimism;
  };

  // `engine` must outlive this.
  Teacher(EngineProcess& engine, Settings settings);

  // The scored positions that are quiet, and were not given lately.
  absl::StatusOr<std::vector<Sample>> Score(std::span<const Question> questions);

 private:
  absl::Status KeepEndOf(const Position& start, const EngineProcess::Report& line,
                         std::vector<Sample>& samples);

  EngineProcess& engine_;
  const Settings settings_;
  std::vector<uint32_t> recent_hashes_;
};

}  // namespace matas

#endif  // TOOLS_TRAIN_TEACHER_H_
