#ifndef CORE_SEARCH_LANDMARKS_H_
#define CORE_SEARCH_LANDMARKS_H_

#include <cstddef>
#include <string>
#include <string_view>

#include "core/search/transposition_table.h"

// The transposition table's landmarks as bytes. Each is a little-endian word of 64 bits: from
// the lowest, an abridged hash (32), a value (12), a move's two squares (12), the bound (2),
// `was_pv` (1) and a depth (5).
//
// None holds a mate. A repetition that has since become possible could make it false, a caller
// could forge it, and another position may share its hash.
namespace matas {

inline constexpr size_t kLandmarkBytes = 8;

std::string PackLandmarks(TranspositionTable& table);

// Any bytes are safe. What is read does not become a landmark until a search makes it one, so the
// positions that a game has passed drop out.
void ReadLandmarks(std::string_view bytes, TranspositionTable& table);

}  // namespace matas

#endif  // CORE_SEARCH_LANDMARKS_H_
