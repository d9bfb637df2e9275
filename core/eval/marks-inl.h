// Finds the marks, for both sides at once and without branches. kernels.cc includes this once for
// each instruction set, so the guard toggles.
#if defined(CORE_EVAL_MARKS_INL_H_) == defined(HWY_TARGET_TOGGLE)
#ifdef CORE_EVAL_MARKS_INL_H_
#undef CORE_EVAL_MARKS_INL_H_
#else
#define CORE_EVAL_MARKS_INL_H_
#endif

#include <cstdint>

#include "core/board/attacks.h"
#include "core/board/board.h"
#include "core/eval/marks.h"
#include "hwy/highway.h"

HWY_BEFORE_NAMESPACE();
namespace matas::HWY_NAMESPACE::marks {

namespace hn = hwy::HWY_NAMESPACE;

// A bitboard for White and one for Black.
inline constexpr hn::Full128<uint64_t> kPair;
using Pair = hn::Vec128<uint64_t>;

HWY_INLINE Pair Both(Bitboard squares) { return hn::Set(kPair, squares.bits()); }
HWY_INLINE Pair Each(Bitboard white, Bitboard black) {
  return hn::Dup128VecFromValues(kPair, white.bits(), black.bits());
}
HWY_INLINE Pair Theirs(Pair ours) { return hn::Reverse2(kPair, ours); }
HWY_INLINE Pair Without(Pair squares, Pair others) { return hn::AndNot(others, squares); }

template <int kStep, typename Vector>
HWY_INLINE Vector Shifted(Vector squares) {
  if constexpr (kStep > 0) {
    return hn::ShiftLeft<kStep>(squares);
  } else {
    return hn::ShiftRight<-kStep>(squares);
  }
}

// The squares that a king's step can reach without crossing the board's side.
template <int kStep>
inline constexpr Bitboard kLandings = Bitboard::All().Shifted(kStep);

template <int kStep>
HWY_INLINE Pair Stepped(Pair squares) {
  return Shifted<kStep>(squares) & Both(kLandings<kStep>);
}
HWY_INLINE Pair Beside(Pair squares) { return Stepped<1>(squares) | Stepped<-1>(squares); }

// Each side's squares, moved that many ranks towards the other.
template <int kRanks>
HWY_INLINE Pair Advanced(Pair squares) {
  return hn::OddEven(Shifted<-8 * kRanks>(squares), Shifted<8 * kRanks>(squares));
}

HWY_INLINE Pair Ahead(Pair pawns) {
  Pair span = Advanced<1>(pawns);
  span |= Advanced<1>(span);
  span |= Advanced<2>(span);
  return span | Advanced<4>(span);
}

// The squares that some men attack.
template <typename Vector>
struct Cover {
  HWY_INLINE static Cover Of(Vector attacks) { return {attacks, hn::Zero(hn::DFromV<Vector>())}; }
  HWY_INLINE Cover operator+(Cover other) const {
    return {once | other.once, twice | other.twice | (once & other.once)};
  }

