#include "core/pgn/prose.h"

#include <optional>
#include <string_view>

#include "core/notation/characters.h"
#include "core/notation/move_pattern.h"
#include "core/pgn/glyphs.h"
#include "core/pgn/result.h"

namespace matas {
namespace {

std::string_view TakeWord(std::string_view& text) {
  constexpr std::u32string_view kBetweenWords = U" .,;(){$";
  const auto start = text.begin();
  auto end = start;
  while (!text.empty() &&
         kBetweenWords.find(TakePlainCharacter(text)) == std::u32string_view::npos) {
    end = text.begin();
  }
  return {start, end};
}

bool IsLikeAMove(std::string_view word, PieceLetters letters) {
  const std::optional<AnnotatedWord> parts =
      SplitAnnotations(word, Color::kWhite, LetterGlyphs::kYes);
  return !MoveReadings(parts ? parts->move : word, letters).patterns().empty();
}

}  // namespace

bool MayHoldMoves(std::string_view prose, PieceLetters letters) {
  while (!prose.empty()) {
    const std::string_view word = TakeWord(prose);
    if (word.empty()) continue;
    if (MeasureResult(word) == word.size() || IsLikeAMove(word, letters)) return true;
  }
  return false;
}

}  // namespace matas
