#include "service/api/common/game_from_proto.h"

#include <utility>

#include "absl/status/status_macros.h"
#include "absl/strings/str_cat.h"
#include "core/notation/fen.h"
#include "core/notation/read_move.h"
#include "core/notation/square_name.h"
#include "core/rules/judge_move.h"
#include "service/api/common/chess_errors.h"
#include "service/api/common/clock_messages.h"
#include "service/api/common/limits.h"
#include "service/runtime/errors.h"
#include "service/text/excerpt.h"

namespace matas {
namespace {

static_assert(kMaxGameMoves == Game::kMaxPlies);

std::optional<Ruleset> RulesetOf(v1::Ruleset ruleset) {
  switch (ruleset) {
    case v1::RULESET_UNSPECIFIED:
    case v1::RULESET_ONLINE:
      return Ruleset::kOnline;
    case v1::RULESET_OVER_THE_BOARD:
      return Ruleset::kOverTheBoard;
    case v1::RULESET_ANALYSIS:
      return Ruleset::kAnalysis;
    default:
      return std::nullopt;
  }
}

std::optional<PieceLetters> LettersOf(v1::PieceLetters letters) {
  switch (letters) {
    case v1::PIECE_LETTERS_UNSPECIFIED:
    case v1::PIECE_LETTERS_ENGLISH:
      return PieceLetters::kEnglish;
    case v1::PIECE_LETTERS_LITHUANIAN:
      return PieceLetters::kLithuanian;
    case v1::PIECE_LETTERS_GERMAN:
      return PieceLetters::kGerman;
    case v1::PIECE_LETTERS_FIGURINE:
      return PieceLetters::kFigurine;
    default:
      return std::nullopt;
  }
}

absl::StatusOr<Position> ReadStart(std::string_view field, const v1::Game& game,
                                   Language language) {
  static const Position kStandardStart = Position::Start();
  if (!v1::Variant_IsValid(game.variant())) {
    return UnknownEnumValue(absl::StrCat(field, ".variant"), game.variant());
  }
  const bool chess960 = game.variant() == v1::VARIANT_CHESS960;
  if (game.start_fen().empty()) {
    return chess960 ? Position::Chess960Start(Position::kStandardArray) : kStandardStart;
  }
  const Result<Position, FenFailure> start =
      game.variant() == v1::VARIANT_UNSPECIFIED
          ? ReadFenOfUnknownVariant(game.start_fen())
          : ReadFen(game.start_fen(), chess960 ? Variant::kChess960 : Variant::kStandard);
  if (!start.ok()) return BadPosition(absl::StrCat(field, ".start_fen"), start.error(), language);
  return *start;
}

}  // namespace

absl::StatusOr<TextOptions> ReadTextOptions(const v1::TextOptions& text) {
  const std::optional<PieceLetters> letters = LettersOf(text.piece_letters());
  if (!letters) return UnknownEnumValue("text.piece_letters", text.piece_letters());
  return TextOptions{.language = LanguageOf(text.language()),
                     .letters = *letters,
                     .describe_moves = text.describe_moves()};
}

absl::StatusOr<Game> ReadGame(std::string_view field, const v1::Game& game, Language language) {
  const std::optional<Ruleset> ruleset = RulesetOf(game.ruleset());
  if (!ruleset) return UnknownEnumValue(absl::StrCat(field, ".ruleset"), game.ruleset());
  if (game.moves_size() > kMaxGameMoves) {
    return LimitExceeded(absl::StrCat(field, ".moves"), kMaxGameMoves, "entries");
  }
  ABSL_ASSIGN_OR_RETURN(const Position start, ReadStart(field, game, language));
  Game replayed(start, *ruleset, game.moves_size() + 1);
  if (game.has_time_control()) {
    ABSL_ASSIGN_OR_RETURN(TimeControl control, ReadTimeControl(absl::StrCat(field, ".time_control"),
                                                               game.time_control()));
    replayed.set_time_control(std::move(control));
  }
  for (int ply = 0; ply < game.moves_size(); ++ply) {
    const Result<Move, Rejection> move = JudgeRecordedMove(replayed, game.moves(ply));
    if (!move.ok()) {
      return IllegalHistory(absl::StrCat(field, ".moves"), ply, game.moves(ply), move.error());
    }
    if (ply < game.move_millis_size()) {
      replayed.Play(*move, Millis(game.move_millis(ply)));
    } else {
      replayed.Play(*move);
    }
  }
  return replayed;
}

absl::StatusOr<GameRequest> ReadGameRequest(const v1::Game* game, const v1::TextOptions& text) {
  if (game == nullptr) return InvalidField("game", "required; an empty one is the standard start");
  ABSL_ASSIGN_OR_RETURN(const TextOptions options, ReadTextOptions(text));
  ABSL_ASSIGN_OR_RETURN(Game replayed, ReadGame("game", *game, options.language));
  return GameRequest{.game = std::move(replayed), .text = options};
}

absl::StatusOr<std::optional<Color>> ReadColor(std::string_view field, v1::Color color) {
  switch (color) {
    case v1::COLOR_UNSPECIFIED:
      return std::nullopt;
    case v1::COLOR_WHITE:
      return Color::kWhite;
    case v1::COLOR_BLACK:
      return Color::kBlack;
    default:
      return UnknownEnumValue(field, color);
  }
}

absl::StatusOr<Square> ReadSquareField(std::string_view field, std::string_view text) {
  if (const std::optional<Square> square = ReadSquare(text)) return *square;
  return InvalidField(field, absl::StrCat("\"", Excerpt(text), "\" is not a square from a1 to h8"));
}

absl::StatusOr<std::vector<Square>> ReadTouchedSquares(
    const google::protobuf::RepeatedPtrField<std::string>& squares) {
  if (squares.size() > kMaxTouchedSquares) {
    return LimitExceeded("touched_squares", kMaxTouchedSquares, "entries");
  }
  std::vector<Square> touched;
  for (const std::string& text : squares) {
    const std::string field = absl::StrCat("touched_squares[", touched.size(), "]");
    ABSL_ASSIGN_OR_RETURN(const Square square, ReadSquareField(field, text));
    touched.push_back(square);
  }
  return touched;
}

absl::StatusOr<Move> ReadLegalMove(std::string_view field, std::string_view text, const Game& game,
                                   Language language) {
  if (const std::optional<Move> move = ReadMove(game.position(), text)) return *move;
  return IllegalMove(field, text,
                     ExplainRejection(game.position(), text, PieceLetters::kEnglish,
                                      game.moves().empty() ? Move::None() : game.moves().back()),
                     language);
}

absl::Status UnknownEnumValue(std::string_view field, int value) {
  return InvalidField(field, absl::StrCat(value, " is not a value that this server knows"));
}

}  // namespace matas