  Vector once;
  Vector twice;
};

// Kogge-Stone fill: the reach of the sliders doubles in each round.
template <int kStep, typename Vector>
HWY_INLINE Cover<Vector> Slide(Vector sliders, Bitboard empty) {
  constexpr hn::DFromV<Vector> kTag;
  const Vector landings = hn::Set(kTag, kLandings<kStep>.bits());
  Vector open = hn::Set(kTag, empty.bits()) & landings;
  sliders |= open & Shifted<kStep>(sliders);
  open &= Shifted<kStep>(open);
  sliders |= open & Shifted<2 * kStep>(sliders);
  open &= Shifted<2 * kStep>(open);
  sliders |= open & Shifted<4 * kStep>(sliders);
  return Cover<Vector>::Of(Shifted<kStep>(sliders) & landings);
}

struct SliderCover {
  Cover<Pair> others;
  Cover<Pair> queens;
};

template <int... kSteps>
HWY_INLINE SliderCover SlideAll(Pair others, Pair queens, Bitboard empty) {
#if HWY_MAX_BYTES >= 32
  const auto all = hn::Combine(hn::Full256<uint64_t>(), queens, others);
  const auto [once, twice] = (Slide<kSteps>(all, empty) + ...);
  return {{hn::LowerHalf(kPair, once), hn::LowerHalf(kPair, twice)},
          {hn::UpperHalf(kPair, once), hn::UpperHalf(kPair, twice)}};
#else
  return {(Slide<kSteps>(others, empty) + ...), (Slide<kSteps>(queens, empty) + ...)};
#endif
}

HWY_INLINE Cover<Pair> KnightCover(Pair knights) {
  const auto up_and_down = [](Pair near, Pair far) HWY_ATTR {
    return Cover<Pair>::Of(Shifted<16>(near)) + Cover<Pair>::Of(Shifted<-16>(near)) +
           Cover<Pair>::Of(Shifted<8>(far)) + Cover<Pair>::Of(Shifted<-8>(far));
  };
  const Pair right = Stepped<1>(knights);
  const Pair left = Stepped<-1>(knights);
  return up_and_down(right, Stepped<1>(right)) + up_and_down(left, Stepped<-1>(left));
}

HWY_INLINE Cover<Pair> PawnCover(Pair pawns) {
  const Pair stops = Advanced<1>(pawns);
  return Cover<Pair>::Of(Stepped<1>(stops)) + Cover<Pair>::Of(Stepped<-1>(stops));
}

inline void FindMarks(const Board& board, Marks& marks) {
  using enum Role;
  const Bitboard occupied = board.occupied();
  const Pair own = Each(board.pieces(Color::kWhite), board.pieces(Color::kBlack));
  const auto of_role = [&](Role role) HWY_ATTR { return own & Both(board.pieces(role)); };
  const auto from_king = [&](auto attacks, auto... blockers) HWY_ATTR {
    return Each(attacks(board.king(Color::kWhite), blockers...),
                attacks(board.king(Color::kBlack), blockers...));
  };
  const Pair king = of_role(kKing);
  const Pair pawns = of_role(kPawn);
  const Pair non_kings = Without(own, king);
  const Pair pieces = Without(non_kings, pawns);

  const Pair ring = from_king(KingAttacks);
  const Cover<Pair> by_pawns = PawnCover(pawns);
  const Cover<Pair> by_knights = KnightCover(of_role(kKnight));
  const SliderCover diagonal = SlideAll<7, 9, -7, -9>(of_role(kBishop), of_role(kQueen), ~occupied);
  const SliderCover straight = SlideAll<1, 8, -1, -8>(of_role(kRook), of_role(kQueen), ~occupied);
  const Cover<Pair> by_queens = diagonal.queens + straight.queens;
  const Cover<Pair> ours =
      by_pawns + by_knights + diagonal.others + straight.others + by_queens + Cover<Pair>::Of(ring);
  const Cover<Pair> theirs = {Theirs(ours.once), Theirs(ours.twice)};

  const Pair opposed = Theirs(Ahead(pawns));
  const Pair passed = Without(pawns, opposed | Beside(opposed));
  const Pair blocked = pawns & Theirs(Advanced<1>(Both(occupied)));
  const Pair after_push = PawnCover(Without(Advanced<1>(pawns), Both(occupied))).once;
  const Pair outnumbered =
      Without(theirs.once, ours.once) | Without(theirs.twice, ours.twice | by_pawns.once);

  const auto king_if = [&](Pair any)
                           HWY_ATTR { return hn::IfThenZeroElse(any == hn::Zero(kPair), king); };
  const Pair unsafe = Theirs(own) | ours.once;
  const auto hit_or_checked = [&](Pair attacks, Pair checks) HWY_ATTR {
    return (non_kings & Theirs(attacks)) | king_if(Theirs(attacks) & Without(checks, unsafe));
  };
  const Pair diagonals = from_king(BishopAttacks, occupied);
  const Pair lines = from_king(RookAttacks, occupied);
  const Pair under_fire = ring & theirs.once;

  const auto store = [&](int mark, Pair first, Pair second) HWY_ATTR {
    const Pair both =
        hn::InterleaveLower(kPair, first, second) | hn::InterleaveUpper(kPair, first, second);
    hn::StoreU(both, kPair, reinterpret_cast<uint64_t*>(&marks[mark]));
  };
  store(0, (non_kings & Theirs(by_pawns.once)) | king_if(Without(under_fire, ours.twice)),
        hit_or_checked(by_knights.once, from_king(KnightAttacks)));
  store(2, hit_or_checked(diagonal.others.once, diagonals),
        hit_or_checked(straight.others.once, lines));
  store(4, hit_or_checked(by_queens.once, diagonals | lines) | (non_kings & Theirs(ring)),
        (non_kings & outnumbered) | king_if(ring & theirs.twice));
  store(6,
        passed | (pieces & Theirs(after_push)) | (king ^ king_if(Without(ring, own | theirs.once))),
        blocked | (pieces & theirs.twice) | king_if(under_fire & (under_fire - hn::Set(kPair, 1))));
}

}  // namespace matas::HWY_NAMESPACE::marks
HWY_AFTER_NAMESPACE();

#endif  // CORE_EVAL_MARKS_INL_H_
