#ifndef CORE_OPENINGS_OPENING_LIST_H_
#define CORE_OPENINGS_OPENING_LIST_H_

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/base/result.h"
#include "core/openings/opening_book.h"
#include "core/pgn/pgn_error.h"

namespace matas {

// The first fault in a list of openings.
struct OpeningListError {
  enum class Problem : uint8_t {
    kEncoding,  // Bytes that are not UTF-8 text.
    kUnclosedQuote,
    kNoHeader,
    kMissingColumn,  // `column` names it, here and below.
    kRepeatedColumn,
    kEmptyCell,
    kExtraCell,   // Past the header's last, so the others may have slipped too.
    kNotOneLine,  // The moves are several games, or have tags.
  };

  std::variant<Problem, PgnError> cause;
  int line = 1;
  std::string column{};
};

// Reads tab-separated UTF-8 whose header has `eco`, `name` and `pgn`, as lichess publishes its list
// and as spreadsheets save it; docs/openings.md has the details.
Result<std::vector<OpeningLine>, OpeningListError> ReadOpeningList(std::string_view text);

// The lines of openings.tsv.
std::vector<OpeningLine> BuiltInOpeningList();

}  // namespace matas

#endif  // CORE_OPENINGS_OPENING_LIST_H_
