#include "service/api/common/chess_errors.h"

#include <string>
#include <variant>

#include "absl/strings/str_cat.h"
#include "core/notation/square_name.h"
#include "service/api/common/rejection_to_proto.h"
#include "service/runtime/errors.h"
#include "service/text/describe.h"
#include "service/text/excerpt.h"

namespace matas {
namespace {

std::string_view ProblemName(const FenError& error) {
  switch (error.problem) {
    using enum FenError::Problem;
    case kEmpty:
      return "EMPTY";
    case kRankCount:
      return "RANK_COUNT";
    case kRankLength:
      return "RANK_LENGTH";
    case kPieceLetter:
      return "PIECE_LETTER";
    case kSideToMove:
      return "SIDE_TO_MOVE";
    case kCastlingRights:
      return "CASTLING_RIGHTS";
    case kEnPassantSquare:
      return "EN_PASSANT_SQUARE";
    case kHalfmoveClock:
      return "HALFMOVE_CLOCK";
    case kFullmoveNumber:
      return "FULLMOVE_NUMBER";
    case kExtraText:
      return "EXTRA_TEXT";
  }
  return "";
}

std::string_view ProblemName(const PositionError& error) {
  switch (error.problem) {
    using enum PositionError::Problem;
    case kNoKing:
      return "NO_KING";
    case kTooManyKings:
      return "TOO_MANY_KINGS";
    case kPawnOnBackRank:
      return "PAWN_ON_BACK_RANK";
    case kTooManyPawns:
      return "TOO_MANY_PAWNS";
    case kTooManyMen:
      return "TOO_MANY_MEN";
    case kWaitingSideInCheck:
      return "WAITING_SIDE_IN_CHECK";
    case kTooManyCheckers:
      return "TOO_MANY_CHECKERS";
  }
  return "";
}

std::string CannotPlay(std::string_view text, const Rejection& rejection) {
  return absl::StrCat("cannot play \"", Excerpt(text), "\". ",
                      Describe(rejection, Language::kEnglish));
}

}  // namespace

absl::Status BadPosition(std::string_view field, const FenFailure& failure, Language language) {
  const std::string_view problem =
      std::visit([](const auto& e) { return ProblemName(e); }, failure);
  const std::string cause = Describe(failure, Language::kEnglish);
  absl::Status error;
  if (const auto* position = std::get_if<PositionError>(&failure)) {
    std::string squares;
    for (const Square square : position->squares) {
      absl::StrAppend(&squares, squares.empty() ? "" : " ", SquareName(square));
    }
    error =
        FieldError("ILLEGAL_POSITION", field, cause, {{"problem", problem}, {"squares", squares}});
  } else {
    error = FieldError("INVALID_FEN", field, cause, {{"problem", problem}});
  }
  AddLocalizedMessage(LanguageTag(language), Describe(failure, language), error);
  return error;
}

absl::Status IllegalHistory(std::string_view field, int index, std::string_view text,
                            const Rejection& rejection) {
  return FieldError("ILLEGAL_HISTORY", absl::StrCat(field, "[", index, "]"),
                    CannotPlay(text, rejection), {{"move_index", absl::StrCat(index)}});
}

absl::Status IllegalMove(std::string_view field, std::string_view text, const Rejection& rejection,
                         Language language) {
  const std::string message = absl::StrCat(field, ": ", CannotPlay(text, rejection));
  const bool over = rejection.reason == RejectionReason::kGameOver ||
                    rejection.reason == RejectionReason::kOutOfTime;
  absl::Status error = over
                           ? MakeError(absl::StatusCode::kFailedPrecondition, "GAME_OVER", message)
                           : MakeError(absl::StatusCode::kInvalidArgument, "ILLEGAL_MOVE", message);
  v1::MoveRejection detail;
  WriteRejection(rejection, language, detail);
  AddDetail(detail, error);
  AddLocalizedMessage(LanguageTag(language), detail.message(), error);
  return error;
}

absl::Status GameOver(const Outcome& outcome, Language language) {
  absl::Status error =
      MakeError(absl::StatusCode::kFailedPrecondition, "GAME_OVER",
                absl::StrCat("game: it has ended. ", Describe(outcome, Language::kEnglish)));
  AddLocalizedMessage(LanguageTag(language), Describe(outcome, language), error);
  return error;
}

}  // namespace matas
