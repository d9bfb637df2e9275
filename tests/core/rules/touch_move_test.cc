#include "core/rules/touch_move.h"

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "core/board/legal_moves.h"
#include "core/notation/square_name.h"
#include "core/notation/write_move.h"
#include "gtest/gtest.h"
#include "tests/support/chess.h"

namespace matas {
namespace {

std::vector<Square> Squares(std::string_view names) {
  std::vector<Square> squares;
  for (const std::string_view name : Words(names)) squares.push_back(*ReadSquare(name));
  return squares;
}

// The moves left after the touches, or "any".
std::string Allowed(const Position& position, std::string_view touched) {
  const MoveList moves = MovesHonouringTouch(position, Squares(touched));
  if (moves.size() == CountLegalMoves(position)) return "any";
  std::vector<std::string> sans;
  for (const Move move : moves) sans.push_back(WriteSan(position, move).str());
  std::ranges::sort(sans);
  std::string line;
  for (const std::string& san : sans) line += (line.empty() ? "" : " ") + san;
  return line;
}

constexpr std::string_view kCaptures = "4k3/8/8/3p4/4P3/2N5/8/4K2R w K";

TEST(TouchMove, TheFirstOwnPieceThatCanMoveMust) {  // 4.3.1
  EXPECT_EQ(Allowed(Position::Start(), "g1"), "Nf3 Nh3");
  EXPECT_EQ(Allowed(Position::Start(), "a1 e4 b1 a1 e2"), "Na3 Nc3");
}

TEST(TouchMove, TheFirstOpposingPieceThatCanBeCapturedMust) {  // 4.3.2
  EXPECT_EQ(Allowed(Fen(kCaptures), "e8 d5"), "Nxd5 exd5");
  EXPECT_EQ(Allowed(After("e4 a6 e5 d5"), "d5"), "exd6");
}

TEST(TouchMove, OneOfEachColourIsThatCaptureOrElseTheFirstTouch) {  // 4.3.3
  EXPECT_EQ(Allowed(Fen(kCaptures), "c3 d5"), "Nxd5");
  EXPECT_EQ(Allowed(Fen(kCaptures), "d5 e4 c3"), "exd5");
  EXPECT_EQ(Allowed(Fen(kCaptures), "d5 h1"), "Nxd5 exd5");
  EXPECT_EQ(Allowed(Fen(kCaptures), "e4 e8 d5"), "e5 exd5");
}

TEST(TouchMove, KingThenRookMustCastle) {  // 4.4.1
  EXPECT_EQ(Allowed(Fen(kCaptures), "e1 h1"), "O-O");
  EXPECT_EQ(Allowed(Fen(kCaptures), "e4 e1 h1"), "e5 exd5");
  EXPECT_EQ(Allowed(Fen("4k3/8/8/8/8/8/8/RK4R1 w KQ", Variant::kChess960), "b1 a1"), "O-O-O");
  const Position may_capture = Fen("4k3/8/8/8/8/8/3r4/4K2R w K");
  EXPECT_EQ(Allowed(may_capture, "e1 h1 d2"), "O-O");
  EXPECT_EQ(Allowed(may_capture, "e1 d2 h1"), "Kxd2");
}

TEST(TouchMove, RookThenKingMayNotCastle) {  // 4.4.2
  EXPECT_EQ(Allowed(Fen("4k3/8/8/8/8/8/7P/4K2R w K"), "h1 e1"), "Rf1 Rg1");
  EXPECT_EQ(Allowed(Fen("4k3/8/8/8/8/8/7P/4K2R w K"), "h1"), "Rf1 Rg1");
  EXPECT_EQ(Allowed(Fen("4k3/8/8/8/8/8/6PP/6KR w K", Variant::kChess960), "h1 g1"), "Kf1 Kf2");
}

TEST(TouchMove, IllegalCastlingLeavesAnotherKingMoveOrElseAny) {  // 4.4.3
  EXPECT_EQ(Allowed(Fen("5rk1/8/8/8/8/8/8/R3K2R w KQ"), "e1 h1"), "Kd1 Kd2 Ke2 O-O-O");
  EXPECT_EQ(Allowed(After("h4 a6"), "e1 h1"), "any");
  EXPECT_EQ(Allowed(After("h4 a6 Rh3 a5"), "e1 h3").substr(0, 3), "Ra3");
}

TEST(TouchMove, PiecesThatCanDoNothingBindNobody) {  // 4.5
  EXPECT_EQ(Allowed(Position::Start(), "a1 d1 e7"), "any");
  EXPECT_EQ(Allowed(After("d4 e6 Nc3 Bb4"), "c3"), "any");
}

TEST(TouchMove, AViolationSaysWhatIsOwed) {
  using enum Rejection::Detail;
  const Position position = Fen(kCaptures);
  const auto owed = [&](std::string_view touched, std::string_view move) {
    return FindTouchViolation(position, Squares(touched), MoveOf(position, move)).value().detail;
  };
  EXPECT_EQ(owed("c3", "e5"), kMustMove);
  EXPECT_EQ(owed("d5", "e5"), kMustCapture);
  EXPECT_EQ(owed("c3 d5", "exd5"), kMustCaptureWith);
  EXPECT_EQ(owed("e1 h1", "Kf1"), kMustCastle);
  EXPECT_EQ(owed("h1 e1", "O-O"), kRookTouchedFirst);
}

TEST(TouchMove, TheListAndTheVerdictAgreeInRandomGames) {
  Random random(3);
  for (int round = 0; round < 400; ++round) {
    const Position position = RandomGame(random, Variant::kChess960, random.Below(40)).position();
    std::vector<Square> touched(1 + random.Below(8));
    for (Square& square : touched) square = Square(random.Below(Square::kCount));
    const MoveList allowed = MovesHonouringTouch(position, touched);
    ASSERT_EQ(allowed.empty(), LegalMoves(position).empty());
    for (const Move move : LegalMoves(position)) {
      ASSERT_EQ(allowed.Contains(move), !FindTouchViolation(position, touched, move));
    }
  }
}

}  // namespace
}  // namespace matas
