#ifndef TOOLS_MATCH_STATE_FILE_H_
#define TOOLS_MATCH_STATE_FILE_H_

#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "tools/base/replace_file.h"

namespace matas {

// The terms of a run that measures `subject`. An empty `book` stands for random openings.
inline std::string Terms(std::string_view subject, std::string_view limits, std::string_view book) {
  return absl::StrCat(subject, " at ", limits, book.empty() ? "" : " from ", book);
}

// Where a long run keeps its progress.
struct StateFile {
  // Has `run` load what it saved, if it has saved anything yet.
  template <typename Run>
  absl::Status Resume(Run& run) const {
    if (!std::filesystem::exists(path)) return absl::OkStatus();
    std::ostringstream text;
    text << std::ifstream(path).rdbuf();
    std::string_view saved = text.view();
    const absl::Status status = absl::ConsumePrefix(&saved, terms + "\n")
                                    ? run.Load(saved)
                                    : absl::DataLossError("expected a run of " + terms);
    return status.ok() ? status : absl::DataLossError(absl::StrCat(path, ": ", status.message()));
  }

  template <typename Run>
  absl::Status Save(const Run& run) const {
    return ReplaceFile(path, absl::StrCat(terms, "\n", run.Save()));
  }

  std::string path;
  std::string terms;  // The file's first line. Results on other terms would not add up.
};

}  // namespace matas

#endif  // TOOLS_MATCH_STATE_FILE_H_
