#include "core/pgn/glyphs.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "core/notation/characters.h"
#include "core/pgn/pgn_game.h"

namespace matas {
namespace {

using Glyph = std::pair<std::u32string_view, uint8_t>;

// PGN 10. A glyph stands before any that it starts with.
constexpr Glyph kMoveGlyphs[] = {{U"!!", 3}, {U"??", 4}, {U"!?", 5}, {U"?!", 6},
                                 {U"!", 1},  {U"?", 2},  {U"‼", 3},  {U"⁇", 4},
                                 {U"⁉", 5},  {U"⁈", 6},  {U"□", 7}};
constexpr Glyph kPositionGlyphs[] = {
    {U"+/=", 14}, {U"=/+", 15}, {U"+/-", 16}, {U"-/+", 17}, {U"+=", 14}, {U"=+", 15}, {U"+-", 18},
    {U"-+", 19},  {U"=", 10},   {U"∞", 13},   {U"⩲", 14},   {U"⩱", 15},  {U"±", 16},  {U"∓", 17}};
constexpr std::u32string_view kSigns = U"+#!?=/-‼⁇⁉⁈□∞⩲⩱±∓";

std::optional<uint8_t> TakeGlyph(std::u32string_view& signs, std::span<const Glyph> glyphs) {
  for (const auto& [glyph, nag] : glyphs) {
    if (!signs.starts_with(glyph)) continue;
    signs.remove_prefix(glyph.size());
    return nag;
  }
  return std::nullopt;
}

std::optional<AnnotatedWord> ReadNag(std::string_view digits) {
  int nag = 0;
  if (!std::ranges::all_of(digits, absl::ascii_isdigit) || !absl::SimpleAtoi(digits, &nag) ||
      nag > kMaxNag) {
    return std::nullopt;
  }
  return AnnotatedWord{{}, {static_cast<uint8_t>(nag)}};
}

}  // namespace

std::optional<AnnotatedWord> SplitAnnotations(std::string_view word) {
  if (word.front() == '$') return ReadNag(word.substr(1));
  if (absl::ascii_isdigit(word.back()) && word.size() <= 4 && absl::ascii_isalpha(word.front())) {
    return AnnotatedWord{word};
  }

  // The signs at the end. The null move is made of signs too.
  const size_t null_move = word.starts_with("--") ? 2 : 0;
  AnnotatedWord parts{word.substr(0, null_move)};
  std::u32string signs;
  for (std::string_view rest = word.substr(null_move); !rest.empty();) {
    const char32_t character = TakePlainCharacter(rest);
    if (kSigns.find(character) != std::u32string_view::npos) {
      signs += character;
    } else if (signs.find_first_not_of(U"+#=/-") != std::u32string::npos) {
      return std::nullopt;
    } else {
      signs.clear();
      parts.move = word.substr(0, word.size() - rest.size());
    }
  }
  // A "+" is a check sign only where it is no part of a glyph such as "+-".
  for (std::u32string_view glyphs = signs; signs.size() - glyphs.size() <= 2;
       glyphs.remove_prefix(1)) {
    std::u32string_view rest = glyphs;
    parts.nags[0] = TakeGlyph(rest, kMoveGlyphs);
    parts.nags[1] = TakeGlyph(rest, kPositionGlyphs);
    if (rest.empty()) return parts;
    if (glyphs.front() != '+' && glyphs.front() != '#') break;
  }
  return std::nullopt;
}

}  // namespace matas
