#include "core/pgn/line_counter.h"

#include <cstddef>
#include <string_view>

namespace matas {

void LineCounter::Count(std::string_view text) {
  auto [line, column] = location_;
  bool after_return = after_return_;
  if (!after_return && text.find('\r') == std::string_view::npos) {  // Whole lines can be skipped.
    for (size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
      text.remove_prefix(end + 1);
      ++line;
      column = 1;
    }
  }
  for (const char byte : text) {
    if (byte == '\r' || byte == '\n') {
      line += byte == '\n' && after_return ? 0 : 1;
      column = 1;
    } else if ((byte & 0xc0) != 0x80) {
      ++column;
    }
    after_return = byte == '\r';
  }
  location_ = {line, column};
  after_return_ = after_return;
}

}  // namespace matas
