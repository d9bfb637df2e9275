#ifndef TOOLS_UCI_CONSOLE_H_
#define TOOLS_UCI_CONSOLE_H_

#include <atomic>
#include <optional>
#include <ostream>
#include <span>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "core/rules/game.h"
#include "core/search/searcher.h"
#include "service/base/mutex.h"
#include "tools/uci/commands.h"
#include "tools/uci/options.h"
#include "tools/uci/worker.h"

namespace matas {

// The engine behind the UCI protocol. Whatever takes time is queued for a worker, so `stop` and
// `isready` are always heard. Like a caller of the service, it carries the memory through a game.
class Console {
 public:
  explicit Console(std::ostream& output) : output_(output) {}

  // False after `quit`. A command that cannot be obeyed is answered with `info string error`.
  bool Execute(std::string_view line);

 private:
  using Arguments = std::span<const std::string_view>;
  using Stop = std::atomic<bool>;

  absl::Status Obey(std::string_view command, Arguments arguments);
  absl::Status Configure(Arguments arguments);
  absl::Status Go(Arguments arguments);
  void Say(std::string_view text);

  // The worker's jobs.
  void Think(const Game& game, GoCommand go, const Stop& stop);
  void CountLines(const Position& position, int depth, const Stop& stop);
  void Bench();

  Mutex output_mutex_;
  std::ostream& output_;
  absl::StatusOr<Game> game_ = Game();  // After a bad `position`, nothing is searched in its place.
  Options options_;

  // Only the worker touches these two, and it ends before they do.
  std::optional<Searcher> searcher_{std::in_place};
  std::string memory_;
  Worker worker_;
};

}  // namespace matas

#endif  // TOOLS_UCI_CONSOLE_H_
