// The input's first byte chooses a position. The rest is sent as the engine's memory: as it is,
// with a valid version and checksum, with those and repeated to the largest size, and as landmarks.

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/notation/fen.h"
#include "core/search/memory.h"
#include "core/search/searcher.h"
#include "tests/core/search/checks.h"
#include "tests/fuzz/require.h"

namespace matas {
namespace {

// Longer mates take too long to check by trying everything.
constexpr int kLongestMate = 4;
constexpr auto kPositions = std::to_array<std::string_view>({
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -",
    "4r1k1/5ppp/8/3q4/8/8/5PPP/3RB1K1 w",  // Taking the queen allows mate.
    "8/k1P5/2K5/8/8/8/8/8 w",              // Mate by underpromotion.
    "2R5/k7/2K5/8/8/8/8/8 b",              // Mated next move.
    "8/2k2p2/1p2p1p1/pP2P1Pp/P2K1P1P/8/8/8 w",
    "6k1/5p2/6pQ/3q4/7P/6P1/5P1K/8 w - - 97 96",
});

void Search(const Game& game, std::string_view memory) {
  static Searcher searcher;
  const SearchResult result = searcher.Search(game, {.limits = {.nodes = 500}, .memory = memory});
  const Line& line = result.lines.front();
  Require(IsLegalLine(game.position(), line.moves), "the line is legal");
  Require(!result.memory.empty() && result.memory.size() <= kMaxMemoryBytes, "a memory fits");
  if (line.score.is_mate()) {
    const int plies = line.score.plies_to_mate();
    Require(line.score.is_win() == (plies % 2 == 1), "the winner moves last");
    Require(plies > kLongestMate || MateIsForced(game.position(), plies), "a mate is forced");
  }
}

void Fuzz(uint8_t choice, std::string_view bytes) {
  const Game game(*ReadFen(kPositions[choice % kPositions.size()]));
  Search(game, bytes);
  Search(game, ForgedMemory(bytes));
  const size_t room = kMaxMemoryBytes - ForgedMemory("").size();
  std::string repeated;
  while (!bytes.empty() && repeated.size() < room) repeated += bytes;
  Search(game, ForgedMemory(repeated.substr(0, room)));
  Search(game, ForgedLandmarks(game.position(), bytes));
}

}  // namespace
}  // namespace matas

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  if (size > 0) matas::Fuzz(data[0], {reinterpret_cast<const char*>(data) + 1, size - 1});
  return 0;
}
