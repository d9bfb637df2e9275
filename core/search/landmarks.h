#ifndef CORE_SEARCH_LANDMARKS_H_
#define CORE_SEARCH_LANDMARKS_H_

#include <cstddef>
#include <string>
#include <string_view>

#include "core/search/transposition_table.h"

// The transposition table's landmarks as bytes. Each is a little-endian hash (8 bytes), a value
// (2), a move's two squares with the bound and `was_pv` (2), and a depth (1).
//
// None holds a mate. A repetition that has since become possible could make it false, and a caller
// could forge it.
namespace matas {

inline constexpr size_t kLandmarkBytes = 13;

void AppendLandmarks(const TranspositionTable& table, std::string& bytes);

// Any bytes are safe. What is read does not become a landmark until a search makes it one, so the
// positions that a game has passed drop out.
void ReadLandmarks(std::string_view bytes, TranspositionTable& table);

}  // namespace matas

#endif  // CORE_SEARCH_LANDMARKS_H_
