#ifndef CORE_PGN_WRITER_H_
#define CORE_PGN_WRITER_H_

#include <cstdint>
#include <string>

#include "core/base/result.h"
#include "core/pgn/pgn_game.h"

namespace matas {

// What PGN cannot hold.
struct PgnWriteError {
  enum class Problem : uint8_t {
    // Of the tag at `index`.
    kTagName,
    kTagValue,     // It has a line break or a zero byte.
    kSecondEvent,  // It would start another game.
    // Of the node at `index`, or for kComment of the game, at PgnNode::kStart.
    kComment,  // It has a zero byte.
    kCommentBefore,
    kClockInComment,  // It would be read as the node's clock.
    // Limits.
    kTooLong,
    kTooDeep,
  };

  Problem problem;
  int index = 0;
};

// Writes PGN with English letters, which PgnReader reads back as the same game. The seven tags that
// every game must have come first, and are added where they are missing. Result, FEN, SetUp and
// Variant follow the game's fields, whatever its tags say, and Ruleset marks a main line that has a
// null move. However large the game, it holds no more than a few times kMaxPgnGameBytes of text.
Result<std::string, PgnWriteError> WritePgn(const PgnGame& game);

}  // namespace matas

#endif  // CORE_PGN_WRITER_H_
