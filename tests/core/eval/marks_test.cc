#include "core/eval/marks.h"

#include <array>
#include <string>
#include <string_view>

#include "core/board/attacks.h"
#include "core/board/pawns.h"
#include "core/eval/kernels.h"
#include "core/notation/fen.h"
#include "gtest/gtest.h"
#include "tests/support/chess.h"

namespace matas {
namespace {

// The numbers of the marks that the man on `square` has.
std::string MarksAt(Square square, std::string_view fen) {
  Marks marks;
  SupportedKernels().front().find_marks(Fen(fen), marks);
  std::string numbers;
  for (size_t mark = 0; mark < marks.size(); ++mark) {
    if (marks[mark].Has(square)) numbers += std::to_string(mark);
  }
  return numbers;
}

// What marks.h says of a pawn or piece, worked out for that man alone.
std::array<bool, kMarkCount> PlainMarks(const Position& position, Square square) {
  using enum Role;
  const auto [us, role] = *position.PieceAt(square);
  const Color them = Opponent(us);
  const Bitboard attackers = position.Attackers(square, them);
  const Bitboard defenders = position.Attackers(square, us);
  const auto by = [&](Role attacker) { return bool{attackers & position.pieces(attacker)}; };
  const bool is_well_defended = defenders.HasSeveral() || (defenders & position.pieces(kPawn));
  const Bitboard steps = position.pieces(them, kPawn).Shifted(Forward(them)) - position.occupied();
  return {by(kPawn),
          by(kKnight),
          by(kBishop),
          by(kRook),
          by(kQueen) || by(kKing),
          (attackers && !defenders) || (attackers.HasSeveral() && !is_well_defended),
          role == kPawn ? IsPassed(position, square, us) : PawnAttacks(them, steps).Has(square),
          role == kPawn ? position.occupied().Has(square + Forward(us)) : attackers.HasSeveral()};
}

TEST(Marks, OfPawnsAndPiecesAreAsDescribedOnEverySquare) {
  Random random(1);
  for (int games = 0; games < 300; ++games) {
    const Position position = RandomGame(random, Variant::kChess960, random.Below(120)).position();
    Marks marks;
    SupportedKernels().front().find_marks(position, marks);
    for (const Square square : position.occupied() - position.pieces(Role::kKing)) {
      const auto expected = PlainMarks(position, square);
      for (int mark = 0; mark < kMarkCount; ++mark) {
        ASSERT_EQ(marks[mark].Has(square), expected[mark])
            << WriteFen(position) << ", mark " << mark << " on " << square.index();
      }
    }
  }
}

TEST(Marks, NameAMansAttackers) {
  EXPECT_EQ(MarksAt("d4"_sq, "7k/8/8/4p3/3N4/2P5/8/K7 w"), "0");
  EXPECT_EQ(MarksAt("d4"_sq, "7k/8/4n3/8/3N4/2P5/8/K7 w"), "1");
  EXPECT_EQ(MarksAt("d4"_sq, "7k/8/5b2/8/3N4/2P5/8/K7 w"), "2");
  EXPECT_EQ(MarksAt("d4"_sq, "3r3k/8/8/8/3N4/2P5/8/K7 w"), "3");
  EXPECT_EQ(MarksAt("d4"_sq, "3q3k/8/8/8/3N4/2P5/8/K7 w"), "4");
  EXPECT_EQ(MarksAt("d4"_sq, "8/8/8/3k4/3N4/2P5/8/K7 w"), "4");
  EXPECT_EQ(MarksAt("d4"_sq, "3r3k/3p4/8/8/3N4/2P5/8/K7 w"), "");
}

TEST(Marks, WeighAttackersAgainstDefenders) {
  EXPECT_EQ(MarksAt("d4"_sq, "3r3k/8/8/8/3N4/8/8/K7 w"), "35");
  EXPECT_EQ(MarksAt("d4"_sq, "3r3k/8/5b2/8/3N4/8/8/K2R4 w"), "2357");
  EXPECT_EQ(MarksAt("d4"_sq, "3r3k/8/5b2/8/3N4/8/8/K2R2B1 w"), "237");
  EXPECT_EQ(MarksAt("d4"_sq, "3r3k/8/5b2/8/3N4/2P5/8/K7 w"), "237");
}

TEST(Marks, TellWhatPawnsCanDo) {
  EXPECT_EQ(MarksAt("d4"_sq, "7k/5p2/8/8/2pP4/8/8/K7 w"), "6");
  EXPECT_EQ(MarksAt("d4"_sq, "7k/4p3/8/8/3P4/8/8/K7 w"), "");
  EXPECT_EQ(MarksAt("d5"_sq, "7k/8/8/3p4/3P4/8/8/K7 w"), "7");
  EXPECT_EQ(MarksAt("d5"_sq, "7k/8/8/3p4/3N4/8/8/K7 w"), "67");
  EXPECT_EQ(MarksAt("d4"_sq, "7k/8/4p3/8/3N4/8/8/K7 w"), "6");
  EXPECT_EQ(MarksAt("d4"_sq, "7k/8/4p3/4P3/3N4/8/8/K7 w"), "");
}

TEST(Marks, TellAKingsDangers) {
  EXPECT_EQ(MarksAt("g1"_sq, "6k1/8/8/8/8/8/5PPP/6K1 w"), "");
  EXPECT_EQ(MarksAt("g1"_sq, "6k1/8/8/8/3n4/8/5PPP/6K1 w"), "1");
  EXPECT_EQ(MarksAt("g1"_sq, "5bk1/8/8/8/8/8/6PP/6K1 w"), "2");
  EXPECT_EQ(MarksAt("g1"_sq, "r5k1/8/8/8/8/8/5PPP/6K1 w"), "3");
  EXPECT_EQ(MarksAt("g1"_sq, "r5k1/8/8/8/8/8/1B3PPP/6K1 w"), "");
  EXPECT_EQ(MarksAt("g1"_sq, "3q2k1/8/8/8/8/8/5PPP/6K1 w"), "4");
  EXPECT_EQ(MarksAt("g1"_sq, "6k1/8/8/8/6nq/8/5PPP/5RK1 w"), "057");
  EXPECT_EQ(MarksAt("h1"_sq, "6k1/8/8/8/8/8/6PP/6RK w"), "6");
}

}  // namespace
}  // namespace matas
