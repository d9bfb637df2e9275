// The plain forms of two macros that arm64's older Abseil lacks. Only --config=arm64 sees this.

#ifndef TOOLS_BUILD_BACKPORTS_ABSL_STATUS_STATUS_MACROS_H_
#define TOOLS_BUILD_BACKPORTS_ABSL_STATUS_STATUS_MACROS_H_

#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"

#define ABSL_RETURN_IF_ERROR(...)                                                           \
  do {                                                                                      \
    if (absl::Status matas_status = (__VA_ARGS__); !matas_status.ok()) return matas_status; \
  } while (false)

#define ABSL_ASSIGN_OR_RETURN(target, ...) \
  MATAS_ASSIGN_OR_RETURN(MATAS_NUMBERED(matas_result_, __COUNTER__), target, __VA_ARGS__)

#define MATAS_ASSIGN_OR_RETURN(result, target, ...)    \
  auto result = (__VA_ARGS__);                         \
  if (!result.ok()) return std::move(result).status(); \
  target = *std::move(result)

#define MATAS_NUMBERED(name, number) MATAS_JOINED(name, number)
#define MATAS_JOINED(name, number) name##number

#endif  // TOOLS_BUILD_BACKPORTS_ABSL_STATUS_STATUS_MACROS_H_
