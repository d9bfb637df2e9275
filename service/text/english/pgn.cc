#include <string_view>

#include "service/text/catalogue.h"
#include "service/text/pgn_sentence.h"

namespace matas {

std::string_view InEnglish(PgnSentence sentence) {
  using enum PgnSentence;
  switch (sentence) {
    case kErrorAt:
      return "Line {line}, column {column}: {cause}";
    case kIllegalMove:
      return "“{text}” cannot be played. {why}";
    case kEncoding:
      return "This is not text in the encoding that was used. Name the file's encoding, or save it "
             "as UTF-8.";
    case kTag:
      return "“{text}” is not a tag. A tag stands on one line and looks like [White \"Name\"].";
    case kConflictingTags:
      return "“{text}” contradicts an earlier tag of this game.";
    case kVariant:
      return "“{text}” is a kind of chess that cannot be read here. Only standard chess and "
             "Chess960 can.";
    case kUnclosedComment:
      return "The comment that starts here is never closed with a curly bracket.";
    case kUnclosedVariation:
      return "The game ends here, but a variation still lacks its “)”.";
    case kUnopenedVariation:
      return "This “)” has no “(” before it.";
    case kVariationWithoutMove:
      return "A variation must follow the move that it replaces.";
    case kAnnotation:
      return "An annotation cannot be read at “{text}”. Write one after a move, like “!?”, “+-” or "
             "a number from $0 to ${limit}.";
    case kMoveNumber:
      return "Move number {text} does not fit here. A move, or the result of the game before, may "
             "be missing.";
    case kCutOff:
      return "The game stops after a move number, with no move or result. Its end may be cut off.";
    case kNullMove:
      return "A player may pass (“{text}”) only in a variation, and never while in check.";
    case kResult:
      return "The game ends with “{text}”, but its Result tag says otherwise.";
    case kTooLong:
      return "The text of this game is longer than the limit of {limit} bytes.";
    case kTooManyMoves:
      return "This game is longer than the limit of {limit} half-moves.";
    case kTooManyNodes:
      return "With its variations, this game has more than the limit of {limit} half-moves.";
    case kTooDeep:
      return "Variations lie inside each other deeper than the limit of {limit} levels.";
  }
  return {};
}

}  // namespace matas
