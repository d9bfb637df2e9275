#ifndef CORE_PGN_PGN_GAME_H_
#define CORE_PGN_PGN_GAME_H_

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/board/move.h"
#include "core/board/position.h"
#include "core/notation/write_move.h"
#include "core/pgn/result.h"

namespace matas {

// The limits of one game, read or written. Its main line also has Game::kMaxPlies.
inline constexpr int kMaxPgnGameBytes = 1 << 20;  // As UTF-8.
inline constexpr int kMaxPgnNodes = 40'000;
inline constexpr int kMaxPgnDepth = 256;
inline constexpr int kMaxPgnWarnings = 50;
inline constexpr int kMaxNag = 255;
inline constexpr std::chrono::hours kMaxPgnClock(100'000);  // Clocks are under it.

struct PgnTag {
  std::string name;
  std::string value;

  friend bool operator==(const PgnTag&, const PgnTag&) = default;
};

struct PgnNode {
  static constexpr int kStart = -1;

  int parent = kStart;
  Move move = Move::None();  // Legal after the parent, or None() for a null move.
  MoveText san{};            // In English. The writer does not need it.
  std::vector<uint8_t> nags{};
  std::string comment_before{};
  std::string comment{};
  std::optional<std::chrono::nanoseconds> clock{};

  friend bool operator==(const PgnNode&, const PgnNode&) = default;
};

// A game with its annotations. All text is valid UTF-8.
struct PgnGame {
  std::vector<PgnTag> tags{};
  Position start = Position::Start();
  std::string comment{};  // Before the first move.
  // A tree: parents come before their children, and a node's first child continues its line.
  std::vector<PgnNode> nodes{};
  PgnResult result = PgnResult::kUnknown;
};

// The indexes of the main line's nodes.
inline std::vector<int> MainLineOf(const PgnGame& game) {
  std::vector<int> line;
  for (int index = 0; const PgnNode& node : game.nodes) {
    if (node.parent == (line.empty() ? PgnNode::kStart : line.back())) line.push_back(index);
    ++index;
  }
  return line;
}

}  // namespace matas

#endif  // CORE_PGN_PGN_GAME_H_
