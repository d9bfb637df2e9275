#include "tests/core/board/slow_model.h"

#include <algorithm>
#include <cstdlib>

namespace matas {
namespace {

using Pieces = decltype(Setup::pieces);

int Sign(int number) { return std::clamp(number, -1, 1); }

bool Reaches(const Pieces& pieces, Piece piece, Square from, Square to) {
  const int files = to.file() - from.file();
  const int ranks = to.rank() - from.rank();
  if (from == to) return false;
  if (piece.role == Role::kPawn) return std::abs(files) == 1 && ranks == Forward(piece.color) / 8;
  if (piece.role == Role::kKnight) return std::abs(files * ranks) == 2;
  if (piece.role == Role::kKing) return std::abs(files) <= 1 && std::abs(ranks) <= 1;
  const bool straight = (files == 0 || ranks == 0) && piece.role != Role::kBishop;
  const bool diagonal = std::abs(files) == std::abs(ranks) && piece.role != Role::kRook;
  if (!straight && !diagonal) return false;
  const int step = 8 * Sign(ranks) + Sign(files);
  for (int index = from.index() + step; index != to.index(); index += step) {
    if (pieces[index]) return false;
  }
  return true;
}

bool KingIsSafe(const Pieces& pieces, Color color) {
  const Square king(
      static_cast<int>(std::ranges::find(pieces, Piece{color, Role::kKing}) - pieces.begin()));
  for (int index = 0; index < Square::kCount; ++index) {
    const auto piece = pieces[index];
    if (piece && piece->color != color && Reaches(pieces, *piece, Square(index), king))
      return false;
  }
  return true;
}

bool MayCastle(Pieces pieces, Color color, Square king, Square rook) {
  const Square king_to(rook > king ? 6 : 2, king.rank());
  const Square rook_to(rook > king ? 5 : 3, king.rank());
  pieces[king.index()] = pieces[rook.index()] = std::nullopt;
  const auto [first, last] = std::minmax({king, rook, king_to, rook_to});
  for (int index = first.index(); index <= last.index(); ++index) {
    if (pieces[index]) return false;
  }
  const auto safe = [&](int king_index, Square rook_square) {
    Pieces placed = pieces;
    placed[rook_square.index()] = Piece{color, Role::kRook};
    placed[king_index] = Piece{color, Role::kKing};
    return KingIsSafe(placed, color);
  };
  for (int at = king.index(); at != king_to.index(); at += Sign(king_to.index() - at)) {
    if (!safe(at, rook)) return false;
  }
  return safe(king.index(), rook) && safe(king_to.index(), rook_to);
}

bool MayAdvance(const Pieces& pieces, Color color, Square from, Square to) {
  const int ahead = from.index() + Forward(color);
  return !pieces[ahead] && !pieces[to.index()] &&
         (to.index() == ahead ||
          (to.index() == ahead + Forward(color) && from.SeenBy(color).rank() == 1));
}

void AddMove(const Setup& setup, Piece piece, Square from, Square to, std::vector<Move>& moves) {
  const auto target = setup.pieces[to.index()];
  const bool pawn = piece.role == Role::kPawn;
  const bool reaches = Reaches(setup.pieces, piece, from, to);
  const bool en_passant = pawn && reaches && to == setup.en_passant;
  if (target ? target->color == piece.color || !reaches
             : !(pawn ? en_passant || MayAdvance(setup.pieces, piece.color, from, to) : reaches)) {
    return;
  }
  Pieces after = setup.pieces;
  after[from.index()].reset();
  after[to.index()] = piece;
  if (en_passant) after[Square(to.file(), from.rank()).index()].reset();
  if (!KingIsSafe(after, piece.color)) return;

  if (pawn && to.SeenBy(piece.color).rank() == 7) {
    for (const Role role : kPromotionRoles) moves.push_back(Move::Promotion(from, to, role));
  } else {
    moves.push_back(en_passant ? Move::EnPassant(from, to) : Move(from, to));
  }
}

}  // namespace

std::vector<Move> SlowLegalMoves(const Setup& setup) {
  std::vector<Move> moves;
  for (int index = 0; index < Square::kCount; ++index) {
    const Square from(index);
    const auto piece = setup.pieces[index];
    if (!piece || piece->color != setup.turn) continue;
    for (int target = 0; target < Square::kCount; ++target) {
      const Square to(target);
      AddMove(setup, *piece, from, to, moves);
      if (piece->role == Role::kKing && setup.castling_rooks.Has(to) &&
          to.rank() == BackRank(setup.turn) && MayCastle(setup.pieces, setup.turn, from, to)) {
        moves.push_back(Move::Castling(from, to));
      }
    }
  }
  return moves;
}

}  // namespace matas
