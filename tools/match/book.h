#ifndef TOOLS_MATCH_BOOK_H_
#define TOOLS_MATCH_BOOK_H_

#include <cstdint>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "core/board/position.h"

namespace matas {

// Up to `count` positions, and at least one, from a file with a FEN on each line, in random order.
// With no `path`, each is four random plies from the start.
absl::StatusOr<std::vector<Position>> DrawOpenings(const std::string& path, int count,
                                                   uint64_t seed);

}  // namespace matas

#endif  // TOOLS_MATCH_BOOK_H_
