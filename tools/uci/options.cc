#include "tools/uci/options.h"

#include <algorithm>
#include <cstdint>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "core/board/move_list.h"
#include "core/search/tunable.h"

namespace matas {
namespace {

std::vector<Tunable> Spins(Options& options) {
  std::vector<Tunable> spins = {
      {"Hash", &options.hash_mebibytes, 1, 4096},
      {"Threads", &options.threads, 1, 1},
      {"Move Overhead", &options.overhead_milliseconds, 0, 10'000},
      {"MultiPV", &options.line_count, 1, MoveList::kCapacity},
  };
  for (const Tunable& tunable : Tunables()) spins.push_back(tunable);
  return spins;
}

absl::Status SetSpin(const Tunable& spin, std::string_view value) {
  if (int64_t number = 0; absl::SimpleAtoi(value, &number)) {
    *spin.value = static_cast<int>(std::clamp<int64_t>(number, spin.min, spin.max));
    if (*spin.value == number) return absl::OkStatus();
  }
  return absl::InvalidArgumentError(absl::StrCat("setoption: ", spin.name, " is a number from ",
                                                 spin.min, " to ", spin.max, ", and is now ",
                                                 *spin.value));
}

}  // namespace

std::string WriteOptions() {
  Options defaults;
  std::string text;
  for (const Tunable& spin : Spins(defaults)) {
    absl::StrAppend(&text, "option name ", spin.name, " type spin default ", *spin.value, " min ",
                    spin.min, " max ", spin.max, "\n");
  }
  return text + "option name UCI_Chess960 type check default false\n";
}

absl::Status SetOption(std::span<const std::string_view> arguments, Options& options) {
  const auto name_word = std::ranges::find(arguments, "name");
  const auto value_word = std::ranges::find(name_word, arguments.end(), "value");
  if (arguments.end() - value_word < 2) {
    return absl::InvalidArgumentError("setoption: expected name NAME value VALUE");
  }
  const std::string name = absl::StrJoin(name_word + 1, value_word, " ");
  const std::string_view value = value_word[1];

  for (const Tunable& spin : Spins(options)) {
    if (absl::EqualsIgnoreCase(name, spin.name)) return SetSpin(spin, value);
  }
  if (!absl::EqualsIgnoreCase(name, "UCI_Chess960")) {
    return absl::InvalidArgumentError("setoption: there is no option " + name);
  }
  bool chess960 = false;
  if (!absl::SimpleAtob(value, &chess960)) {
    return absl::InvalidArgumentError("setoption: UCI_Chess960 is true or false");
  }
  options.variant = chess960 ? Variant::kChess960 : Variant::kStandard;
  return absl::OkStatus();
}

}  // namespace matas
