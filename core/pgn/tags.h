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

bool IsTagName(std::string_view name);

// The size of the tag pair that `text` starts with; 0 if its line has none.
size_t MeasureTag(std::string_view text);

// Where the first line after the first starts like a tag pair; npos if none does.
size_t FindTagLine(std::string_view text);

// `text` is a tag pair that MeasureTag has measured.
PgnTag ReadTag(std::string_view text);
void AppendTag(const PgnTag& tag, std::string& text);

// What a Variant tag's value names, if we play it.
std::optional<Variant> VariantNamed(std::string_view name);

// The position that the FEN and Variant tags give. Without the latter, Chess960 is known by its
// FEN.
Result<Position, FenFailure> StartFromTags(std::string_view fen, std::optional<Variant> variant);

}  // namespace matas

#endif  // CORE_PGN_TAGS_H_
