#include "core/pgn/text_window.h"

#include <cstddef>
#include <string_view>

#include "core/base/invariant.h"

namespace matas {

const LineCounter& TextWindow::CountTo(size_t offset) {
  MATAS_INVARIANT(offset >= counted_.offset);
  counted_.lines.Count(
      std::string_view(buffer_).substr(counted_.offset - dropped_, offset - counted_.offset));
  counted_.offset = offset;
  return counted_.lines;
}

void TextWindow::Mark(size_t offset) {
  CountTo(offset);
  mark_ = counted_;
}

bool TextWindow::Rewind() {
  if (mark_.offset < dropped_) return false;
  counted_ = mark_;
  read_ = mark_.offset - dropped_;
  return true;
}

void TextWindow::Slide() {
  CountTo(offset());
  const bool keeps_mark = mark_.offset >= dropped_ && offset() - mark_.offset <= kMaxPgnGameBytes;
  const size_t done = keeps_mark ? mark_.offset - dropped_ : read_;
  buffer_.erase(0, done);
  dropped_ += done;
  read_ -= done;
  // The margin makes slides rare, so that each byte is moved only a few times.
  while (!complete_ && buffer_.size() - read_ < kLookahead + kLookahead / 2) {
    complete_ = !source_.AppendTo(buffer_);
  }
}

}  // namespace matas
