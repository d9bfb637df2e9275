#ifndef SERVICE_APP_VERSION_H_
#define SERVICE_APP_VERSION_H_

#include <string_view>

namespace matas {

inline constexpr std::string_view kVersion = "0.1.0";

}  // namespace matas

#endif  // SERVICE_APP_VERSION_H_
