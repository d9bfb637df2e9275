#ifndef CORE_PGN_LINE_COUNTER_H_
#define CORE_PGN_LINE_COUNTER_H_

#include <string_view>

#include "core/pgn/pgn_error.h"

namespace matas {

// Follows the line and column through UTF-8 text, whose lines may end in LF, CRLF or CR.
class LineCounter {
 public:
  void Count(std::string_view text);

  // Of what follows the text so far.
  TextLocation location() const { return location_; }

 private:
  TextLocation location_;
  bool after_return_ = false;
};

}  // namespace matas

#endif  // CORE_PGN_LINE_COUNTER_H_
