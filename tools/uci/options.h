#ifndef TOOLS_UCI_OPTIONS_H_
#define TOOLS_UCI_OPTIONS_H_

#include <span>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "core/search/searcher.h"

namespace matas {

// What `setoption` sets.
struct Options {
  int hash_mebibytes = Searcher::kDefaultTableBytes >> 20;
  int threads = 1;
  int overhead_milliseconds = 0;
  int line_count = 1;
  Variant variant = Variant::kStandard;
};

// The `option` lines that answer `uci`.
std::string WriteOptions();

// A number out of range is brought into it, and reported too.
absl::Status SetOption(std::span<const std::string_view> arguments, Options& options);

}  // namespace matas

#endif  // TOOLS_UCI_OPTIONS_H_
