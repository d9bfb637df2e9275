#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/notation/characters.h"
#include "core/notation/fen.h"
#include "core/notation/piece_letters.h"
#include "core/notation/square_name.h"

namespace matas {
namespace {

using Problem = FenError::Problem;

// URLs put underscores between fields.
bool IsSeparator(char32_t c) { return c == ' ' || c == '_' || c == '"'; }

// Removes and returns the next field; it is empty at the end.
std::string_view TakeField(std::string_view& text) {
  std::string_view field;
  while (!text.empty()) {
    const std::string_view before = text;
    if (!IsSeparator(TakePlainCharacter(text))) {
      field = {field.empty() ? before.begin() : field.begin(), text.begin()};
    } else if (!field.empty()) {
      break;
    }
  }
  return field;
}

// The field's one character, or 0 if it has more.
char32_t OnlyCharacter(std::string_view field) {
  const char32_t character = TakePlainCharacter(field);
  return field.empty() ? character : 0;
}

std::optional<FenError> ReadRank(std::string_view text, int rank, Setup& setup) {
  int file = 0;
  for (std::string_view rest = text; !rest.empty();) {
    const auto start = rest.begin();
    const char32_t letter = TakePlainCharacter(rest);
    if (letter >= '1' && letter <= '9') {
      file += static_cast<int>(letter - '0');
      continue;
    }
    const std::optional<Role> role = RoleOfLetter(letter, PieceLetters::kEnglish);
    if (!role) return FenError{Problem::kPieceLetter, std::string(start, rest.begin()), rank + 1};
    const Color color = IsLower(letter) || letter >= U'♚' ? Color::kBlack : Color::kWhite;
    if (file < 8) setup.pieces[Square(file, rank).index()] = Piece{color, *role};
    ++file;
  }
  if (file != 8) return FenError{Problem::kRankLength, std::string(text), rank + 1, file};
  return std::nullopt;
}

std::optional<FenError> ReadPlacement(std::string_view field, Setup& setup) {
  if (field.empty()) return FenError{Problem::kEmpty};
  if (field.ends_with('/')) field.remove_suffix(1);
  const int ranks = static_cast<int>(std::ranges::count(field, '/')) + 1;
  if (ranks != 8) return FenError{Problem::kRankCount, std::string(field), 0, ranks};
  for (int rank = 7; rank >= 0; --rank) {
    const size_t end = std::min(field.find('/'), field.size());
    if (auto error = ReadRank(field.substr(0, end), rank, setup)) return error;
    field.remove_prefix(std::min(end + 1, field.size()));
  }
  return std::nullopt;
}

bool ReadTurn(std::string_view field, Setup& setup) {
  const char32_t letter = ToLower(OnlyCharacter(field));
  setup.turn = letter == 'b' ? Color::kBlack : Color::kWhite;
  return letter == 'w' || letter == 'b';
}

// The rook that K or Q means: the outermost on that side of the king.
Bitboard OutermostRook(const Setup& setup, Color color, bool kingside) {
  for (int step = 0; step < 8; ++step) {
    const Square square(kingside ? 7 - step : step, BackRank(color));
    if (setup.pieces[square.index()] == Piece{color, Role::kRook}) return Bitboard(square);
    if (setup.pieces[square.index()] == Piece{color, Role::kKing}) break;
  }
  return {};
}

bool ReadCastlingRights(std::string_view field, Setup& setup) {
  while (!field.empty()) {
    const char32_t written = TakePlainCharacter(field);
    const char32_t letter = ToLower(written);
    const Color color = IsUpper(written) ? Color::kWhite : Color::kBlack;
    if (letter == 'k' || letter == 'q') {
      setup.castling_rooks |= OutermostRook(setup, color, letter == 'k');
    } else if (letter >= 'a' && letter <= 'h') {
      setup.castling_rooks |= Bitboard(Square(static_cast<int>(letter - 'a'), BackRank(color)));
    } else if (letter != '-') {
      return false;
    }
  }
  return true;
}

bool ReadEnPassant(std::string_view field, Setup& setup) {
  setup.en_passant = ReadSquare(field);
  return setup.en_passant || OnlyCharacter(field) == '-';
}

bool ReadCounter(std::string_view field, int& counter) {
  if (field.empty()) return false;
  int64_t value = 0;
  while (!field.empty()) {
    const char32_t digit = TakePlainCharacter(field);
    value = value * 10 + (digit - '0');
    if (!IsDigit(digit) || value > Setup::kMaxCounter) return false;
  }
  counter = static_cast<int>(value);
  return true;
}

bool ReadHalfmoveClock(std::string_view field, Setup& setup) {
  return ReadCounter(field, setup.halfmove_clock);
}

bool ReadFullmoveNumber(std::string_view field, Setup& setup) {
  if (!ReadCounter(field, setup.fullmove_number)) return false;
  setup.fullmove_number = std::max(setup.fullmove_number, 1);
  return true;
}

std::string_view SkipSemicolons(std::string_view text) {
  for (std::string_view rest = text; !rest.empty(); text = rest) {
    const char32_t character = TakePlainCharacter(rest);
    if (character != ';' && !IsSeparator(character)) break;
  }
  return text;
}

// Whether `text` starts as an EPD operation does, such as `bm e4`.
bool StartsWithOpcode(std::string_view text) {
  const std::string_view opcode = TakeField(text);
  return !opcode.empty() && IsLower(ToLower(opcode.front()));
}

// Whether `text` starts with one of the standard's common operations, and its operand. That shows
// an EPD line even where its only semicolon is missing.
bool StartsWithKnownOperation(std::string_view text) {
  static constexpr std::string_view kOpcodes[] = {"acd",  "acn", "acs", "am",  "bm",
                                                  "c0",   "ce",  "dm",  "eco", "fmvn",
                                                  "hmvc", "id",  "pm",  "pv",  "sm"};
  return std::ranges::count(kOpcodes, TakeField(text)) > 0 && !TakeField(text).empty();
}

// Of the operations, only the two counters are part of the position.
std::optional<FenError> ReadOperations(std::string_view text, Setup& setup) {
  while (!text.empty()) {
    size_t end = 0;
    for (bool quoted = false; end < text.size() && (quoted || text[end] != ';'); ++end) {
      quoted ^= text[end] == '"';
    }
    std::string_view operation = text.substr(0, end);
    text.remove_prefix(std::min(end + 1, text.size()));
    const std::string_view opcode = TakeField(operation);
    const std::string_view operand = TakeField(operation);
    if (opcode == "hmvc" && !ReadHalfmoveClock(operand, setup)) {
      return FenError{Problem::kHalfmoveClock, std::string(operand)};
    }
    if (opcode == "fmvn" && !ReadFullmoveNumber(operand, setup)) {
      return FenError{Problem::kFullmoveNumber, std::string(operand)};
    }
  }
  return std::nullopt;
}

// A position as it was written, before it is checked.
struct Record {
  Setup setup;
  std::string_view castling_field{};
};

Result<Record, FenError> ReadRecord(std::string_view text) {
  struct Field {
    bool (*read)(std::string_view, Setup&);
    Problem problem;
  };
  static constexpr Field kOptionalFields[] = {
      {ReadTurn, Problem::kSideToMove},
      {ReadCastlingRights, Problem::kCastlingRights},
      {ReadEnPassant, Problem::kEnPassantSquare},
      {ReadHalfmoveClock, Problem::kHalfmoveClock},
      {ReadFullmoveNumber, Problem::kFullmoveNumber},
  };
  Record record;
  std::string_view fields = text.substr(0, text.find(';'));
  const bool has_semicolon = fields.size() < text.size();
  const auto are_operations = has_semicolon ? StartsWithOpcode : StartsWithKnownOperation;
  if (auto error = ReadPlacement(TakeField(fields), record.setup)) return *error;
  bool cut_short = false;
  for (const auto& [read, problem] : kOptionalFields) {
    if (problem == Problem::kHalfmoveClock && are_operations(fields)) break;
    const std::string_view field = TakeField(fields);
    if (!field.empty() && !read(field, record.setup)) return FenError{problem, std::string(field)};
    if (problem == Problem::kCastlingRights) record.castling_field = field;
    if (problem == Problem::kEnPassantSquare) cut_short = field.empty();
  }
  // Fields that follow a stray semicolon must not be skipped as operations.
  std::string_view rest = SkipSemicolons({fields.begin(), text.end()});
  if (cut_short ? StartsWithKnownOperation(rest) : are_operations(rest)) {
    if (auto error = ReadOperations(rest, record.setup)) return *error;
  } else if (const std::string_view extra = TakeField(rest); !extra.empty()) {
    return FenError{Problem::kExtraText, std::string(extra)};
  }
  return record;
}

Result<Position, FenFailure> Validate(Setup setup, Variant variant) {
  setup.variant = variant;
  const Result<Position, PositionError> position = Position::FromSetup(setup);
  if (!position.ok()) return FenFailure(position.error());
  return *position;
}

// Rights that only Chess960 has prove it if they are named by file, or if the game has yet to
// begin. Otherwise they are likelier a position editor's stale "KQkq".
bool ProvesChess960(std::string_view castling_field, const Position& as_chess960) {
  return castling_field.find_first_of("ABCDEFGHabcdefgh") != std::string_view::npos ||
         (as_chess960.castling_rooks().Count() == 4 &&
          as_chess960.occupied() == Position::Start().occupied());
}

}  // namespace

Result<Position, FenFailure> ReadFen(std::string_view text, Variant variant) {
  const Result<Record, FenError> record = ReadRecord(text);
  if (!record.ok()) return FenFailure(record.error());
  return Validate(record->setup, variant);
}

Result<Position, FenFailure> ReadFenOfUnknownVariant(std::string_view text) {
  const Result<Record, FenError> record = ReadRecord(text);
  if (!record.ok()) return FenFailure(record.error());
  Result<Position, FenFailure> standard = Validate(record->setup, Variant::kStandard);
  if (!standard.ok() || standard->castling_rooks() == record->setup.castling_rooks) return standard;
  const Position as_chess960 = *Validate(record->setup, Variant::kChess960);
  const bool differs = as_chess960.castling_rooks() != standard->castling_rooks();
  return differs && ProvesChess960(record->castling_field, as_chess960) ? as_chess960 : *standard;
}

}  // namespace matas
