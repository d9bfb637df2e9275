#include <set>
#include <string>

#include "absl/strings/str_join.h"
#include "core/board/legal_moves.h"
#include "core/notation/fen.h"
#include "core/notation/write_move.h"
#include "gtest/gtest.h"
#include "tests/support/chess.h"

namespace matas {
namespace {

std::string MovesFrom(Square from, const Position& position) {
  std::set<std::string> names;
  for (const Move move : LegalMoves(position)) {
    if (move.from() == from) names.insert(WriteSan(position, move).str());
  }
  return absl::StrJoin(names, " ");
}

TEST(Moves, AKnightJumps) { EXPECT_EQ(MovesFrom("g1"_sq, Position::Start()), "Nf3 Nh3"); }

TEST(Moves, SlidersStopAtOwnMenAndTakeOthers) {
  EXPECT_EQ(MovesFrom("a1"_sq, Fen("7k/8/8/8/8/p7/8/R2K4 w")), "Ra2 Rb1 Rc1 Rxa3");
  EXPECT_EQ(MovesFrom("c1"_sq, Fen("7k/8/8/8/8/4p3/1P6/K1B5 w")), "Bd2 Bxe3");
  EXPECT_EQ(MovesFrom("a1"_sq, Fen("7k/8/8/8/8/2p5/P7/Q1K5 w")), "Qb1 Qb2 Qxc3+");
}

TEST(Moves, APawnStepsTwiceOnlyFromHomeAndTakesAslant) {
  EXPECT_EQ(MovesFrom("e2"_sq, Fen("7k/8/8/8/8/3p4/4P3/K7 w")), "e3 e4 exd3");
  EXPECT_EQ(MovesFrom("e3"_sq, Fen("7k/8/8/8/8/4P3/8/K7 w")), "e4");
  EXPECT_EQ(MovesFrom("e2"_sq, Fen("7k/8/8/8/8/4n3/4P3/K7 w")), "");
}

TEST(Moves, APawnPromotesToAnyOfFour) {
  EXPECT_EQ(MovesFrom("b7"_sq, Fen("8/1P6/7k/8/8/8/8/K7 w")), "b8=B b8=N b8=Q b8=R");
}

TEST(Moves, APinnedPieceKeepsToItsLine) {
  EXPECT_EQ(MovesFrom("e2"_sq, Fen("7k/8/8/8/4r3/8/4Q3/4K3 w")), "Qe3 Qxe4");
  EXPECT_EQ(MovesFrom("e2"_sq, Fen("7k/8/8/8/4r3/8/4B3/4K3 w")), "");
}

TEST(Moves, OnlyTheKingAnswersADoubleCheck) {
  const Position position = Fen("4r2k/8/8/8/8/5n2/8/3QK3 w");
  EXPECT_EQ(MovesFrom("d1"_sq, position), "");
  EXPECT_EQ(MovesFrom("e1"_sq, position), "Kf1 Kf2");
}

TEST(Moves, EnPassantLastsOneMove) {
  EXPECT_EQ(MovesFrom("e5"_sq, After("e4 a6 e5 d5")), "e6 exd6");
  EXPECT_EQ(MovesFrom("e5"_sq, After("e4 a6 e5 d5 a3 h6")), "e6");
}

TEST(Moves, EnPassantMayNotClearTheKingsRank) {
  const Position position = After("d5", Fen("6k1/3p4/8/1K2P2q/8/8/8/8 b"));
  EXPECT_EQ(MovesFrom("e5"_sq, position), "e6");
  EXPECT_FALSE(position.en_passant_target());
}

TEST(Moves, OnlyTheKingsPathMustBeSafeToCastle) {
  EXPECT_EQ(MovesFrom("e1"_sq, Fen("1r3rk1/8/8/8/8/8/3PP3/R3K2R w KQ")), "Kd1 O-O-O");
}

TEST(Moves, CastlingRightsGoWithTheKingOrRook) {
  const Position start = Fen("r3k2r/8/8/8/8/8/8/R3K2R w KQkq");
  EXPECT_EQ(Names(After("Rxh8+", start).castling_rooks()), "a1 a8");
  EXPECT_EQ(Names(After("Ke2 Rb8 Ke1", start).castling_rooks()), "h8");
}

TEST(Moves, InChess960TheRookMayNotUncoverTheKing) {
  EXPECT_EQ(MovesFrom("c1"_sq, Fen("7k/8/8/8/8/8/1PPP4/rRK5 w B", Variant::kChess960)), "Kd1");
}

TEST(Moves, InChess960AKingWithNoStepMaySwapWithItsRook) {
  const Position start = Fen("4k3/8/8/8/8/8/4PPP1/4BKR1 w G", Variant::kChess960);
  EXPECT_EQ(WriteFen(After("O-O", start)), "4k3/8/8/8/8/8/4PPP1/4BRK1 b - - 1 1");
}

TEST(Moves, TheListHoldsMoreThanPlayCanReach) {
  const Position position = Fen("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w");
  EXPECT_EQ(LegalMoves(position).size(), 218);
  EXPECT_GT(LegalMoves(Fen("Q1Q3Q1/4Q3/1Q5Q/3Q4/Q4Q2/2Q4Q/pp2Q3/kn1Q1KQ1 w")).size(), 218);
}

}  // namespace
}  // namespace matas
