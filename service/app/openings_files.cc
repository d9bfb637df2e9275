#include "service/app/openings_files.h"

#include <utility>

#include "absl/status/status_macros.h"
#include "absl/strings/str_cat.h"
#include "core/openings/opening_list.h"
#include "service/app/read_file.h"
#include "service/text/openings/describe_opening_list.h"

namespace matas {

absl::StatusOr<OpeningBook> LoadOpenings(const std::vector<std::string>& paths) {
  if (paths.empty()) return OpeningBook::BuiltIn();
  std::vector<OpeningLine> all;
  for (const std::string& path : paths) {
    ABSL_ASSIGN_OR_RETURN(const std::string text, ReadFile("openings_file", path));
    const Result<std::vector<OpeningLine>, OpeningListError> lines = ReadOpeningList(text);
    if (!lines.ok()) {
      return absl::InvalidArgumentError(
          absl::StrCat("--openings_file: '", path, "', ", Describe(lines.error())));
    }
    all.insert(all.end(), lines->begin(), lines->end());
  }
  return OpeningBook(std::move(all));
}

}  // namespace matas
