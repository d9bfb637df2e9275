#ifndef TOOLS_UCI_CONSOLE_H_
#define TOOLS_UCI_CONSOLE_H_

#include <atomic>
#include <mutex>
#include <ostream>
#include <span>
#include <string_view>
#include <thread>

#include "absl/status/status.h"
#include "core/rules/game.h"
#include "core/search/searcher.h"
#include "tools/uci/commands.h"

namespace matas {

// The engine behind the UCI protocol. A search runs on a thread of its own, so that `stop` and
// `isready` are heard; any other command waits for it. As in the service, each search starts cold.
class Console {
 public:
  explicit Console(std::ostream& output) : output_(output) {}
  ~Console() { AwaitSearch(); }

  // False after `quit`. A command that cannot be obeyed is answered with `info string error`.
  bool Execute(std::string_view line);

 private:
  using Arguments = std::span<const std::string_view>;

  absl::Status Obey(std::string_view command, Arguments arguments);
  absl::Status SetOption(Arguments arguments);
  absl::Status Go(Arguments arguments);
  void Think(GoCommand go);
  void CountLines(int depth);
  void Bench();
  void StopSearch();
  void AwaitSearch();
  void Say(std::string_view text);

  std::mutex output_mutex_;
  std::ostream& output_;
  Searcher searcher_;
  absl::StatusOr<Game> game_ = Game();  // After a bad `position`, nothing is searched in its place.
  Variant variant_ = Variant::kStandard;
  int line_count_ = 1;
  bool search_is_endless_ = false;
  std::atomic<bool> stop_ = false;
  std::thread search_;
};

}  // namespace matas

#endif  // TOOLS_UCI_CONSOLE_H_
