#include "service/text/describe_pgn.h"

#include <string>
#include <utility>
#include <variant>

#include "core/pgn/pgn_game.h"
#include "core/rules/game.h"
#include "service/text/describe.h"
#include "service/text/excerpt.h"
#include "service/text/say.h"

namespace matas {
namespace {

// The sentence, and the limit that it names.
std::pair<Sentence, int> SentenceFor(PgnError::Problem problem) {
  using enum PgnError::Problem;
  switch (problem) {
    case kEncoding:
      return {Sentence::kPgnEncoding, 0};
    case kTag:
      return {Sentence::kPgnTag, 0};
    case kConflictingTags:
      return {Sentence::kPgnConflictingTags, 0};
    case kVariant:
      return {Sentence::kPgnVariant, 0};
    case kUnclosedComment:
      return {Sentence::kPgnUnclosedComment, 0};
    case kUnclosedVariation:
      return {Sentence::kPgnUnclosedVariation, 0};
    case kUnopenedVariation:
      return {Sentence::kPgnUnopenedVariation, 0};
    case kVariationWithoutMove:
      return {Sentence::kPgnVariationWithoutMove, 0};
    case kAnnotation:
      return {Sentence::kPgnAnnotation, kMaxNag};
    case kMoveNumber:
      return {Sentence::kPgnMoveNumber, 0};
    case kCutOff:
      return {Sentence::kPgnCutOff, 0};
    case kNullMove:
      return {Sentence::kPgnNullMove, 0};
    case kResult:
      return {Sentence::kPgnResult, 0};
    case kTooLong:
      return {Sentence::kPgnTooLong, kMaxPgnGameBytes};
    case kTooManyMoves:
      return {Sentence::kPgnTooManyMoves, Game::kMaxPlies};
    case kTooManyNodes:
      return {Sentence::kPgnTooManyNodes, kMaxPgnNodes};
    case kTooDeep:
      return {Sentence::kPgnTooDeep, kMaxPgnDepth};
  }
  __builtin_unreachable();
}

std::string DescribeCause(const PgnError& error, Language language) {
  if (const auto* failure = std::get_if<FenFailure>(&error.cause))
    return Describe(*failure, language);
  if (const auto* rejection = std::get_if<Rejection>(&error.cause)) {
    std::string why = Describe(*rejection, language);
    if (!rejection->text.empty()) return why;  // It quotes the move itself.
    return Say(language, Sentence::kPgnIllegalMove, {{"text", Excerpt(error.text)}, {"why", why}});
  }
  const auto [sentence, limit] = SentenceFor(std::get<PgnError::Problem>(error.cause));
  return Say(language, sentence, {{"text", Excerpt(error.text)}, {"limit", limit}});
}

}  // namespace

std::string Describe(const PgnError& error, Language language) {
  return Say(language, Sentence::kPgnErrorAt,
             {{"line", error.location.line},
              {"column", error.location.column},
              {"cause", DescribeCause(error, language)}});
}

}  // namespace matas
