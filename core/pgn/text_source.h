#ifndef CORE_PGN_TEXT_SOURCE_H_
#define CORE_PGN_TEXT_SOURCE_H_

#include <cstddef>
#include <string>
#include <string_view>

namespace matas {

// Text that arrives a piece at a time, so that all of it need never be in memory.
class TextSource {
 public:
  // The usual size of a piece.
  static constexpr size_t kPieceBytes = 64 << 10;

  virtual ~TextSource() = default;

  // Appends the next piece in UTF-8, or returns false at the end. A piece may end inside a
  // character. What could not be decoded is given as a byte that is invalid in UTF-8.
  virtual bool AppendTo(std::string& text) = 0;
};

// Text that is UTF-8 already. It must outlive the source.
class Utf8Source final : public TextSource {
 public:
  explicit Utf8Source(std::string_view text) : rest_(text) {}

  bool AppendTo(std::string& text) override {
    const std::string_view piece = rest_.substr(0, kPieceBytes);
    rest_.remove_prefix(piece.size());
    text += piece;
    return !piece.empty();
  }

 private:
  std::string_view rest_;
};

}  // namespace matas

#endif  // CORE_PGN_TEXT_SOURCE_H_
