#include "core/endings/known_result.h"

#include "core/endings/three_men.h"
#include "core/rules/dead_position.h"
#include "core/rules/material.h"

namespace matas {
namespace {

constexpr KnownResult kProvedDraw = {.proved = true};
constexpr KnownResult kTextbookDraw = {};

// One side's men, less its king.
struct Army {
  Army(const Position& position, Color side)
      : pawns(position.pieces(side, Role::kPawn).Count()),
        knights(position.pieces(side, Role::kKnight).Count()),
        bishops(position.pieces(side, Role::kBishop)),
        minors(knights + bishops.Count()),
        rooks(position.pieces(side, Role::kRook).Count()),
        queens(position.pieces(side, Role::kQueen).Count()),
        men(position.pieces(side).Count() - 1) {}

  bool HasBishopPair() const {
    return (bishops & Bitboard::LightSquares()) && (bishops - Bitboard::LightSquares());
  }
  bool MatesBareKing() const {
    return queens > 0 || rooks > 0 || HasBishopPair() || (bishops && knights > 0) || knights > 2;
  }

  int pawns;
  int knights;
  Bitboard bishops;
  int minors;
  int rooks;
  int queens;
  int men;
};

// Pawns on one rook's file, with no bishop that covers their corner. Nothing can then drive away a
// bare king that has reached it.
bool HoldsTheCorner(const Position& position, Color strong) {
  const Bitboard pawns = position.pieces(strong, Role::kPawn);
  if (!pawns) return false;
  const int file = pawns.First().file();
  if ((file != 0 && file != 7) || pawns - Bitboard::File(file)) return false;
  const Square corner(file, BackRank(Opponent(strong)));
  const Bitboard light = Bitboard::LightSquares();
  const Bitboard wrong_bishops =
      position.pieces(Role::kBishop) & (light.Has(corner) ? ~light : light);
  return !(position.pieces(strong) - position.pieces(Role::kKing) - pawns - wrong_bishops) &&
         Distance(position.king(Opponent(strong)), corner) <= 1;
}

std::optional<KnownResult> AgainstBareKing(const Position& position, Color strong) {
  if (position.occupied().Count() == 3) {
    return PliesToMate(position) ? KnownResult{strong, true} : kProvedDraw;
  }
  if (HoldsTheCorner(position, strong)) return kProvedDraw;
  const Army army(position, strong);
  if (army.MatesBareKing()) return KnownResult{strong};
  return army.pawns == 0 ? std::optional(kTextbookDraw) : std::nullopt;
}

// A rook's or bishop's pawn one step from queening draws against a queen by stalemate, if its king
// is beside the queening square and the other king is far.
bool DrawsAgainstQueen(const Position& position, Color weak) {
  const Square pawn = position.pieces(weak, Role::kPawn).First();
  constexpr Bitboard kFiles =
      Bitboard::File(0) | Bitboard::File(2) | Bitboard::File(5) | Bitboard::File(7);
  if (pawn.SeenBy(weak).rank() != 6 || !kFiles.Has(pawn)) return false;
  const Square queening = pawn + Forward(weak);
  return !position.pieces(Opponent(weak)).Has(queening) &&
         Distance(position.king(weak), pawn) == 1 && Distance(position.king(weak), queening) <= 1 &&
         Distance(position.king(Opponent(weak)), pawn) > 3;
}

// Neither side has a pawn, and each has a piece.
bool IsTooEven(const Army& strong, const Army& weak) {
  if (strong.queens > 0 || weak.queens > 0) {
    return strong.queens == weak.queens && strong.men == 1 && weak.men == 1;
  }
  if (strong.men > 2 || weak.men > strong.men) return false;
  if (strong.men == 1) return true;
  if (strong.rooks > 0) return strong.rooks == weak.rooks;
  // Two bishops beat a knight.
  return weak.rooks < 2 && !(strong.HasBishopPair() && weak.men == 1 && weak.knights == 1) &&
         (weak.men == 1 || weak.rooks == 0);
}

std::optional<KnownResult> ForStrongerSide(const Position& position, Color side) {
  const Army strong(position, side);
  const Army weak(position, Opponent(side));
  if (weak.men == 0) return AgainstBareKing(position, side);
  if (strong.men == 1 && strong.queens == 1 && weak.men == 1 && weak.queens == 0) {
    if (weak.pawns == 0) return KnownResult{side};
    if (DrawsAgainstQueen(position, Opponent(side))) return kTextbookDraw;
  }
  if (strong.men > 0 && strong.pawns + weak.pawns == 0 && IsTooEven(strong, weak)) {
    return kTextbookDraw;
  }
  return std::nullopt;
}

}  // namespace

std::optional<KnownResult> KnownResultOf(const Position& position) {
  if (HasInsufficientMaterial(position) || IsDeadPosition(position)) return kProvedDraw;
  for (const Color side : kColors) {
    if (const std::optional<KnownResult> result = ForStrongerSide(position, side)) return result;
  }
  return std::nullopt;
}

bool CannotForceWin(const Position& position, Color side) {
  const Army army(position, side);
  return army.men == army.minors && army.minors <= 1;
}

}  // namespace matas
