#ifndef CORE_SEARCH_MEMORY_H_
#define CORE_SEARCH_MEMORY_H_

#include <string>
#include <string_view>

#include "core/search/correction.h"
#include "core/search/history.h"
#include "core/search/limits.h"

// The history tables as bytes that a caller carries from one search of a game to the next:
//
//     version, '\n', records of the corrections, records of the move history, CRC-32C of all that
//
// A record is two bytes: how far its entry lies after the last, and the entry in signed 128ths of
// its table's limit. A table's records end with one that points past it.
namespace matas {

// Keeps the largest entries, as many as fit, and lets them fade a little. `version` has at most
// 100 characters.
std::string PackMemory(std::string_view version, const MoveHistory& history,
                       const CorrectionHistory& corrections);

// Fills empty tables, unless `memory` is damaged or of another version. Anyone can forge a
// checksum, so the format can express nothing but entries within their limits.
void UnpackMemory(std::string_view memory, std::string_view version, MoveHistory& history,
                  CorrectionHistory& corrections);

}  // namespace matas

#endif  // CORE_SEARCH_MEMORY_H_
