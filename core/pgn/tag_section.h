#ifndef CORE_PGN_TAG_SECTION_H_
#define CORE_PGN_TAG_SECTION_H_

#include <string>

#include "core/pgn/fault_log.h"
#include "core/pgn/lexer.h"
#include "core/pgn/reader.h"

namespace matas {

struct TagSection {
  bool has_start = false;  // One that we can play.
  std::string stated_result{};
};

// Reads a game's tags, and the comments before and among them, into `imported`. It also sets the
// start, the ruleset and the result that they give.
TagSection ReadTagSection(PgnLexer& lexer, FaultLog& faults, ImportedGame& imported);

}  // namespace matas

#endif  // CORE_PGN_TAG_SECTION_H_
