#ifndef SERVICE_TEXT_PGN_SENTENCE_H_
#define SERVICE_TEXT_PGN_SENTENCE_H_

#include <cstdint>

namespace matas {

// What Matas says about a PGN file. Each language's folder has the words.
enum class PgnSentence : uint16_t {
  kErrorAt,
  kIllegalMove,
  kEncoding,
  kTag,
  kConflictingTags,
  kVariant,
  kUnclosedComment,
  kUnclosedVariation,
  kUnopenedVariation,
  kVariationWithoutMove,
  kAnnotation,
  kMoveNumber,
  kCutOff,
  kNullMove,
  kResult,
  kTooLong,
  kTooManyMoves,
  kTooManyNodes,
  kTooDeep,
  kInVariation,
  kBrokenTag,
  kSwallowedMoves,
  kLoneLetter,
  kOddResult,
  kMovesAfterResult,
  kTextBetweenGames,
  kTooManyWarnings,
  kFallbackEncoding,
  kFensLeftOut,
};

}  // namespace matas

#endif  // SERVICE_TEXT_PGN_SENTENCE_H_
