#ifndef TOOLS_MATCH_SELF_PLAY_H_
#define TOOLS_MATCH_SELF_PLAY_H_

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "core/board/position.h"
#include "tools/uci/engine_process.h"

namespace matas {

// Two copies of one engine, which play each other with different values of its numeric options.
class SelfPlay {
 public:
  // For each copy, a value of each option that is being varied.
  struct Trial {
    std::vector<int> plus;
    std::vector<int> minus;
  };

  // `limits` are the arguments of each `go`.
  static absl::StatusOr<SelfPlay> Start(const std::string& program, std::string limits);

  const std::vector<EngineProcess::Spin>& options() const { return plus_->spins(); }
  absl::StatusOr<EngineProcess::Spin> Option(std::string_view name) const;

  // Plays `start` with both colours, and gives the wins less the losses of the trial's `plus`.
  absl::StatusOr<int> PlayPair(std::span<const EngineProcess::Spin> varied, const Trial& trial,
                               const Position& start);

 private:
  SelfPlay() = default;

  std::string program_;
  std::string limits_;
  std::unique_ptr<EngineProcess> plus_;
  std::unique_ptr<EngineProcess> minus_;
};

}  // namespace matas

#endif  // TOOLS_MATCH_SELF_PLAY_H_
