#ifndef SERVICE_HTTP_PRINTABLE_H_
#define SERVICE_HTTP_PRINTABLE_H_

#include <cstddef>
#include <string>
#include <string_view>

namespace matas::http {

// The start of a caller's bytes, fit for a message: "?" stands for what is not printable UTF-8.
std::string Printable(std::string_view text, size_t most_bytes = 60);

}  // namespace matas::http

#endif  // SERVICE_HTTP_PRINTABLE_H_
