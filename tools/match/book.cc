#include "tools/match/book.h"

#include <fstream>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "core/base/random.h"
#include "core/notation/fen.h"
#include "tools/train/openings.h"

namespace matas {

absl::StatusOr<std::vector<Position>> DrawOpenings(const std::string& path, int count,
                                                   uint64_t seed) {
  Random random(seed);
  std::vector<Position> openings;
  if (path.empty()) {
    while (std::ssize(openings) < count) {
      openings.push_back(AfterRandomMoves(Position::Start(), 4, random));
    }
    return openings;
  }
  std::ifstream file(path);
  int number = 1;
  for (std::string line; std::getline(file, line); ++number) {
    if (absl::StripAsciiWhitespace(line).empty()) continue;
    const auto position = ReadFen(line);
    if (!position.ok()) {
      return absl::InvalidArgumentError(absl::StrCat(path, ":", number, ": no legal position"));
    }
    openings.push_back(*position);
    std::swap(openings.back(), openings[random.Below(static_cast<int>(openings.size()))]);
  }
  if (openings.empty()) return absl::NotFoundError(absl::StrCat("no openings in ", path));
  if (std::ssize(openings) > count) openings.erase(openings.begin() + count, openings.end());
  return openings;
}

}  // namespace matas
