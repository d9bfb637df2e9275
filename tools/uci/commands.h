#ifndef TOOLS_UCI_COMMANDS_H_
#define TOOLS_UCI_COMMANDS_H_

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "core/rules/game.h"
#include "core/search/searcher.h"
#include "tools/uci/options.h"

// The text of the UCI protocol. Arguments are the words that follow the command's name.
namespace matas {

absl::StatusOr<Game> ReadPosition(std::span<const std::string_view> arguments, Variant variant);

struct GoCommand {
  SearchRequest request{};
  bool until_stopped = false;
  std::optional<int> perft_depth{};
  std::string ignored{};  // The words that meant nothing, each after a space.
};
absl::StatusOr<GoCommand> ReadGo(std::span<const std::string_view> arguments,
                                 const Position& position, const Options& options);

// One `info` line for each line of play.
std::string WriteInfo(const SearchResult& result, const SearchLimits& limits, Variant variant);

}  // namespace matas

#endif  // TOOLS_UCI_COMMANDS_H_
