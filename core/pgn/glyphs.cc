#include "core/pgn/glyphs.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/strip.h"
#include "core/notation/characters.h"
#include "core/pgn/pgn_game.h"

namespace matas {
namespace {

// An index of AnnotatedWord::nags. A NAG of kPlay is the one for a move of White's; that for
// Black's differs in its lowest bit.
enum Subject : uint8_t { kMove, kPosition, kPlay, kEditorial, kDiagram };

struct Glyph {
  std::u32string_view signs;
  Subject subject;
  uint8_t nag;
};

// PGN 10, and the customary numbers from 140. A glyph stands before any that it starts with.
// clang-format off
constexpr Glyph kGlyphs[] = {
    {U"!!", kMove, 3}, {U"??", kMove, 4}, {U"!?", kMove, 5}, {U"?!", kMove, 6}, {U"!", kMove, 1},
    {U"?", kMove, 2}, {U"‼", kMove, 3}, {U"⁇", kMove, 4}, {U"⁉", kMove, 5}, {U"⁈", kMove, 6},
    {U"□", kMove, 7},

    {U"↑", kPlay, 36}, {U"|^", kPlay, 36}, {U"→", kPlay, 40}, {U"->", kPlay, 40},
    {U"⇆", kPlay, 132}, {U"⇄", kPlay, 132}, {U"<=>", kPlay, 132}, {U"⟳", kPlay, 32},
    {U"↻", kPlay, 32}, {U"=/∞", kPlay, 44}, {U"=∞", kPlay, 44}, {U"~=", kPlay, 44},
    {U"⊕", kPlay, 138}, {U"⨁", kPlay, 138}, {U"⊙", kPlay, 23}, {U"⨀", kPlay, 23},

    {U"+/=", kPosition, 14}, {U"=/+", kPosition, 15}, {U"+/-", kPosition, 16},
    {U"-/+", kPosition, 17}, {U"+--", kPosition, 20}, {U"--+", kPosition, 21},
    {U"+=", kPosition, 14}, {U"=+", kPosition, 15}, {U"+-", kPosition, 18}, {U"-+", kPosition, 19},
    {U"=", kPosition, 10}, {U"∞", kPosition, 13}, {U"~", kPosition, 13}, {U"⩲", kPosition, 14},
    {U"⩱", kPosition, 15}, {U"±", kPosition, 16}, {U"∓", kPosition, 17},

    {U"N", kEditorial, 146}, {U"TN", kEditorial, 146}, {U"∆", kEditorial, 140},
    {U"Δ", kEditorial, 140}, {U"⌓", kEditorial, 142}, {U"⇔", kEditorial, 239},
    {U"↔", kEditorial, 239}, {U"<->", kEditorial, 239}, {U"⇗", kEditorial, 240},

    {U"D", kDiagram, 201}};
// clang-format on

constexpr std::u32string_view kSigns = U"+#!?=/-‼⁇⁉⁈□∞⩲⩱±∓↑→⇆⇄⟳↻⊕⨁⊙⨀∆Δ⌓⇔↔⇗|^<>~";
constexpr std::u32string_view kLetters = U"NTD";
constexpr std::u32string_view kSignsInMoves = U"+#=/-→NTD";

bool IsSign(char32_t character, LetterGlyphs letters) {
  if (IsLower(character) || IsDigit(character)) return false;
  if (!IsUpper(character)) return kSigns.find(character) != std::u32string_view::npos;
  return letters == LetterGlyphs::kYes && kLetters.find(character) != std::u32string_view::npos;
}

// Returns false unless all the signs are glyphs, each of another subject.
bool ReadGlyphs(std::u32string_view signs, Color mover, AnnotatedWord& word) {
  word.nags = {};
  while (!signs.empty()) {
    const Glyph* const glyph = std::ranges::find_if(
        kGlyphs, [&](const Glyph& known) { return signs.starts_with(known.signs); });
    if (glyph == std::end(kGlyphs) || word.nags[glyph->subject]) return false;
    const bool is_blacks = glyph->subject == kPlay && mover == Color::kBlack;
    word.nags[glyph->subject] = static_cast<uint8_t>(glyph->nag ^ (is_blacks ? 1 : 0));
    signs.remove_prefix(glyph->signs.size());
  }
  return true;
}

std::optional<AnnotatedWord> ReadNag(std::string_view digits) {
  int nag = 0;
  if (!std::ranges::all_of(digits, absl::ascii_isdigit) || !absl::SimpleAtoi(digits, &nag) ||
      nag > kMaxNag) {
    return std::nullopt;
  }
  return AnnotatedWord{{}, {static_cast<uint8_t>(nag)}};
}

// The null move is made of signs too.
size_t NullMoveSize(std::string_view word) {
  if (!word.starts_with("--") || word == "--+") return 0;
  return std::min(word.find_first_not_of('-'), word.size());
}

}  // namespace

std::optional<AnnotatedWord> SplitAnnotations(std::string_view word, Color turn,
                                              LetterGlyphs letters) {
  if (word.front() == '$') return ReadNag(word.substr(1));
  if (absl::ascii_isdigit(word.back()) && word.size() <= 4 && absl::ascii_isalpha(word.front())) {
    return AnnotatedWord{word};
  }
  while (absl::ConsumeSuffix(&word, ".") || absl::ConsumeSuffix(&word, "…")) {
  }

  // The signs at the end.
  AnnotatedWord parts{word.substr(0, NullMoveSize(word))};
  std::u32string signs;
  for (std::string_view rest = word.substr(parts.move.size()); !rest.empty();) {
    const char32_t character = TakePlainCharacter(rest);
    if (IsSign(character, letters)) {
      signs += character;
    } else if (signs.find_first_not_of(kSignsInMoves) != std::u32string::npos) {
      return std::nullopt;
    } else {
      signs.clear();
      parts.move = word.substr(0, word.size() - rest.size());
    }
  }
  // A "+" is a check sign only where it is no part of a glyph such as "+-".
  const Color mover = parts.move.empty() ? Opponent(turn) : turn;
  for (std::u32string_view glyphs = signs; signs.size() - glyphs.size() <= 2;
       glyphs.remove_prefix(1)) {
    if (glyphs == U"+" || glyphs == U"#") continue;  // By far the commonest.
    if (ReadGlyphs(glyphs, mover, parts)) return parts;
    if (glyphs.front() != '+' && glyphs.front() != '#') break;
  }
  return std::nullopt;
}

}  // namespace matas
