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
      return "“{text}” is not a tag. A tag looks like [White \"Name\"].";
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
      return "A player may pass (“{text}”) only in a variation or in a game with the tag [Ruleset "
             "\"Analysis\"], and never while in check.";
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
    case kInVariation:
      return "{cause} The rest of this variation is left out.";
    case kBrokenTag:
      return "The tag “{text}” lacks a quote or a bracket. It was read as if it had them.";
    case kSwallowedMoves:
      return "This comment holds a second opening curly bracket. If it was meant to end before "
             "that one, it has swallowed moves or a game.";
    case kLoneLetter:
      return "The letter before “{text}” was read as an annotation. If it names the piece that "
             "moves, remove the space after it.";
    case kOddResult:
      return "“{text}” is not a result that PGN has, so the game's result is “*”.";
    case kMovesAfterResult:
      return "“{text}” follows the result, so it was read as a comment.";
    case kTextBetweenGames:
      return "“{text}” is no part of a game, and was left out.";
    case kTooManyWarnings:
      return "This game has more than {limit} warnings. Those from here on are left out.";
    case kFallbackEncoding:
      return "The byte {byte} here is the file's first that is not UTF-8, so all of the file was "
             "read as {encoding}, and some letters of this game may be wrong. Set the request's "
             "“encoding” field, or save the file as UTF-8.";
    case kFensLeftOut:
      return "With “include_fens” this game would pass the limit of {limit} bytes for a reply, so "
             "its moves have no FEN.";
  }
  return {};
}

}  // namespace matas
