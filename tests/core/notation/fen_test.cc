#include "core/notation/fen.h"

#include <string>
#include <string_view>
#include <variant>

#include "core/notation/square_name.h"
#include "gtest/gtest.h"
#include "tests/support/chess.h"

namespace matas {
namespace {

using enum FenError::Problem;

std::string Tidied(std::string_view fen, Variant variant = Variant::kStandard) {
  return WriteFen(Fen(fen, variant));
}

FenError ErrorOf(std::string_view fen) { return std::get<FenError>(ReadFen(fen).error()); }

TEST(Fen, WritesTheStart) {
  EXPECT_EQ(WriteFen(Position::Start()),
            "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1");
}

TEST(Fen, ReadsItAsPeoplePasteIt) {
  for (const std::string_view fen : {
           "r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1",
           "r3k3/8/8/8/8/8/8/4K2R w Kq",
           "  r3k3/8/8/8/8/8/8/4K2R\tW\u00a0qK  –  0 0\r\n",
           "\ufeff\"r3k3/8/8/8/8/8/8/4K2R/ w Ha - 0 1\"",
           "r3k3/8/8/8/8/8/8/4K2R_w_KQkq_e6_0_1",
           "r111k3/8/8/8/8/8/8/4♔2♖ w Kq - bm O-O; id \"a; hmvc 7\";",
           "r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1 ;D1 15 ;D2 225",
       }) {
    EXPECT_EQ(Tidied(fen), "r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1") << fen;
  }
  EXPECT_EQ(Tidied("r3k3/8/8/8/8/8/8/4K2R"), "r3k3/8/8/8/8/8/8/4K2R w - - 0 1");
}

TEST(Fen, TakesTheCountersOfAnEpdLine) {
  EXPECT_EQ(Tidied("k7/8/8/8/8/8/8/K7 b - - hmvc 7; fmvn 30;"), "k7/8/8/8/8/8/8/K7 b - - 7 30");
}

TEST(Fen, TakesLooseSemicolons) {
  for (const std::string_view rest :
       {"b - - 7 30; D1 6", "b - - 7 30;D1 6;D2 9", "b - - 7 30 ; ;", "b - - ; hmvc 7; fmvn 30",
        "b - -;hmvc 7;;fmvn 30;", "b; hmvc 7; fmvn 30", "b - - 7 30 bm Kb8",
        "b - - 7 30;\u00a0id x"}) {
    EXPECT_EQ(Tidied("k7/8/8/8/8/8/8/K7 " + std::string(rest)), "k7/8/8/8/8/8/8/K7 b - - 7 30");
  }
  EXPECT_EQ(Tidied("k7/8/8/8/8/8/8/K7 b - - bm Kb8"), "k7/8/8/8/8/8/8/K7 b - - 0 1");
}

TEST(Fen, LosesNoFieldToAStraySemicolon) {
  EXPECT_EQ(ErrorOf("k7/8/8/8/8/8/8/K7; b - - 0 1").text, "b");
  EXPECT_EQ(ErrorOf("k7/8/8/8/8/8/8/4K2R w; K - 0 1").text, "K");
  EXPECT_EQ(ErrorOf("k7/8/8/8/8/8/8/K7 b - -; 7 30").text, "7");
}

TEST(Fen, OfUnknownVariantIsChess960WhereItsRightsProveIt) {
  for (const std::string_view fen : {
           "bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9",
           "bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR_w_HFhf_-_2_9",
           "rnbbqkrn/pppppppp/8/8/8/8/PPPPPPPP/RNBBQKRN\tw\tKQkq",
       }) {
    const Position position = *ReadFenOfUnknownVariant(fen);
    EXPECT_EQ(position.variant(), Variant::kChess960) << fen;
    EXPECT_EQ(position.castling_rooks().Count(), 4) << fen;
  }
  for (const std::string_view fen :
       {"r3k2r/8/8/8/8/8/8/R3K2R w HAha", "4k3/8/8/8/8/8/8/4K1R1 w KQkq - bm Ra1;"}) {
    EXPECT_EQ(ReadFenOfUnknownVariant(fen)->variant(), Variant::kStandard) << fen;
  }
  EXPECT_FALSE(ReadFenOfUnknownVariant("8/8/8/8/8/8/8/KR6 w B").ok());
}

TEST(Fen, HasAnEnPassantSquareOnlyWhenTheCaptureIsLegal) {
  EXPECT_EQ(WriteFen(After("e4")), "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1");
  EXPECT_EQ(WriteFen(After("e4 a6 e5 f5")),
            "rnbqkbnr/1pppp1pp/p7/4Pp2/8/8/PPPP1PPP/RNBQKBNR w KQkq f6 0 3");
}

TEST(Fen, NamesAnInnerRookByItsFileInChess960) {
  EXPECT_EQ(Tidied("k7/8/8/8/8/8/8/1K2R2R w E", Variant::kChess960),
            "k7/8/8/8/8/8/8/1K2R2R w E - 0 1");
  EXPECT_EQ(Tidied("k7/8/8/8/8/8/8/1K2R2R w H", Variant::kChess960),
            "k7/8/8/8/8/8/8/1K2R2R w K - 0 1");
  EXPECT_EQ(Names(Fen("4k3/8/8/8/8/8/8/rNR1K3 w Q", Variant::kChess960).castling_rooks()), "c1");
}

TEST(Fen, NamesTheFieldAtFault) {
  const struct {
    std::string_view rest;
    FenError::Problem problem;
    std::string_view text;
  } cases[] = {
      {"x", kSideToMove, "x"},
      {"w KQxq", kCastlingRights, "KQxq"},
      {"w - e9", kEnPassantSquare, "e9"},
      {"w - - -1 1", kHalfmoveClock, "-1"},
      {"w - - 99999999999999999999 1", kHalfmoveClock, "99999999999999999999"},
      {"w - - 0 one", kFullmoveNumber, "one"},
      {"w - - 0 1 moves a1a2", kExtraText, "moves"},
  };
  for (const auto& [rest, problem, text] : cases) {
    const FenError error = ErrorOf("k7/8/8/8/8/8/8/K7 " + std::string(rest));
    EXPECT_EQ(error.problem, problem) << rest;
    EXPECT_EQ(error.text, text);
  }
}

TEST(Fen, NamesTheRankAtFault) {
  EXPECT_EQ(ErrorOf(" ").problem, kEmpty);
  EXPECT_EQ(ErrorOf("k7/8/8/8/8/8/K7").count, 7);
  const FenError long_rank = ErrorOf("k7/ppppppppp/8/8/8/8/8/K7");
  EXPECT_EQ(long_rank.problem, kRankLength);
  EXPECT_EQ(long_rank.rank, 7);
  EXPECT_EQ(long_rank.count, 9);
  const FenError letter = ErrorOf("k7/8/8/8/8/8/8/KŽ6");
  EXPECT_EQ(letter.problem, kPieceLetter);
  EXPECT_EQ(letter.text, "Ž");
}

TEST(Fen, PassesOnAnIllegalPosition) {
  EXPECT_EQ(std::get<PositionError>(ReadFen("8/8/8/8/8/8/8/K7").error()).problem,
            PositionError::Problem::kNoKing);
}

TEST(SquareName, IsReadInEitherCase) {
  EXPECT_EQ(ReadSquare(" E4\n"), "e4"_sq);
  for (const std::string_view text : {"", "e", "e9", "i1", "4e", "e44", "\xff\xff"}) {
    EXPECT_FALSE(ReadSquare(text)) << text;
  }
}

}  // namespace
}  // namespace matas
