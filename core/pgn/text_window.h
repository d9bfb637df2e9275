#ifndef CORE_PGN_TEXT_WINDOW_H_
#define CORE_PGN_TEXT_WINDOW_H_

#include <cstddef>
#include <string>
#include <string_view>

#include "core/pgn/pgn_error.h"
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
  TextLocation Locate(size_t offset);

 private:
  static constexpr size_t kLookahead = kMaxPgnGameBytes + 1024;

  void Slide();

  TextSource& source_;
  std::string buffer_;
  size_t dropped_ = 0;
  size_t read_ = 0;
  bool complete_ = false;

  // Lines are counted only when they are needed, and each once.
  size_t counted_ = 0;
  TextLocation location_;
  bool after_return_ = false;
};

}  // namespace matas

#endif  // CORE_PGN_TEXT_WINDOW_H_
