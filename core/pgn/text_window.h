#ifndef CORE_PGN_TEXT_WINDOW_H_
#define CORE_PGN_TEXT_WINDOW_H_

#include <cstddef>
#include <string>
#include <string_view>

#include "core/pgn/line_counter.h"
#include "core/pgn/pgn_game.h"
#include "core/pgn/text_source.h"

namespace matas {

// The part of a text that is being read. Offsets count bytes from the start of the whole text.
class TextWindow {
 public:
  explicit TextWindow(TextSource& source) : source_(source) {}

  // What is ahead: all the rest, or else more than a game may hold. Ends earlier views.
  std::string_view Ahead() {
    if (!complete_ && buffer_.size() - read_ < kLookahead) Slide();
    return {buffer_.data() + read_, buffer_.size() - read_};
  }
  // Whether the last Ahead() gave all the rest.
  bool complete() const { return complete_; }

  void Advance(size_t bytes) { read_ += bytes; }
  size_t offset() const { return dropped_ + read_; }

  // `offset` lies in the last Ahead(), and is not less than one asked about before.
  const LineCounter& CountTo(size_t offset);

  // Keeps the text from such an offset on, for as long as a game may be.
  void Mark(size_t offset);
  // Goes back to the mark. Returns false if the text there is gone.
  bool Rewind();

 private:
  struct Place {
    size_t offset = 0;
    LineCounter lines;
  };

  static constexpr size_t kLookahead = kMaxPgnGameBytes + 1024;

  void Slide();

  TextSource& source_;
  std::string buffer_;
  size_t dropped_ = 0;
  size_t read_ = 0;
  bool complete_ = false;

  // Lines are counted only when they are needed.
  Place counted_;
  Place mark_;
};

}  // namespace matas

#endif  // CORE_PGN_TEXT_WINDOW_H_
