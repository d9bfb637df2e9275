#include "core/notation/move_pattern.h"

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

#include "core/notation/characters.h"

namespace matas {
namespace {

using Text = std::u32string_view;

// Far more than any move with all its marks.
using Buffer = std::array<char32_t, 32>;

bool IsFile(char32_t c) { return ToLower(c) >= 'a' && ToLower(c) <= 'h'; }
bool IsRank(char32_t c) { return c >= '1' && c <= '8'; }
int FileOf(char32_t c) { return static_cast<int>(ToLower(c) - 'a'); }
int RankOf(char32_t c) { return static_cast<int>(c - '1'); }
bool IsSquare(Text text) { return text.size() == 2 && IsFile(text[0]) && IsRank(text[1]); }
bool IsCaptureSign(char32_t c) { return c == 'x' || c == 'X' || c == ':'; }

// The text in plain characters and without spaces; nothing, if it is too long to be a move.
Text Tidy(std::string_view text, Buffer& buffer) {
  constexpr char32_t kCombiningCaron = 0x030c;
  size_t size = 0;
  while (!text.empty()) {
    const char32_t character = TakePlainCharacter(text);
    if (character == ' ') continue;
    if (character == kCombiningCaron && size > 0 && ToLower(buffer[size - 1]) == 'z') continue;
    if (size == buffer.size()) return {};
    buffer[size++] = character;
  }
  return {buffer.data(), size};
}

bool DropSuffix(Text& text, Text lower_case) {
  if (text.size() < lower_case.size()) return false;
  const size_t start = text.size() - lower_case.size();
  for (size_t i = 0; i < lower_case.size(); ++i) {
    if (ToLower(text[start + i]) != lower_case[i]) return false;
  }
  text.remove_suffix(lower_case.size());
  return true;
}

// Marks describe a move but never choose it, so wrong ones do no harm.
void DropMarks(Text& text) {
  constexpr Text kSigns = U"+#!?.,;:xX‼⁇⁈⁉";
  while (!text.empty() && !IsDigit(text.back())) {
    if (kSigns.find(text.back()) != Text::npos) {
      text.remove_suffix(1);
    } else if (!DropSuffix(text, U"e.p") && !DropSuffix(text, U"ep") &&
               !DropSuffix(text, U"(e.p.)") && !DropSuffix(text, U"(ep)") &&
               !DropSuffix(text, U"(=)") && !DropSuffix(text, U"mate")) {
      return;
    }
  }
}

void DropMoveNumber(Text& text) {
  size_t digits = 0;
  while (digits < text.size() && IsDigit(text[digits])) ++digits;
  size_t end = digits;
  while (end < text.size() && text[end] == '.') ++end;
  if (end > digits) text.remove_prefix(end);
}

std::optional<Wing> ReadCastling(Text text) {
  int circles = 0;
  for (const char32_t character : text) {
    if (character == '0' || ToLower(character) == 'o') {
      ++circles;
    } else if (character != '-' || circles == 0) {
      return std::nullopt;
    }
  }
  if (circles < 2 || circles > 3 || text.back() == '-') return std::nullopt;
  return circles == 2 ? Wing::kKingside : Wing::kQueenside;
}

// Takes "Q", "=Q", "/Q" or "(Q)" from the end, and returns the letter.
std::optional<char32_t> TakePromotionLetter(Text& text) {
  if (text.size() < 3 || IsDigit(text.back()) || DropSuffix(text, U"=")) return std::nullopt;
  const bool bracketed = text[text.size() - 3] == '(' && DropSuffix(text, U")");
  const char32_t letter = text.back();
  text.remove_suffix(bracketed ? 2 : 1);
  if (!DropSuffix(text, U"=")) DropSuffix(text, U"/");
  return letter;
}

// The squares that "", "g", "1" or "g1" allows a piece to start from; none for other text.
Bitboard ReadOrigins(Text text) {
  Bitboard origins = Bitboard::All();
  if (!text.empty() && IsFile(text.front())) {
    origins &= Bitboard::File(FileOf(text.front()));
    text.remove_prefix(1);
  }
  if (!text.empty() && IsRank(text.front())) {
    origins &= Bitboard::Rank(RankOf(text.front()));
    text.remove_prefix(1);
  }
  return text.empty() ? origins : Bitboard();
}

}  // namespace

MoveReadings::MoveReadings(std::string_view text, PieceLetters letters) {
  Buffer buffer;
  Text rest = Tidy(text, buffer);
  DropMoveNumber(rest);
  DropMarks(rest);
  if (const std::optional<Wing> wing = ReadCastling(rest)) {
    Add({.castling = wing});
    return;
  }

  const bool has_uci_length = rest.size() == 5;
  const std::optional<char32_t> promotion = TakePromotionLetter(rest);
  if (rest.size() < 2 || !IsSquare(rest.substr(rest.size() - 2))) return;
  const char32_t file = rest[rest.size() - 2];
  MovePattern pattern{.to = Square(FileOf(file), RankOf(rest.back()))};
  rest.remove_suffix(2);

  if (promotion) {
    // "e7e8r" is a rook in UCI, but a bishop in Lithuanian.
    pattern.promotion = RoleOfLetter(*promotion, letters);
    const std::optional<Role> in_uci = RoleOfLetter(*promotion, PieceLetters::kEnglish);
    if (has_uci_length && IsSquare(rest) && IsLower(rest[0]) && IsLower(*promotion) && in_uci &&
        in_uci != pattern.promotion) {
      Add({.origins = ReadOrigins(rest), .to = pattern.to, .promotion = in_uci});
    }
    if (!pattern.promotion) return;
  }
  AddReadingsOfPrefix(rest, pattern, letters, /*in_capitals=*/IsUpper(file));
}

void MoveReadings::AddReadingsOfPrefix(Text prefix, MovePattern pattern, PieceLetters letters,
                                       bool in_capitals) {
  const Bitboard target_file = Bitboard::File(pattern.to.file());
  if (prefix.empty()) {
    pattern.role = Role::kPawn;
    pattern.origins = target_file;
    Add(pattern);
    return;
  }
  const bool captures = IsCaptureSign(prefix.back());
  if (captures || prefix.back() == '-' || prefix.back() == U'→') prefix.remove_suffix(1);
  if (prefix.empty()) return;

  const char32_t first = prefix.front();
  const std::optional<Role> role = RoleOfLetter(first, letters);
  const bool lone_capital = IsUpper(first) && !in_capitals;
  if (IsSquare(prefix) && !(role && lone_capital)) {
    pattern.origins = ReadOrigins(prefix);
    Add(pattern);
    return;
  }
  // Phones capitalise "exd5", but every other file's capital is a piece in some language.
  if (prefix.size() == 1 && IsFile(first) && (!lone_capital || first == 'E') &&
      FileOf(first) != pattern.to.file()) {
    pattern.role = Role::kPawn;
    pattern.origins = ReadOrigins(prefix);
    Add(pattern);
    prefers_first_ = IsLower(first);
  }
  if (!role) return;
  pattern.role = role;
  pattern.origins = ReadOrigins(prefix.substr(1));
  if (role == Role::kPawn && prefix.size() == 1) {
    pattern.origins = captures ? ~target_file : target_file;
  }
  if (pattern.origins) Add(pattern);
}

}  // namespace matas
