#ifndef TOOLS_MATCH_RESUME_H_
#define TOOLS_MATCH_RESUME_H_

#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"

namespace matas {

// Has `run` load what it saved at `path`, if it has saved anything yet.
template <typename Run>
absl::Status Resume(const std::string& path, Run& run) {
  if (!std::filesystem::exists(path)) return absl::OkStatus();
  std::ostringstream saved;
  saved << std::ifstream(path).rdbuf();
  const absl::Status status = run.Load(saved.view());
  return status.ok() ? status : absl::DataLossError(absl::StrCat(path, ": ", status.message()));
}

}  // namespace matas

#endif  // TOOLS_MATCH_RESUME_H_
