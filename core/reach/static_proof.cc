#include "core/reach/static_proof.h"

#include <algorithm>

#include "absl/container/inlined_vector.h"
#include "core/board/attacks.h"
#include "core/board/bitboard.h"
#include "core/board/square.h"
#include "core/reach/reach.h"
#include "core/reach/steps.h"

namespace matas {
namespace {

// Sets of squares, none of which lies within another.
using Covers = absl::InlinedVector<Bitboard, 32>;

void AddCover(Covers& covers, Bitboard cover) {
  if (std::ranges::any_of(covers, [&](Bitboard other) { return !(cover - other); })) return;
  covers.erase(std::remove_if(covers.begin(), covers.end(),
                              [&](Bitboard other) { return !(other - cover); }),
               covers.end());
  covers.push_back(cover);
}

// What is covered once a man with a choice of `options` joins those who cover `covers`.
Covers Join(const Covers& covers, const Covers& options) {
  Covers joined = covers;
  for (const Bitboard cover : covers) {
    for (const Bitboard option : options) AddCover(joined, cover | option);
  }
  return joined;
}

// In a mate the king's square is attacked, and each square around it is attacked or holds one of
// the king's own men. Each man stands on one square, so it does only what it can do from there.
bool MayBeMatedOn(Square square, const Reach& reach, Color winner) {
  const Color loser = Opponent(winner);
  const Bitboard flights = KingAttacks(square) - reach.fixed(loser);
  const Bitboard zone = flights | Bitboard(square);
  const Bitboard obstacles = reach.fixed() - Bitboard(square);

  Covers covers = {Bitboard()};
  for (const Reach::Man& man : reach.men(winner)) {
    Bitboard posts = man.squares - Bitboard(square);
    if (man.piece.role == Role::kKing) posts -= KingAttacks(square);
    Covers options;
    for (const Square post : posts) {
      if (const Bitboard cover = Attacks(man.piece, post, obstacles) & zone) {
        AddCover(options, cover);
      }
    }
    covers = Join(covers, options);
    if (covers.front() == zone) return true;
  }
  for (const Reach::Man& man : reach.men(loser).subspan(1)) {
    Covers options;
    for (const Square post : man.anywhere() & flights) options.push_back(Bitboard(post));
    covers = Join(covers, options);
    if (covers.front() == zone) return true;
  }
  return false;
}

}  // namespace

bool LacksMatingMaterial(const Position& position, Color winner) {
  const Bitboard kings = position.pieces(Role::kKing);
  const Bitboard ours = position.pieces(winner) - kings;
  const Bitboard theirs = position.pieces(Opponent(winner)) - kings;
  if (!ours) return true;

  // A lone knight mates only a king hemmed in by its own men, and if those are all queens, one of
  // them can take the knight. Nothing can pin it.
  if (ours == position.pieces(winner, Role::kKnight)) {
    return !ours.HasSeveral() && !(theirs - position.pieces(Role::kQueen));
  }

  // Bishops of one colour never give double check. Two squares of the other colour touch both the
  // checked king and the next square towards the bishop, and the winner's king cannot guard both.
  // A rook or queen on one of them cannot be pinned, so it captures or blocks on that next square.
  const Bitboard bishops = position.pieces(Role::kBishop);
  const Bitboard light = Bitboard::LightSquares();
  return !(ours - bishops) && !(theirs - bishops - position.straight_sliders()) &&
         !((bishops & light) && (bishops - light));
}

// Stalemate needs no thought: it only takes away continuations that this allows for.
bool LacksMatingReach(const Reach& reach, Color winner) {
  Bitboard checkable;
  for (const Reach::Man& man : reach.men(winner).subspan(1)) {
    if (man.promoted) return false;
    checkable |= Steps(man.piece, man.squares);
  }
  for (const Square square : reach.king(Opponent(winner)).squares& checkable) {
    if (MayBeMatedOn(square, reach, winner)) return false;
  }
  return true;
}

}  // namespace matas
