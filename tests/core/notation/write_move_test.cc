#include "core/notation/write_move.h"

#include <string>
#include <string_view>

#include "core/board/legal_moves.h"
#include "core/notation/fen.h"
#include "core/notation/read_move.h"
#include "gtest/gtest.h"
#include "tests/support/chess.h"

namespace matas {
namespace {

std::string San(std::string_view fen, std::string_view uci,
                PieceLetters letters = PieceLetters::kEnglish) {
  return WriteSan(Fen(fen), MoveOf(Fen(fen), uci), letters).str();
}

TEST(WriteSan, PrefersTheFileThenTheRankThenBoth) {
  constexpr std::string_view kQueens = "8/7k/8/8/Q2Q4/8/8/Q3K3";
  EXPECT_EQ(San(kQueens, "d4d1"), "Qdd1");
  EXPECT_EQ(San(kQueens, "a1d1"), "Q1d1");
  EXPECT_EQ(San(kQueens, "a4d1"), "Qa4d1");
}

TEST(WriteSan, MarksCheckAndMate) {
  EXPECT_EQ(San("6k1/8/8/8/8/8/8/R3K3", "a1a8"), "Ra8+");
  EXPECT_EQ(San("2rkr3/2p1p3/8/8/8/8/8/R3K3 w Q", "e1c1"), "O-O-O#");
  EXPECT_EQ(San("8/8/8/R2pP2k/8/8/8/4K3 w - d6", "e5d6"), "exd6+");
}

TEST(WriteSan, UsesTheChosenLetters) {
  constexpr std::string_view kFen = "3r4/4P3/8/8/8/k7/8/4K3";
  EXPECT_EQ(San(kFen, "e7d8n", PieceLetters::kLithuanian), "exd8=Ž");
  EXPECT_EQ(San(kFen, "e7d8r", PieceLetters::kLithuanian), "exd8=B");
  EXPECT_EQ(San(kFen, "e7d8q", PieceLetters::kGerman), "exd8=D");
  EXPECT_EQ(San(kFen, "e1e2", PieceLetters::kFigurine), "♔e2");
}

TEST(WriteUci, CastlingDependsOnTheVariant) {
  const Move castling = Move::Castling("e1"_sq, "h1"_sq);
  EXPECT_EQ(WriteUci(castling, Variant::kStandard).view(), "e1g1");
  EXPECT_EQ(WriteUci(castling, Variant::kChess960).view(), "e1h1");
}

TEST(Notation, EveryMoveAndPositionOfRandomGamesReadsBack) {
  Random random(1);
  for (int round = 0; round < 60; ++round) {
    const Variant variant = round % 2 == 0 ? Variant::kStandard : Variant::kChess960;
    const Game game = RandomGame(random, variant, 200);
    Position position = game.start();
    for (const Move played : game.moves()) {
      const std::string fen = WriteFen(position);
      ASSERT_TRUE(Fen(fen, variant).Repeats(position)) << fen;
      ASSERT_EQ(WriteFen(Fen(fen, variant)), fen);
      const auto letters = static_cast<PieceLetters>(random.Below(4));
      for (const Move move : LegalMoves(position)) {
        const MoveText san = WriteSan(position, move, letters);
        ASSERT_EQ(ReadMove(position, san.view(), letters), move) << fen << ' ' << san.view();
        ASSERT_EQ(ReadMove(position, WriteUci(move, variant).view()), move)
            << fen << ' ' << san.view();
      }
      position = position.Play(played);
    }
  }
}

}  // namespace
}  // namespace matas
