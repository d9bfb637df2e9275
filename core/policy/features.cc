#include "core/policy/features.h"

#include <algorithm>

#include "core/board/attacks.h"
#include "core/board/blockers.h"
#include "core/board/pawns.h"

namespace matas::policy {
namespace {

constexpr int kRoleCount = kRoles.size();
constexpr int kRoleSquares = kRoleCount * Square::kCount;
constexpr int kDepths = 6;
constexpr int kNodeTypes = 3;
constexpr int kDeficits = 14;
constexpr int kDeficitStep = 32;
constexpr int kLevelDeficit = 5;  // The step at which the evaluation equals alpha.
constexpr int kSafeties = 8;
constexpr int kThreats = 2 * 2 * 3 * 3 * 3;
constexpr int kMobilities = 8;
constexpr int kSideEffects = kMobilities * 16;

// Where each kind of row starts. The men's own come first.
constexpr int kAttackedRows = 2 * kRoleSquares;
constexpr int kLastMoveRows = kAttackedRows + 2 * kRoleSquares;
constexpr int kDepthRows = kLastMoveRows + kRoleSquares;
constexpr int kDeficitRows = kDepthRows + kDepths * kNodeTypes;
constexpr int kToRows = kDeficitRows + kDeficits;
constexpr int kFromRows = kToRows + kRoleSquares;
constexpr int kSafetyRows = kFromRows + kRoleSquares;
constexpr int kThreatRows = kSafetyRows + kRoleCount * kSafeties * kSafeties;
constexpr int kSideEffectRows = kThreatRows + kRoleCount * kThreats;
static_assert(kSideEffectRows + kRoleCount * kSideEffects == Features::kRows);

int Any(Bitboard squares) { return squares ? 1 : 0; }
int UpToTwo(Bitboard squares) { return Any(squares) + int{squares.HasSeveral()}; }

Bitboard Unmaskers(const Position& position, Color color) {
  const Color them = Opponent(color);
  Bitboard lone_blockers;
  for (const Square target : position.pieces(them, Role::kQueen) | Bitboard(position.king(them))) {
    lone_blockers |= LoneBlockers(position, target, position.pieces(color));
  }
  return lone_blockers & position.pieces(color);
}

}  // namespace

Features::Features(const Position& position, const Situation& situation)
    : position_(position),
      view_(position.turn(), position.king(position.turn())),
      ours_(Survey(position.turn())),
      theirs_(Survey(Opponent(position.turn()))),
      unmaskers_(Unmaskers(position, position.turn())) {
  const Color us = position.turn();
  const Color them = Opponent(us);
  their_king_ = position.pieces(them, Role::kKing);
  king_zone_ = KingAttacks(position.king(them));
  const Bitboard prey = position.pieces(them) - their_king_;
  const Bitboard queens = position.pieces(them, Role::kQueen);
  const Bitboard majors = queens | position.pieces(them, Role::kRook);
  dearer_ = {prey - position.pieces(Role::kPawn), majors, majors, queens, Bitboard(), Bitboard()};
  weak_ = (prey - theirs_.once) | ((prey & ours_.once) - theirs_.twice);
  needy_ = (position.pieces(us) & theirs_.once) - ours_.twice;

  for (const Square square : (position.pieces(us) & theirs_.once) | (prey & ours_.once)) {
    const Piece piece{prey.Has(square) ? them : us, position.RoleAt(square)};
    AddRow(kAttackedRows + view_.Feature(piece, square));
  }
  AddRow(kLastMoveRows + view_.Feature({us, situation.last_role}, situation.last_to));
  AddRow(kDepthRows + (std::min(situation.depth, kDepths) - 1) * kNodeTypes +
         static_cast<int>(situation.type));
  AddRow(kDeficitRows +
         std::clamp(situation.deficit / kDeficitStep + kLevelDeficit, 0, kDeficits - 1));
}

Features::Control Features::Survey(Color color) {
  Bitboard once;
  Bitboard twice;
  const auto add = [&](Role role) {
    for (const Square square : position_.pieces(color, role)) {
      const Bitboard attacked = Attacks({color, role}, square, position_.occupied());
      attacks_[square.index()] = attacked.bits();
      twice |= once & attacked;
      once |= attacked;
      AddRow(view_.Feature({color, role}, square));
    }
    return once;
  };
  const Bitboard by_pawns = add(Role::kPawn);
  add(Role::kKnight);
  const Bitboard by_minors = add(Role::kBishop);
  const Bitboard by_rooks = add(Role::kRook);
  add(Role::kQueen);
  add(Role::kKing);
  return {once, twice, {Bitboard(), by_pawns, by_pawns, by_minors, by_rooks, Bitboard()}};
}

Features::MoveRows Features::Of(Move move) const {
  const Square from = move.from();
  const Square to = move.to();
  const Role role = position_.RoleAt(from);
  const Piece piece{position_.turn(), role};
  const Bitboard before(attacks_[from.index()]);
  const Bitboard after = Attacks(piece, to, position_.occupied() - Bitboard(from));
  // Any man but a pawn is itself one of those that attack its new square.
  const int safety = Safety(role, from, ours_.once) * kSafeties +
                     Safety(role, to, role == Role::kPawn ? ours_.once : ours_.twice);
  const auto row = [](int index) { return static_cast<uint16_t>(index); };
  return {
      row(kToRows + view_.Feature(piece, to)), row(kFromRows + view_.Feature(piece, from)),
      row(kSafetyRows + Index(role) * kSafeties * kSafeties + safety),
      row(kThreatRows + Index(role) * kThreats + Threats(role, to, after, after - before)),
      row(kSideEffectRows + Index(role) * kSideEffects + SideEffects(role, from, before, after))};
}

// Whether the square is attacked once, twice or by a cheaper man, and whether it is defended.
int Features::Safety(Role role, Square square, Bitboard defended) const {
  const Bitboard by_cheaper = theirs_.by_cheaper[Index(role)];
  const int danger = int{theirs_.once.Has(square)} + int{(theirs_.twice | by_cheaper).Has(square)} +
                     int{by_cheaper.Has(square)};
  return danger * 2 + int{defended.Has(square)};
}

int Features::Threats(Role role, Square to, Bitboard attacked, Bitboard newly_attacked) const {
  const Bitboard dearer = dearer_[Index(role)];
  return int{theirs_.once.Has(to)} * 54 + Any(attacked & their_king_) * 27 +
         UpToTwo(newly_attacked & dearer) * 9 + UpToTwo(newly_attacked & (weak_ - dearer)) * 3 +
         UpToTwo(newly_attacked & king_zone_);
}

int Features::SideEffects(Role role, Square from, Bitboard before, Bitboard after) const {
  const Bitboard barred = position_.pieces(position_.turn()) | theirs_.by_cheaper[Index(role)];
  const int squares_gained = (after - barred).Count() - (before - barred).Count();
  const int mobility = std::clamp((squares_gained + kMobilities) / 2, 0, kMobilities - 1);
  const int defends = Any((after - before - Bitboard(from)) & needy_);
  const int deserts = Any((before - after) & needy_);
  const bool is_passer = role == Role::kPawn && IsPassed(position_, from, position_.turn());
  return mobility * 16 + defends * 8 + deserts * 4 + int{is_passer} * 2 + int{unmaskers_.Has(from)};
}

}  // namespace matas::policy
