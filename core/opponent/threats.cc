#include "core/opponent/threats.h"

#include <algorithm>

#include "core/board/attacks.h"
#include "core/board/blockers.h"
#include "core/board/legal_moves.h"
#include "core/search/exchange.h"

namespace matas::opponent {
namespace {

constexpr std::array kCheckingRoles = {Role::kKnight, Role::kBishop, Role::kRook, Role::kQueen};

// A king with more flight squares than this is rarely mated in one.
constexpr int kMostFlightSquares = 3;

}  // namespace

AttackMap::AttackMap(const Position& position, Color color) {
  const auto add = [this](Role role, Bitboard squares) {
    by_role[Index(role)] |= squares;
    twice |= all & squares;
    all |= squares;
  };
  const Bitboard men = position.pieces(color);
  const Bitboard occupied = position.occupied();
  const auto add_sliders = [&](Bitboard sliders, auto attacks_from) {
    for (const Square from : sliders) {
      const Bitboard direct = attacks_from(from, occupied);
      add(position.RoleAt(from), direct);
      if (direct & sliders) twice |= attacks_from(from, occupied - sliders) - direct;
    }
  };
  const Bitboard pawns = position.pieces(color, Role::kPawn);
  add(Role::kPawn, pawns.Shifted(Forward(color) - 1));
  add(Role::kPawn, pawns.Shifted(Forward(color) + 1));
  for (const Square from : position.pieces(color, Role::kKnight)) {
    add(Role::kKnight, KnightAttacks(from));
  }
  add_sliders(men & position.diagonal_sliders(), BishopAttacks);
  add_sliders(men & position.straight_sliders(), RookAttacks);
  add(Role::kKing, KingAttacks(position.king(color)));
}

std::optional<Role> AttackMap::Cheapest(Square square) const {
  if (!all.Has(square)) return std::nullopt;
  return *std::ranges::find_if(kRoles, [&](Role role) { return by_role[Index(role)].Has(square); });
}

EnPrise FindEnPrise(const Position& position, Color owner, const AttackMap& defenders,
                    const AttackMap& attackers) {
  EnPrise found;
  const Bitboard attacked = (position.pieces(owner) & attackers.all) - position.pieces(Role::kKing);
  for (const Square square : attacked) {
    int loss = MaterialValue(position.RoleAt(square));
    if (defenders.all.Has(square)) {
      const Role taker = *attackers.Cheapest(square);
      if (taker == Role::kKing) continue;
      loss -= MaterialValue(taker);
      if (loss == 0 && attackers.Count(square) > defenders.Count(square)) {
        loss = MaterialValue(Role::kPawn);
      }
    }
    if (loss <= 0) continue;
    found.men |= Bitboard(square);
    found.worst_loss = std::max(found.worst_loss, loss);
  }
  return found;
}

SafeChecks FindSafeChecks(const Position& position, const AttackMap& ours,
                          const AttackMap& theirs) {
  const Color us = position.turn();
  const Square king = position.king(Opponent(us));
  const Bitboard guarded_by_king_alone = KingAttacks(king) - theirs.twice;
  const Bitboard safe = (~theirs.all | (guarded_by_king_alone & ours.twice)) - position.pieces(us);
  const Bitboard flights = KingAttacks(king) - position.pieces(Opponent(us)) - ours.all;
  SafeChecks checks;
  for (const Role role : kCheckingRoles) {
    const Piece piece{us, role};
    const Bitboard reached = ours.by_role[Index(role)] & safe;
    for (const Square to : Attacks(piece, king, position.occupied()) & reached) {
      ++checks.count;
      if (checks.mate || flights.Count() > kMostFlightSquares) continue;
      const Bitboard origins = Attacks(piece, to, position.occupied()) & position.pieces(us, role);
      const Move move(origins.First(), to);
      checks.mate = IsLegal(position, move) && IsCheckmate(position.Play(move));
    }
  }
  return checks;
}

Bitboard PinnedMen(const Position& position, Color owner) {
  const Bitboard enemies = position.pieces(Opponent(owner));
  Bitboard pinned = LoneBlockers(position, position.king(owner), enemies);
  for (const Square queen : position.pieces(owner, Role::kQueen)) {
    pinned |= LoneBlockers(position, queen, enemies - position.pieces(Role::kQueen));
  }
  return pinned & position.pieces(owner);
}

Threats::Threats(const Position& position, Color us)
    : our_attacks(position, us),
      their_attacks(position, Opponent(us)),
      ours_en_prise(FindEnPrise(position, us, our_attacks, their_attacks)),
      theirs_en_prise(FindEnPrise(position, Opponent(us), their_attacks, our_attacks)),
      ours_pinned(PinnedMen(position, us)) {
  if (position.in_check()) return;
  const Position passed = position.Pass();
  const bool our_turn = position.turn() == us;
  our_checks = FindSafeChecks(our_turn ? position : passed, our_attacks, their_attacks);
  their_checks = FindSafeChecks(our_turn ? passed : position, their_attacks, our_attacks);
}

}  // namespace matas::opponent
