#include "core/board/legal_moves.h"

#include "core/board/attacks.h"
#include "core/board/generator.h"

namespace matas {
namespace {

template <MoveSet kSet, typename Sink>
void Generate(const Position& position, Sink& sink) {
  if (position.turn() == Color::kWhite) {
    Generator<Color::kWhite, kSet, Sink>::Run(position, sink);
  } else {
    Generator<Color::kBlack, kSet, Sink>::Run(position, sink);
  }
}

template <MoveSet kSet>
void AddMoves(const Position& position, MoveList& moves) {
  const auto add = [&moves](Role /*role*/, Move move) { moves.push_back(move); };
  EachMove<decltype(add)> sink{add};
  Generate<kSet>(position, sink);
}

// Where a pawn could go, were its king's safety and en passant set aside.
Bitboard PawnTargets(const Position& position, Square from) {
  const Color us = position.turn();
  Bitboard ahead = Bitboard(from + Forward(us)) - position.occupied();
  if (ahead && from.SeenBy(us).rank() == 1) {
    ahead |= Bitboard(from + 2 * Forward(us)) - position.occupied();
  }
  return ahead | (PawnAttacks(us, from) & position.pieces(Opponent(us)));
}

}  // namespace

MoveList LegalMoves(const Position& position) {
  MoveList moves;
  AddMoves<MoveSet::kAll>(position, moves);
  return moves;
}

int CountLegalMoves(const Position& position) {
  MoveCounter counter;
  Generate<MoveSet::kAll>(position, counter);
  return counter.count;
}

void AddNoisyMoves(const Position& position, MoveList& moves) {
  AddMoves<MoveSet::kNoisy>(position, moves);
}

void AddQuietMoves(const Position& position, MoveList& moves) {
  AddMoves<MoveSet::kQuiet>(position, moves);
}

bool IsLegal(const Position& position, Move move) {
  const Color us = position.turn();
  if (!position.pieces(us).Has(move.from())) return false;
  if (move.is_castling() || move.is_en_passant()) return LegalMoves(position).Contains(move);

  const Role role = position.RoleAt(move.from());
  const bool must_promote = role == Role::kPawn && move.to().rank() == BackRank(Opponent(us));
  if (move.is_promotion() != must_promote) return false;
  const Bitboard targets =
      role == Role::kPawn
          ? PawnTargets(position, move.from())
          : Attacks({us, role}, move.from(), position.occupied()) - position.pieces(us);
  if (!targets.Has(move.to())) return false;
  const Square king = position.king(us);
  const bool may_expose_king = position.in_check() || role == Role::kKing ||
                               (BishopRays(king) | RookRays(king)).Has(move.from());
  return !may_expose_king || !position.CheckersAfter(us, move);
}

}  // namespace matas
