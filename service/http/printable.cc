#include "service/http/printable.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "service/base/json_string.h"

namespace matas::http {

std::string Printable(std::string_view text, size_t most_bytes) {
  std::string printable = ValidUtf8(text.substr(0, most_bytes));
  std::ranges::replace_if(printable, absl::ascii_iscntrl, '?');
  return text.size() > most_bytes ? printable + "…" : printable;
}

}  // namespace matas::http
