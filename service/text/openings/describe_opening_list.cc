#include "service/text/openings/describe_opening_list.h"

#include <string>
#include <string_view>
#include <variant>

#include "absl/strings/str_cat.h"
#include "service/text/describe_pgn.h"

namespace matas {
namespace {

std::string DescribeProblem(OpeningListError::Problem problem, std::string_view column) {
  using enum OpeningListError::Problem;
  switch (problem) {
    case kEncoding:
      return "this is not UTF-8; save the file as that";
    case kUnclosedQuote:
      return "a cell opens a quote and does not close it";
    case kNoHeader:
      return "the list must start with a header that has eco, name and pgn, with tabs between them";
    case kMissingColumn:
      return absl::StrCat("the header has no column named ", column);
    case kRepeatedColumn:
      return absl::StrCat("the header has more than one column named ", column);
    case kEmptyCell:
      return absl::StrCat("the ", column, " column is empty; cells need tabs between them");
    case kExtraCell:
      return "there are more cells than the header has";
    case kNotOneLine:
      return "the pgn column must be one line of moves from the standard start, without tags";
  }
  __builtin_unreachable();
}

}  // namespace

std::string Describe(const OpeningListError& error) {
  if (const auto* in_moves = std::get_if<PgnError>(&error.cause)) {
    return absl::StrCat("line ", error.line,
                        ", in the pgn column: ", DescribeCause(*in_moves, Language::kEnglish));
  }
  const auto problem = std::get<OpeningListError::Problem>(error.cause);
  return absl::StrCat("line ", error.line, ": ", DescribeProblem(problem, error.column));
}

}  // namespace matas
