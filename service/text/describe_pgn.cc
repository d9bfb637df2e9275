#include "service/text/describe_pgn.h"

#include <string>
#include <utility>
#include <variant>

#include "core/pgn/pgn_game.h"
#include "core/rules/game.h"
#include "service/text/describe.h"
#include "service/text/excerpt.h"
#include "service/text/pgn_sentence.h"
#include "service/text/say.h"

namespace matas {
namespace {

// The sentence, and the limit that it names.
std::pair<PgnSentence, int> SentenceFor(PgnError::Problem problem) {
  using enum PgnError::Problem;
  switch (problem) {
    case kEncoding:
      return {PgnSentence::kEncoding, 0};
    case kTag:
      return {PgnSentence::kTag, 0};
    case kConflictingTags:
      return {PgnSentence::kConflictingTags, 0};
    case kVariant:
      return {PgnSentence::kVariant, 0};
    case kUnclosedComment:
      return {PgnSentence::kUnclosedComment, 0};
    case kUnclosedVariation:
      return {PgnSentence::kUnclosedVariation, 0};
    case kUnopenedVariation:
      return {PgnSentence::kUnopenedVariation, 0};
    case kVariationWithoutMove:
      return {PgnSentence::kVariationWithoutMove, 0};
    case kAnnotation:
      return {PgnSentence::kAnnotation, kMaxNag};
    case kMoveNumber:
      return {PgnSentence::kMoveNumber, 0};
    case kCutOff:
      return {PgnSentence::kCutOff, 0};
    case kNullMove:
      return {PgnSentence::kNullMove, 0};
    case kResult:
      return {PgnSentence::kResult, 0};
    case kTooLong:
      return {PgnSentence::kTooLong, kMaxPgnGameBytes};
    case kTooManyMoves:
      return {PgnSentence::kTooManyMoves, Game::kMaxPlies};
    case kTooManyNodes:
      return {PgnSentence::kTooManyNodes, kMaxPgnNodes};
    case kTooDeep:
      return {PgnSentence::kTooDeep, kMaxPgnDepth};
  }
  __builtin_unreachable();
}

}  // namespace

std::string DescribeCause(const PgnError& error, Language language) {
  if (const auto* failure = std::get_if<FenFailure>(&error.cause))
    return Describe(*failure, language);
  if (const auto* rejection = std::get_if<Rejection>(&error.cause)) {
    std::string why = Describe(*rejection, language);
    if (!rejection->text.empty()) return why;  // It quotes the move itself.
    return Say(language, PgnSentence::kIllegalMove, {{"text", Excerpt(error.text)}, {"why", why}});
  }
  const auto [sentence, limit] = SentenceFor(std::get<PgnError::Problem>(error.cause));
  return Say(language, sentence, {{"text", Excerpt(error.text)}, {"limit", limit}});
}

std::string Describe(const PgnError& error, Language language) {
  return Say(language, PgnSentence::kErrorAt,
             {{"line", error.location.line},
              {"column", error.location.column},
              {"cause", DescribeCause(error, language)}});
}

}  // namespace matas
