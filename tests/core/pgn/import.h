#ifndef TESTS_CORE_PGN_IMPORT_H_
#define TESTS_CORE_PGN_IMPORT_H_

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/notation/write_move.h"
#include "core/pgn/reader.h"
#include "core/rules/game.h"
#include "gtest/gtest.h"

namespace matas {

inline std::vector<ImportedGame> ImportAll(std::string_view text,
                                           const PgnReadOptions& options = {}) {
  Utf8Source source(text);
  PgnReader reader(source, options);
  std::vector<ImportedGame> games;
  while (std::optional<ImportedGame> game = reader.Next()) games.push_back(*std::move(game));
  return games;
}

// The one game of `text`, which has no error.
inline PgnGame Import(std::string_view text) {
  const std::vector<ImportedGame> games = ImportAll(text);
  EXPECT_EQ(games.size(), 1) << text;
  EXPECT_FALSE(games.at(0).error) << text;
  return games.at(0).game;
}

// Every game's main line and result, with "!" for an error and "?" for each warning:
// "e4 e5 1-0 | d4 ! ? *".
inline std::string Summary(std::string_view text, const PgnReadOptions& options = {}) {
  std::string summary;
  for (const ImportedGame& imported : ImportAll(text, options)) {
    if (!summary.empty()) summary += " | ";
    Position position = imported.game.start;
    for (const Move move : imported.main_line) {
      summary += WriteSan(position, move).str() + ' ';
      position = PlayOrPass(position, move);
    }
    if (imported.error) summary += "! ";
    for (size_t count = imported.warnings.size(); count > 0; --count) summary += "? ";
    summary += ResultText(imported.game.result);
  }
  return summary;
}

inline std::string Repeated(std::string_view text, int times) {
  std::string repeated;
  for (int time = 0; time < times; ++time) repeated += text;
  return repeated;
}

}  // namespace matas

#endif  // TESTS_CORE_PGN_IMPORT_H_
