#include <string>
#include <string_view>
#include <vector>

#include "core/board/legal_moves.h"
#include "core/notation/fen.h"
#include "core/notation/read_move.h"
#include "core/notation/square_name.h"
#include "core/rules/judge_move.h"
#include "gtest/gtest.h"
#include "tests/support/chess.h"

namespace matas {
namespace {

using enum RejectionReason;
using Detail = Rejection::Detail;

Rejection Refusal(const Game& game, const MoveAttempt& attempt) {
  return JudgeMove(game, StatusOf(game), attempt).error();
}

// Each of `texts` is refused for `reason`, with `squares` highlighted.
void ExpectRefused(const Game& game, std::string_view texts, RejectionReason reason,
                   std::string_view squares, Detail detail = Detail::kNone) {
  for (const std::string_view text : Words(texts)) {
    const Rejection rejection = Refusal(game, {text});
    EXPECT_EQ(rejection.reason, reason) << text;
    EXPECT_EQ(Names(rejection.squares), squares) << text;
    EXPECT_EQ(rejection.detail, detail) << text;
  }
}

Game At(std::string_view fen, std::string_view line = "") { return GameOf(line, Fen(fen)); }

TEST(Rejection, TheGameAndTheTurnComeBeforeTheText) {
  ExpectRefused(GameOf("f3 e5 g4 Qh4#"), "a3 hello", kGameOver, "e1 h4");
  ExpectRefused(GameOf("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8"), "e4", kGameOver, "");
  EXPECT_EQ(Refusal(Game(), {.text = "hello", .player = Color::kBlack}).reason, kNotYourTurn);
  EXPECT_EQ(ExplainRejection(After("f3 e5 g4 Qh4#"), "a3").reason, kGameOver);
}

TEST(Rejection, UnclearText) {
  ExpectRefused(Game(), "castle! e9 Žf3 - 00000", kUnreadable, "");
  const Game game = GameOf("d4 d5 Nf3 Nf6");
  ExpectRefused(game, "Nd2", kAmbiguous, "b1 f3");
  EXPECT_EQ(Refusal(game, {"Žd2", PieceLetters::kLithuanian}).meanings,
            (std::vector<std::string>{"Žbd2", "Žfd2"}));
  EXPECT_EQ(Refusal(At("8/4P3/8/8/8/k7/8/4K3"), {"e7e8r", PieceLetters::kLithuanian}).reason,
            kAmbiguous);
}

TEST(Rejection, NoPieceOfOnesOwn) {
  ExpectRefused(Game(), "e4e5 Ne4f6", kNoPiece, "e4", Detail::kEmptySquare);
  ExpectRefused(Game(), "Ne2c3", kNoPiece, "e2");
  ExpectRefused(At("k7/8/8/8/8/8/8/KR6"), "Qd4 e4", kNoPiece, "");
  ExpectRefused(Game(), "e7e5 Pe7e5", kOpponentsPiece, "e7");
}

TEST(Rejection, Castling) {
  ExpectRefused(At("r3k2r/8/8/8/8/8/8/R3K2R w KQkq", "Rg1 Rg8 Rh1 Rh8"), "O-O e1g1 e1h1 Kg1",
                kCastlingRightLost, "e1 h1");
  ExpectRefused(Game(), "O-O e1g1", kCastlingPathBlocked, "e1 f1 g1");
  ExpectRefused(At("4r1k1/8/8/8/8/8/8/RN2K2R w KQ"), "O-O-O", kCastlingPathBlocked, "b1 e1");
  ExpectRefused(At("4r1k1/8/8/8/8/8/8/4K2R w K"), "O-O", kCastlingOutOfCheck, "e1 e8");
  ExpectRefused(At("k4rr1/8/8/8/8/8/8/4K2R w K"), "O-O", kCastlingThroughCheck, "e1 f1 f8");
  ExpectRefused(At("k5r1/8/8/8/8/8/8/4K2R w K"), "O-O", kKingIntoCheck, "e1 g1 g8",
                Detail::kCastling);
  ExpectRefused(Game(Fen("4k3/8/8/8/8/8/8/rRK5 w B", Variant::kChess960)), "O-O-O c1b1",
                kKingIntoCheck, "a1 c1", Detail::kCastling);
}

TEST(Rejection, TheWayThatPiecesMove) {
  ExpectRefused(Game(), "g1e2 Ne2", kOwnPieceOnTarget, "g1 e2");
  ExpectRefused(Game(), "g1g3 Ng3", kPieceCannotMoveSo, "g1 g3");
  ExpectRefused(Game(), "f1c4 Bc4 bc4", kPathBlocked, "f1 e2");
  ExpectRefused(GameOf("Nf3 a6"), "f2f4 f4", kPathBlocked, "f2 f3");
}

TEST(Rejection, TheWayThatPawnsMove) {
  const Game game = GameOf("e4 e5 a3 a6");
  ExpectRefused(Game(), "e5", kPieceCannotMoveSo, "e2 e5");
  ExpectRefused(game, "e4e3", kPieceCannotMoveSo, "e3 e4", Detail::kPawnBackwards);
  ExpectRefused(game, "a5", kPieceCannotMoveSo, "a3 a5", Detail::kPawnDoubleStep);
  ExpectRefused(game, "e5 e4e5", kPieceCannotMoveSo, "e4 e5", Detail::kPawnCapturesAhead);
  ExpectRefused(game, "exd5", kPieceCannotMoveSo, "e4 d5", Detail::kPawnCapturesNothing);
}

TEST(Rejection, EnPassantHasLapsedOrIsPinned) {
  ExpectRefused(GameOf("e4 a6 e5 d5 a3 h6"), "exd6 e5d6", kEnPassantExpired, "d5 e5 d6");
  constexpr std::string_view kFen = "6k1/3p3p/8/1K2P2q/8/8/P7/8 b";
  ExpectRefused(At(kFen, "d5"), "exd6", kPiecePinned, "b5 e5 h5");
  ExpectRefused(At(kFen, "d5 a3 h6"), "exd6", kEnPassantExpired, "d5 e5 d6");
  ExpectRefused(At("6k1/8/8/1K1pP2q/8/8/8/8 w - d6"), "exd6", kPiecePinned, "b5 e5 h5");
  ExpectRefused(At("2b3k1/3p4/8/4P3/8/7K/8/8 b", "d5+"), "exd6", kKingLeftInCheck, "h3 e5 c8");
}

TEST(Rejection, TheKingsSafety) {
  ExpectRefused(At("4r1k1/8/8/8/8/4K3/8/8"), "Ke2", kKingIntoCheck, "e2 e3 e8");
  ExpectRefused(GameOf("e4 f5 Qh5+"), "a6", kKingLeftInCheck, "h5 a7 e8");
  ExpectRefused(GameOf("d4 e6 Nc3 Bb4"), "c3e4 Ne4", kPiecePinned, "e1 c3 b4");
}

TEST(Rejection, Promotion) {
  const Game game = At("8/4P3/8/8/8/k7/8/4K3");
  ExpectRefused(Game(), "e2e4q e4=K", kPromotionNotAllowed, "e2 e4");
  ExpectRefused(game, "e8=K e7e8p", kPromotionNotAllowed, "e7 e8", Detail::kPromotionRole);
  ExpectRefused(game, "e8 e7e8", kPromotionRequired, "e7 e8");
}

TEST(Rejection, APromotionIsAskedForOnlyIfTheMoveIsOtherwiseLegal) {
  ExpectRefused(At("8/r3P2K/8/8/8/k7/8/8"), "e8", kPiecePinned, "a7 e7 h7");
  const std::vector<Square> touched = {"e1"_sq};
  EXPECT_EQ(Refusal(At("8/4P3/8/8/8/k7/8/4K3"), {.text = "e8", .touched = touched}).reason,
            kTouchMove);
}

TEST(Rejection, EveryIllegalMoveOfRandomGamesHasAReason) {
  Random random(2);
  for (int round = 0; round < 200; ++round) {
    const Game game = RandomGame(random, round % 2 == 0 ? Variant::kStandard : Variant::kChess960,
                                 random.Below(120));
    const Position& position = game.position();
    const MoveList legal = LegalMoves(position);
    if (legal.empty()) continue;
    for (const Square from : position.pieces(position.turn())) {
      for (const Square to : Bitboard::All()) {
        const std::string uci = std::string(SquareName(from)).append(SquareName(to));
        const std::string san =
            std::string(PieceLetter(position.RoleAt(from), {})).append(SquareName(to));
        if (!ReadMove(position, san)) {
          ASSERT_GT(ExplainRejection(position, san).reason, kUnreadable)
              << WriteFen(position) << ' ' << san;
        }
        if (ReadMove(position, uci)) continue;
        const Rejection rejection = ExplainRejection(position, uci);
        ASSERT_GT(rejection.reason, kOpponentsPiece) << WriteFen(position) << ' ' << uci;
        ASSERT_TRUE(rejection.squares.Has(from));
        ASSERT_EQ(rejection.reason == kPromotionRequired,
                  legal.Contains(Move::Promotion(from, to, Role::kQueen)));
      }
    }
  }
}

}  // namespace
}  // namespace matas
