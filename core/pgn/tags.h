#ifndef CORE_PGN_TAGS_H_
#define CORE_PGN_TAGS_H_

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "core/base/result.h"
#include "core/board/position.h"
#include "core/notation/fen.h"
#include "core/pgn/pgn_game.h"

namespace matas {

// The tags that every exported game has, in their order (PGN 8.1.1).
inline constexpr std::array<std::string_view, 7> kSevenTagRoster = {
    "Event", "Site", "Date", "Round", "White", "Black", "Result"};

// Our own tag, for a game whose main line may have null moves.
inline constexpr std::string_view kRulesetTag = "Ruleset";
inline constexpr std::string_view kAnalysisRuleset = "Analysis";

bool IsTagName(std::string_view name);

// In any case of letters.
bool IsNamed(const PgnTag& tag, std::string_view name);

// What `text` starts with, which is "[". A sound tag pair may go on over several lines; anything
// else ends with its line, or where the next tag pair starts.
struct TagExtent {
  size_t size;
  bool is_sound;
};
TagExtent MeasureTag(std::string_view text);

// Where the first line after the first starts like a tag pair; npos if none does.
size_t FindTagLine(std::string_view text);
inline bool HasTagLine(std::string_view text) {
  return FindTagLine(text) != std::string_view::npos;
}

// `text` is a sound tag pair that MeasureTag has measured.
PgnTag ReadTag(std::string_view text);

// The same for one that is not sound, if no more than its quotes or its "]" are missing.
std::optional<PgnTag> ReadBrokenTag(std::string_view text);

void AppendTag(std::string_view name, std::string_view value, std::string& text);

// What a Variant tag's value names, if we play it.
std::optional<Variant> VariantNamed(std::string_view name);

// The position that the FEN and Variant tags give. Without the latter, Chess960 is known by its
// FEN.
Result<Position, FenFailure> StartFromTags(std::string_view fen, std::optional<Variant> variant);

}  // namespace matas

#endif  // CORE_PGN_TAGS_H_
