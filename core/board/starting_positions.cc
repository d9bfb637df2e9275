#include <array>
#include <utility>

#include "core/base/invariant.h"
#include "core/board/position.h"

namespace matas {
namespace {

Position StartingArray(int index, Variant variant) {
  Setup setup{.variant = variant};
  const auto place = [&](Role role, int file) {
    for (const Color color : kColors) {
      const Square square(file, BackRank(color));
      setup.pieces[square.index()] = Piece{color, role};
      setup.pieces[(square + Forward(color)).index()] = Piece{color, Role::kPawn};
      if (role == Role::kRook) setup.castling_rooks |= Bitboard(square);
    }
  };
  const auto place_on_free_file = [&](Role role, int skipped) {
    int file = 0;
    while (setup.pieces[file] || skipped-- > 0) ++file;
    place(role, file);
  };

  // Scharnagl's number has four digits, in bases 4, 4, 6 and 10.
  constexpr std::array<std::pair<int, int>, 10> kKnightFiles = {
      {{0, 1}, {0, 2}, {0, 3}, {0, 4}, {1, 2}, {1, 3}, {1, 4}, {2, 3}, {2, 4}, {3, 4}}};
  place(Role::kBishop, index % 4 * 2 + 1);
  place(Role::kBishop, index / 4 % 4 * 2);
  place_on_free_file(Role::kQueen, index / 16 % 6);
  place_on_free_file(Role::kKnight, kKnightFiles[index / 96].second);
  place_on_free_file(Role::kKnight, kKnightFiles[index / 96].first);
  for (const Role role : {Role::kRook, Role::kKing, Role::kRook}) place_on_free_file(role, 0);
  return *Position::FromSetup(setup);
}

}  // namespace

Position Position::Start() {
  static const Position start = StartingArray(kStandardArray, Variant::kStandard);
  return start;
}

Position Position::Chess960Start(int index) {
  MATAS_INVARIANT(index >= 0 && index < kChess960Count);
  return StartingArray(index, Variant::kChess960);
}

}  // namespace matas
