// Outcomes, and why a position cannot be used.

#include <string>
#include <variant>

#include "core/notation/square_name.h"
#include "service/text/describe.h"
#include "service/text/excerpt.h"
#include "service/text/say.h"

namespace matas {
namespace {

Sentence SentenceFor(const Outcome& outcome) {
  switch (outcome.termination) {
    case Termination::kCheckmate:
      return Sentence::kCheckmate;
    case Termination::kStalemate:
      return Sentence::kStalemate;
    case Termination::kInsufficientMaterial:
      return Sentence::kInsufficientMaterial;
    case Termination::kDeadPosition:
      return Sentence::kDeadPosition;
    case Termination::kFivefoldRepetition:
      return Sentence::kFivefoldRepetition;
    case Termination::kSeventyFiveMoves:
      return Sentence::kSeventyFiveMoves;
    case Termination::kThreefoldRepetition:
      return Sentence::kThreefoldRepetition;
    case Termination::kFiftyMoves:
      return Sentence::kFiftyMoves;
    case Termination::kAgreement:
      return Sentence::kAgreement;
    case Termination::kResignation:
      return outcome.winner ? Sentence::kResignation : Sentence::kResignationDrawn;
    case Termination::kFlagFall:
      return outcome.winner ? Sentence::kFlagFall : Sentence::kFlagFallDrawn;
  }
  __builtin_unreachable();
}

Sentence SentenceFor(FenError::Problem problem) {
  using enum FenError::Problem;
  switch (problem) {
    case kEmpty:
      return Sentence::kFenEmpty;
    case kRankCount:
      return Sentence::kFenRankCount;
    case kRankLength:
      return Sentence::kFenRankLength;
    case kPieceLetter:
      return Sentence::kFenPieceLetter;
    case kSideToMove:
      return Sentence::kFenSideToMove;
    case kCastlingRights:
      return Sentence::kFenCastlingRights;
    case kEnPassantSquare:
      return Sentence::kFenEnPassantSquare;
    case kHalfmoveClock:
      return Sentence::kFenHalfmoveClock;
    case kFullmoveNumber:
      return Sentence::kFenFullmoveNumber;
    case kExtraText:
      return Sentence::kFenExtraText;
  }
  __builtin_unreachable();
}

Sentence SentenceFor(PositionError::Problem problem) {
  using enum PositionError::Problem;
  switch (problem) {
    case kNoKing:
      return Sentence::kNoKing;
    case kTooManyKings:
      return Sentence::kTooManyKings;
    case kPawnOnBackRank:
      return Sentence::kPawnOnBackRank;
    case kTooManyPawns:
      return Sentence::kTooManyPawns;
    case kTooManyMen:
      return Sentence::kTooManyMen;
    case kWaitingSideInCheck:
      return Sentence::kWaitingSideInCheck;
    case kTooManyCheckers:
      return Sentence::kTooManyCheckers;
  }
  __builtin_unreachable();
}

}  // namespace

std::string Describe(const Outcome& outcome, Language language) {
  const Color winner = outcome.winner.value_or(Opponent(outcome.spared.value_or(Color::kBlack)));
  return Say(language, SentenceFor(outcome), {{"winner", winner}, {"loser", Opponent(winner)}});
}

std::string Describe(const FenError& error, Language language) {
  return Say(language, SentenceFor(error.problem),
             {{"text", Excerpt(error.text)},
              {"rank", error.rank},
              {"count", error.count},
              {"limit", Setup::kMaxCounter}});
}

std::string Describe(const PositionError& error, Language language) {
  std::string squares;
  for (const Square square : error.squares) {
    if (!squares.empty()) squares += ", ";
    squares += SquareName(square);
  }
  return Say(language, SentenceFor(error.problem),
             {{"side", error.color},
              {"opponent", Opponent(error.color)},
              {"squares", squares},
              {"count", error.squares.Count()}});
}

std::string Describe(const FenFailure& failure, Language language) {
  return std::visit([&](const auto& error) { return Describe(error, language); }, failure);
}

}  // namespace matas
