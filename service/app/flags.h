#ifndef SERVICE_APP_FLAGS_H_
#define SERVICE_APP_FLAGS_H_

#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "service/app/config.h"

namespace matas {

// Reads the settings from MATAS_* environment variables and then from flags, which win. As with any
// Abseil program, --help and --version exit, and so does a flag that does not parse. Call it once,
// before starting threads.
absl::StatusOr<Config> ReadConfig(int argc, char** argv, std::string version);

// The MATAS_* variables that match no flag, less those that Kubernetes sets for a Service.
std::vector<std::string> UnknownVariables();

}  // namespace matas

#endif  // SERVICE_APP_FLAGS_H_
