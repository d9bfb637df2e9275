#include "core/openings/opening_list.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/strings/match.h"
#include "core/openings/built_in_bytes.h"
#include "core/openings/table.h"
#include "core/pgn/reader.h"
#include "core/pgn/valid_text.h"

namespace matas {
namespace {

using Problem = OpeningListError::Problem;
using Row = std::vector<std::string>;

constexpr std::array<std::string_view, 3> kColumns = {"eco", "name", "pgn"};

struct Header {
  std::array<size_t, kColumns.size()> indexes;
  size_t width;
};

auto IsTitled(std::string_view column) {
  return [column](std::string_view cell) { return absl::EqualsIgnoreCase(cell, column); };
}

// Two of the names will do, so that the third can be reported.
bool IsHeader(const Row& row) {
  return std::ranges::count_if(kColumns, [&](std::string_view column) {
           return std::ranges::any_of(row, IsTitled(column));
         }) >= 2;
}

Result<Header, OpeningListError> ReadHeader(const Row& row, int line) {
  Header header{{}, row.size()};
  for (size_t index = 0; const std::string_view column : kColumns) {
    if (const auto count = std::ranges::count_if(row, IsTitled(column)); count != 1) {
      return OpeningListError{count == 0 ? Problem::kMissingColumn : Problem::kRepeatedColumn, line,
                              std::string(column)};
    }
    header.indexes[index++] = std::ranges::find_if(row, IsTitled(column)) - row.begin();
  }
  return header;
}

Result<OpeningLine, OpeningListError> ReadLine(Row row, const Header& header, int line) {
  if (row.size() > header.width) return OpeningListError{Problem::kExtraCell, line};
  row.resize(header.width);
  const auto [eco, name, pgn] = header.indexes;
  if (row[name].empty()) return OpeningListError{Problem::kEmptyCell, line, "name"};

  Utf8Source source(row[pgn]);
  PgnReader reader(source, {.omit_nodes = true});
  const std::optional<ImportedGame> game = reader.Next();
  if (game && game->error) return OpeningListError{*game->error, line};
  if (game && !game->warnings.empty()) return OpeningListError{game->warnings.front(), line};
  if (!game || game->main_line.empty()) return OpeningListError{Problem::kEmptyCell, line, "pgn"};
  if (!game->game.tags.empty() || reader.Next()) {
    return OpeningListError{Problem::kNotOneLine, line};
  }
  return OpeningLine{std::move(row[eco]), std::move(row[name]), game->main_line};
}

}  // namespace

Result<std::vector<OpeningLine>, OpeningListError> ReadOpeningList(std::string_view text) {
  std::vector<OpeningLine> lines;
  std::optional<Header> header;
  for (TableReader table(text); !table.done();) {
    const int line = table.line();
    std::optional<Row> row = table.TakeRow();
    if (!row) return OpeningListError{Problem::kUnclosedQuote, line};
    if (!std::ranges::all_of(*row, IsValidText)) return OpeningListError{Problem::kEncoding, line};
    // Files that were joined have several headers.
    if (IsHeader(*row)) {
      const Result<Header, OpeningListError> read = ReadHeader(*row, line);
      if (!read.ok()) return read.error();
      header = *read;
    } else if (header && !row->empty()) {
      Result<OpeningLine, OpeningListError> read = ReadLine(*std::move(row), *header, line);
      if (!read.ok()) return read.error();
      lines.push_back(*std::move(read));
    } else if (row->size() >= kColumns.size()) {  // Too wide for a title above the header.
      return OpeningListError{Problem::kNoHeader, line};
    }
  }
  if (!header) return OpeningListError{Problem::kNoHeader};
  return lines;
}

std::vector<OpeningLine> BuiltInOpeningList() {
  const std::span<const std::byte> bytes = BuiltInOpeningBytes();
  return *ReadOpeningList({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
}

}  // namespace matas
