#include "service/app/read_file.h"

#include <cerrno>
#include <fstream>
#include <sstream>
#include <system_error>
#include <utility>

#include "absl/strings/str_cat.h"

namespace matas {

absl::StatusOr<std::string> ReadFile(std::string_view flag, const std::string& path) {
  errno = 0;
  std::ostringstream content;
  if (const std::ifstream file(path, std::ios::binary); file) content << file.rdbuf();
  if (errno == 0) return std::move(content).str();
  return absl::InvalidArgumentError(absl::StrCat("--", flag, ": cannot read '", path,
                                                 "': ", std::generic_category().message(errno)));
}

}  // namespace matas
