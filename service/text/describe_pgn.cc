#include "service/text/describe_pgn.h"

#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include "absl/strings/str_format.h"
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
    case kBrokenTag:
      return {PgnSentence::kBrokenTag, 0};
    case kSwallowedMoves:
      return {PgnSentence::kSwallowedMoves, 0};
    case kLoneLetter:
      return {PgnSentence::kLoneLetter, 0};
    case kOddResult:
      return {PgnSentence::kOddResult, 0};
    case kMovesAfterResult:
      return {PgnSentence::kMovesAfterResult, 0};
    case kTextBetweenGames:
      return {PgnSentence::kTextBetweenGames, 0};
    case kTooManyWarnings:
      return {PgnSentence::kTooManyWarnings, kMaxPgnWarnings};
  }
  __builtin_unreachable();
}

std::string At(TextLocation location, std::string_view cause, Language language) {
  return Say(language, PgnSentence::kErrorAt,
             {{"line", location.line}, {"column", location.column}, {"cause", cause}});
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
  std::string cause = DescribeCause(error, language);
  if (error.in_variation) cause = Say(language, PgnSentence::kInVariation, {{"cause", cause}});
  return At(error.location, cause, language);
}

std::string Describe(const FallbackEncoding& fallback, Language language) {
  const std::string byte = absl::StrFormat("0x%02X", fallback.byte);
  return At(fallback.location,
            Say(language, PgnSentence::kFallbackEncoding,
                {{"byte", byte}, {"encoding", fallback.encoding}}),
            language);
}

std::string DescribeFensLeftOut(TextLocation game, int reply_limit, Language language) {
  return At(game, Say(language, PgnSentence::kFensLeftOut, {{"limit", reply_limit}}), language);
}

}  // namespace matas
