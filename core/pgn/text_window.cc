#include "core/pgn/text_window.h"

#include <cstddef>
#include <string_view>

#include "core/base/invariant.h"

namespace matas {

TextLocation TextWindow::Locate(size_t offset) {
  MATAS_INVARIANT(offset >= counted_);
  auto [line, column] = location_;
  bool after_return = after_return_;
  std::string_view text = std::string_view(buffer_).substr(counted_ - dropped_, offset - counted_);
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
  counted_ = offset;
  after_return_ = after_return;
  return location_ = {line, column};
}

void TextWindow::Slide() {
  Locate(offset());
  buffer_.erase(0, read_);
  dropped_ += read_;
  read_ = 0;
  // The margin makes slides rare, so that each byte is moved only a few times.
  while (!complete_ && buffer_.size() < kLookahead + kLookahead / 2) {
    complete_ = !source_.AppendTo(buffer_);
  }
}

}  // namespace matas
