#ifndef CORE_OPENINGS_TABLE_H_
#define CORE_OPENINGS_TABLE_H_

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace matas {

// Reads the rows of tab-separated text. A cell may be in quotes, as spreadsheets write one that has
// a comma, a quote or a line break.
class TableReader {
 public:
  explicit TableReader(std::string_view text) : rest_(text) {}

  bool done() const { return rest_.empty(); }
  // Where the next row starts, from 1.
  int line() const { return line_; }

  // The next row's cells, trimmed, up to the last that has text. Nothing, if a quote is not closed.
  std::optional<std::vector<std::string>> TakeRow();

 private:
  bool TakeQuoted(std::string& cell);
  bool TakeLineBreak();

  std::string_view rest_;
  int line_ = 1;
};

}  // namespace matas

#endif  // CORE_OPENINGS_TABLE_H_
