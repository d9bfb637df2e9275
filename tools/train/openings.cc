#include "tools/train/openings.h"

#include <array>

#include "core/board/legal_moves.h"

namespace matas {
namespace {

Position WithMenMissing(Random& random) {
  Setup setup = Position::Start().ToSetup();
  for (int missing = 1 + random.Below(4); missing > 0; --missing) {
    const Square square(random.Below(8), random.Below(2));
    if (square != "e1"_sq) setup.pieces[square.SeenBy(kColors[random.Below(2)]).index()].reset();
  }
  const auto position = Position::FromSetup(setup);
  return position.ok() ? *position : WithMenMissing(random);
}

Position Endgame(Random& random) {
  constexpr std::array kOfficers = {Role::kKnight, Role::kKnight, Role::kBishop, Role::kBishop,
                                    Role::kRook,   Role::kRook,   Role::kRook,   Role::kQueen};
  Setup setup;
  const int pawns = random.Below(6);
  const int officers = random.Below(3);
  for (const Color color : kColors) {
    const auto scatter = [&](Role role, int rank) {
      setup.pieces[Square(random.Below(8), rank).SeenBy(color).index()] = Piece{color, role};
    };
    for (int left = pawns + random.Below(2); left > 0; --left) {
      scatter(Role::kPawn, 1 + random.Below(4));
    }
    for (int left = officers + (random.Percent(20) ? 1 : 0); left > 0; --left) {
      scatter(kOfficers[random.Below(kOfficers.size())], random.Below(6));
    }
    scatter(Role::kKing, random.Below(4));
  }
  const auto position = Position::FromSetup(setup);
  return position.ok() ? *position : Endgame(random);
}

}  // namespace

Position AfterRandomMoves(Position position, int plies, Random& random) {
  for (; plies > 0; --plies) {
    const MoveList moves = LegalMoves(position);
    if (moves.empty()) break;
    position = position.Play(moves[random.Below(moves.size())]);
  }
  return position;
}

Position RandomOpening(Random& random) {
  const int kind = random.Below(100);
  if (kind < 25) return Endgame(random);
  const Position start = kind < 33   ? WithMenMissing(random)
                         : kind < 45 ? Position::Chess960Start(random.Below(960))
                                     : Position::Start();
  return AfterRandomMoves(start, random.Below(7), random);
}

}  // namespace matas
