#ifndef TOOLS_UCI_ENGINE_PROCESS_H_
#define TOOLS_UCI_ENGINE_PROCESS_H_

#include <sys/types.h>

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"

namespace matas {

// A UCI engine running as a child process. One thread uses it at a time.
class EngineProcess {
 public:
  // The last word on one line of play at one depth.
  struct Report {
    int depth = 0;
    int line_number = 1;
    bool is_mate = false;
    int score = 0;  // Centipawns, or moves to mate, for the side to move.
    std::vector<std::string> moves;
  };

  struct Answer {
    std::string best_move;
    std::vector<Report> reports;  // In the order received; bounds are left out.
  };

  // A numeric option, with its default.
  struct Spin {
    std::string name;
    int value = 0;
    int min = 0;
    int max = 0;
  };

  // Starts `program`, found on the PATH, and sets `options`, each written "Name=value".
  static absl::StatusOr<std::unique_ptr<EngineProcess>> Start(
      const std::string& program, const std::vector<std::string>& options);

  EngineProcess(const EngineProcess&) = delete;
  EngineProcess& operator=(const EngineProcess&) = delete;
  ~EngineProcess();

  const std::vector<Spin>& spins() const { return spins_; }
  absl::Status SetOption(std::string_view name, std::string_view value);
  absl::Status NewGame();

  // `position` and `limits` are the arguments of the `position` and `go` commands. An engine that
  // exits, or is silent for a minute, gives an error.
  absl::StatusOr<Answer> Go(std::string_view position, std::string_view limits);

  // Go in two steps, for an engine that takes a `go` during a search and runs it afterwards. Many
  // questions sent at once save a switch of process for each. They must fit the socket's buffer.
  void Queue(std::string_view position, std::string_view limits);
  absl::StatusOr<Answer> NextAnswer();

 private:
  EngineProcess(std::string program, pid_t pid, int socket);

  absl::Status Send(std::string_view commands);
  absl::StatusOr<std::string_view> ReadLine();  // Valid until the next call.
  absl::Status Ask(std::string_view commands, std::string_view answer);

  const std::string program_;
  const pid_t pid_;
  const int socket_;
  std::vector<Spin> spins_;
  std::string queued_;
  std::string received_;
  size_t consumed_ = 0;
};

}  // namespace matas

#endif  // TOOLS_UCI_ENGINE_PROCESS_H_
