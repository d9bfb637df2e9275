#ifndef CORE_PGN_PGN_ERROR_H_
#define CORE_PGN_PGN_ERROR_H_

#include <cstdint>
#include <string>
#include <variant>

#include "core/notation/fen.h"
#include "core/rules/rejection.h"

namespace matas {

// Both count from 1, and a column is a character.
struct TextLocation {
  int line = 1;
  int column = 1;
};

// A fault in one game's text, or something in it that is in doubt.
struct PgnError {
  enum class Problem : uint8_t {
    kEncoding,  // Bytes that are not text.
    kTag,
    kConflictingTags,  // Two FEN, Variant or Result tags that differ.
    kVariant,
    kUnclosedComment,
    kUnclosedVariation,
    kUnopenedVariation,
    kVariationWithoutMove,
    kAnnotation,
    kMoveNumber,  // It shows that a move is missing, or that another game has begun.
    kCutOff,      // After a move number.
    kNullMove,    // In check, or in the main line of a game that is no analysis.
    kResult,      // The marker and the tag differ.
    kTooLong,
    kTooManyMoves,
    kTooManyNodes,
    kTooDeep,
    // Warnings only.
    kBrokenTag,
    kSwallowedMoves,  // By a comment that may lack its "}".
    kLoneLetter,      // The "N" of "N f6" was read as a novelty.
    kOddResult,
    kMovesAfterResult,
    kTextBetweenGames,
    kTooManyWarnings,
  };
  using Cause = std::variant<Problem, FenFailure, Rejection>;

  Cause cause;
  TextLocation location;
  std::string text;  // What stands there, as it was written. It may be long, or invalid UTF-8.
  bool in_variation = false;  // It cost only the rest of a variation.
};

}  // namespace matas

#endif  // CORE_PGN_PGN_ERROR_H_
