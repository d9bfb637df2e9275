#include "tests/core/reach/closed_positions.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "absl/container/flat_hash_set.h"
#include "core/board/legal_moves.h"
#include "core/board/setup.h"

namespace matas {
namespace {

Setup RandomClosedSetup(Random& random) {
  Setup setup{.turn = kColors[random.Below(2)], .variant = Variant::kChess960};
  const auto put = [&](Piece piece, Square square) { setup.pieces[square.index()] = piece; };
  const auto anywhere = [&] { return Square(random.Below(Square::kCount)); };

  const int rank = 1 + random.Below(5);
  const bool zigzag = random.Percent(40);
  for (int file = random.Below(2); file < 8; file += zigzag ? 1 : 2) {
    if (random.Percent(5)) continue;
    const Square white(file, std::min(5, rank + (zigzag ? file % 2 : 0)));
    const int gap = white.rank() < 5 && random.Percent(10) ? 16 : 8;
    put({Color::kWhite, Role::kPawn}, white);
    put({Color::kBlack, Role::kPawn}, white + gap);
    if (random.Percent(20)) setup.en_passant = setup.turn == Color::kWhite ? white + 16 : white - 8;
  }
  for (int extras = random.Below(4); extras > 0; --extras) {
    const Role role = random.Percent(50) ? Role::kBishop : kRoles[random.Below(5)];
    put({kColors[random.Below(2)], role}, anywhere());
  }
  for (const Color color : kColors) {
    put({color, Role::kKing},
        random.Percent(60) ? Square(random.Below(8)).SeenBy(color) : anywhere());
  }
  for (const Color color : kColors) {
    setup.castling_rooks |= Bitboard(Square(random.Below(8)).SeenBy(color));
  }
  return setup;
}

}  // namespace

Position RandomClosedPosition(Random& random) {
  for (;;) {
    if (const auto position = Position::FromSetup(RandomClosedSetup(random)); position.ok()) {
      return *position;
    }
  }
}

std::vector<Position> Continuations(const Position& root, int limit) {
  std::vector<Position> positions = {root};
  absl::flat_hash_set<uint64_t> seen = {root.hash()};
  for (std::size_t i = 0; i < positions.size() && std::ssize(positions) < limit; ++i) {
    for (const Move move : LegalMoves(positions[i])) {
      const Position next = positions[i].Play(move);
      if (seen.insert(next.hash()).second) positions.push_back(next);
    }
  }
  return positions;
}

}  // namespace matas
