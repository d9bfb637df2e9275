#ifndef SERVICE_APP_READ_FILE_H_
#define SERVICE_APP_READ_FILE_H_

#include <string>
#include <string_view>

#include "absl/status/statusor.h"

namespace matas {

// The whole of the file that a flag names. The error names the flag, the file and the cause.
absl::StatusOr<std::string> ReadFile(std::string_view flag, const std::string& path);

}  // namespace matas

#endif  // SERVICE_APP_READ_FILE_H_
