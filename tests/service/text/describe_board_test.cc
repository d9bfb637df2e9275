#include "service/text/describe_board.h"

#include <string>
#include <string_view>

#include "gtest/gtest.h"
#include "tests/support/chess.h"

namespace matas {
namespace {

using enum Language;

void ExpectWords(const Position& position, std::string_view text, std::string_view english,
                 std::string_view lithuanian) {
  const Move move = text == "--" ? Move::None() : MoveOf(position, text);
  EXPECT_EQ(DescribeMove(position, move, kEnglish), english);
  EXPECT_EQ(DescribeMove(position, move, kLithuanian), lithuanian);
}

std::string InWords(const Game& game, Language language) {
  return DescribeBoard(game, StatusOf(game), language);
}

TEST(DescribeMove, SaysEachKindOfMove) {
  ExpectWords(After(""), "Nf3", "White knight from g1 to f3.", "Baltųjų žirgas eina iš g1 į f3.");
  ExpectWords(After("e4"), "--", "Black passes.", "Juodieji praleidžia ėjimą.");
  ExpectWords(Fen("8/8/8/4k3/8/5p2/8/K5N1"), "Nxf3",
              "White knight from g1 takes the pawn on f3, check.",
              "Baltųjų žirgas iš g1 kerta pėstininką langelyje f3, šachas.");
  ExpectWords(After("f3 e5 g4"), "Qh4", "Black queen from d8 to h4, checkmate.",
              "Juodųjų valdovė eina iš d8 į h4, matas.");
  ExpectWords(After("e4 a6 e5 d5"), "exd6",
              "White pawn from e5 takes the pawn on d5 en passant and lands on d6.",
              "Baltųjų pėstininkas iš e5 kerta „en passant“ pėstininką langelyje d5 ir atsiduria "
              "langelyje d6.");
  ExpectWords(Fen("3q4/4Pk2/8/8/8/8/8/K7"), "exd8=N",
              "White pawn from e7 takes the queen on d8, promoting to a knight, check.",
              "Baltųjų pėstininkas iš e7 kerta valdovę langelyje d8 ir virsta žirgu, šachas.");
}

TEST(DescribeMove, NamesTheWingOfCastlingInEitherVariant) {
  ExpectWords(Fen("5k2/8/8/8/8/8/8/4K2R w K"), "O-O", "White castles kingside, check.",
              "Baltieji daro trumpąją rokiruotę, šachas.");
  ExpectWords(Fen("rk6/8/8/8/8/8/8/7K b q", Variant::kChess960), "O-O-O",
              "Black castles queenside.", "Juodieji daro ilgąją rokiruotę.");
}

TEST(DescribeBoard, GivesTheNewsThenThePiecesThenTheRights) {
  const Game game = GameOf("d5", Fen("r3k3/3p4/8/4P3/2K5/8/5P2/R6R b q"));
  EXPECT_EQ(InWords(game, kEnglish),
            "White to move. White is in check from the pawn on d5. Last move: Black pawn from d7 "
            "to d5, check. White's pieces: king on c4; rooks on a1 and h1; pawns on e5 and f2. "
            "Black's pieces: king on e8; rook on a8; pawn on d5. Black still has the right to "
            "castle queenside. The pawn on d5 can be captured en passant.");
  EXPECT_EQ(InWords(game, kLithuanian),
            "Eina baltieji. Baltųjų karaliui šachas: jį puola pėstininkas iš langelio d5. "
            "Paskutinis ėjimas: „Juodųjų pėstininkas eina iš d7 į d5, šachas“. Baltųjų figūros: "
            "karalius langelyje c4; bokštai langeliuose a1 ir h1; pėstininkai langeliuose e5 ir "
            "f2. Juodųjų figūros: karalius langelyje e8; bokštas langelyje a8; pėstininkas "
            "langelyje d5. Juodieji dar turi teisę daryti ilgąją rokiruotę. Langelyje d5 stovintį "
            "pėstininką galima nukirsti „en passant“.");
}

TEST(DescribeBoard, BeginsWithTheOutcomeOfAGameThatHasEnded) {
  EXPECT_EQ(InWords(Game(Fen("6rk/5Np1/8/8/8/8/8/4K2R b K")), kEnglish),
            "Checkmate. White wins. Black is in check from the rook on h1 and the knight on f7. "
            "White's pieces: king on e1; rook on h1; knight on f7. Black's pieces: king on h8; "
            "rook on g8; pawn on g7.");
}

}  // namespace
}  // namespace matas
