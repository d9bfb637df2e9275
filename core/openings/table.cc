#include "core/openings/table.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/strip.h"
#include "core/notation/characters.h"

namespace matas {
namespace {

// No-break spaces and byte order marks count as space.
std::string_view Trim(std::string_view text) {
  std::string_view trimmed;
  while (!text.empty()) {
    const auto start = text.begin();
    if (TakePlainCharacter(text) == ' ') continue;
    trimmed = {trimmed.empty() ? start : trimmed.begin(), text.begin()};
  }
  return trimmed;
}

size_t CellEnd(std::string_view text) {
  const auto ends_cell = [](char c) { return c == '\t' || c == '\r' || c == '\n'; };
  return std::ranges::find_if(text, ends_cell) - text.begin();
}

}  // namespace

std::optional<std::vector<std::string>> TableReader::TakeRow() {
  absl::ConsumePrefix(&rest_, "\ufeff");
  std::vector<std::string> cells;
  do {
    std::string cell;
    if (absl::ConsumePrefix(&rest_, "\"") && !TakeQuoted(cell)) return std::nullopt;
    const size_t end = CellEnd(rest_);
    cells.emplace_back(Trim(cell.append(rest_.substr(0, end))));
    rest_.remove_prefix(end);
  } while (absl::ConsumePrefix(&rest_, "\t"));
  TakeLineBreak();
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
  return cells;
}

// Quotes that close before the cell ends are part of its text, as in `"Fried Liver" Attack`. After
// a line break, though, such a quote opens some later cell.
bool TableReader::TakeQuoted(std::string& cell) {
  const int first_line = line_;
  while (!rest_.empty()) {
    if (TakeLineBreak()) {
      cell += ' ';
    } else if (absl::ConsumePrefix(&rest_, "\"\"")) {
      cell += '"';
    } else if (absl::ConsumePrefix(&rest_, "\"")) {
      if (Trim(rest_.substr(0, CellEnd(rest_))).empty()) return true;
      cell.insert(0, 1, '"').push_back('"');
      return line_ == first_line;
    } else {
      cell += rest_.front();
      rest_.remove_prefix(1);
    }
  }
  return false;
}

bool TableReader::TakeLineBreak() {
  const bool has_return = absl::ConsumePrefix(&rest_, "\r");
  if (!absl::ConsumePrefix(&rest_, "\n") && !has_return) return false;
  ++line_;
  return true;
}

}  // namespace matas
