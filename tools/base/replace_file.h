#ifndef TOOLS_BASE_REPLACE_FILE_H_
#define TOOLS_BASE_REPLACE_FILE_H_

#include <string>
#include <string_view>

#include "absl/status/status.h"

namespace matas {

// An interruption leaves either the old file or the new one.
absl::Status ReplaceFile(const std::string& path, std::string_view bytes);

template <typename Record>
absl::Status SaveRecord(const std::string& path, const Record& record) {
  return ReplaceFile(path, {reinterpret_cast<const char*>(&record), sizeof record});
}

}  // namespace matas

#endif  // TOOLS_BASE_REPLACE_FILE_H_
