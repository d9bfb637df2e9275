#ifndef CORE_SEARCH_MEMORY_H_
#define CORE_SEARCH_MEMORY_H_

#include <string>
#include <string_view>

#include "core/search/correction.h"
#include "core/search/history.h"
#include "core/search/limits.h"
#include "core/search/transposition_table.h"

// What a search has learnt, as bytes that a caller carries to the game's next search:
//
//     version, '\n', records of the corrections, records of the move history, landmarks,
//     CRC-32C of all that
//
// A record is two bytes: how far its entry lies after the last, and the entry in signed 128ths of
// its table's limit. A table's records end with one that points past it. landmarks.h has the rest.
namespace matas {

struct LearntTables {
  MoveHistory& history;
  CorrectionHistory& corrections;
  TranspositionTable& positions;
};

// Keeps the largest history entries, as many as fit, and lets them fade a little. `version` has at
// most 100 characters.
std::string PackMemory(std::string_view version, const LearntTables& tables);

// Fills empty tables, unless `memory` is damaged or of another version. Anyone can forge a
// checksum, so the format can express nothing but entries within their limits.
void UnpackMemory(std::string_view memory, std::string_view version, const LearntTables& tables);

}  // namespace matas

#endif  // CORE_SEARCH_MEMORY_H_
