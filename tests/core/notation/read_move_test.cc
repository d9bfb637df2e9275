#include "core/notation/read_move.h"

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

#include "core/notation/write_move.h"
#include "gtest/gtest.h"
#include "tests/support/chess.h"

namespace matas {
namespace {

// Every text is read as the move `san`; or is refused, if that is empty.
void ExpectRead(const Position& position, std::string_view san,
                std::initializer_list<std::string_view> texts,
                PieceLetters letters = PieceLetters::kEnglish) {
  for (const std::string_view text : texts) {
    const std::optional<Move> move = ReadMove(position, text, letters);
    EXPECT_EQ(move ? WriteSan(position, *move).str() : "", san) << text;
  }
}

TEST(ReadMove, TakesPawnMovesAsTyped) {
  ExpectRead(
      Position::Start(), "e4",
      {"e4",    "E4",    " e4\n", "Pe4",  "♙e4", "e2e4",  "E2E4", "E2e4",   "e2-e4", "e2–e4",
       "e2 e4", "e2→e4", "e4+",   "e4!?", "e4‼", "1. e4", "1.e4", "e4 (=)", "ｅ４",  "\u04354"});
  ExpectRead(After("e4 d5"), "exd5",
             {"exd5", "ed5", "Exd5", "EXD5", "e:d5", "e×d5", "ed5:", "e4xd5", "Pxd5"});
}

TEST(ReadMove, TakesPieceMovesAsTyped) {
  ExpectRead(Position::Start(), "Nf3",
             {"Nf3", "nf3", "NF3", "N f3", "Ngf3", "N1f3", "Ng1-f3", "N-f3", "Nxf3", "♘f3",
              "♞\ufe0ff3", "g1f3"});
}

TEST(ReadMove, RefusesWhatIsNoMove) {
  ExpectRead(Position::Start(), "",
             {"", " ", "e", "e9", "i4", "Nf", "--", "0000", "hello", "xe4", "ee4", "e2e4e5", "N@f3",
              "e4 e5", "\xff", "\xe2\x99", std::string_view("e4\0", 3)});
  ExpectRead(Position::Start(), "", {std::string(1000, 'e')});
}

TEST(ReadMove, NeverTakesAForeignPieceForAPawn) {
  ExpectRead(Position::Start(), "", {"Žf3", "Sf3", "Cf3"});
  ExpectRead(After("d4 e5"), "", {"Dxe5", "De5"});
}

TEST(ReadMove, NeverTakesAPushForACapture) {
  ExpectRead(After("e4 d5"), "", {"d5", "Pd5"});
  ExpectRead(After("e4 a6 e5 d5"), "", {"exd5", "d6"});
}

TEST(ReadMove, TakesEnPassantMarks) {
  ExpectRead(After("e4 a6 e5 d5"), "exd6",
             {"exd6 e.p.", "exd6ep", "exd6 (e.p.)", "exd6+ E.P.!", "ed6", "e5d6"});
}

TEST(ReadMove, ASmallBIsThePawnWhereThatIsLegal) {
  const Position both = Fen("4k3/8/8/8/8/2n5/1P1B4/4K3");
  ExpectRead(both, "bxc3", {"bxc3", "bc3"});
  ExpectRead(both, "Bxc3", {"Bxc3", "Bc3"});
  ExpectRead(both, "", {"BXC3"});
  ExpectRead(After("e4 e5"), "Bc4", {"bc4", "BC4"});
  ExpectRead(After("e4 e5"), "Bb5", {"bb5"});
  ExpectRead(After("d4 d5"), "Nd2", {"b1d2", "B1D2"});
  ExpectRead(After("d4 d5 Nc3 e6"), "", {"b1d2"});
  ExpectRead(Fen("4k3/8/8/8/8/2n5/1P6/4K3"), "", {"Bxc3"});
  ExpectRead(Fen("2r1k3/1P6/8/8/8/7B/8/4K3"), "", {"bxc8"});
}

TEST(ReadMove, NeedsAsMuchOfTheOriginAsTellsLegalMovesApart) {
  const Position queens = Fen("8/7k/8/8/Q2Q4/8/8/Q3K3");
  ExpectRead(queens, "", {"Qd1", "Qad1", "Q4d1"});
  ExpectRead(queens, "Qa4d1", {"Qa4d1"});
  const Position pinned_twin = Fen("6k1/8/8/4r3/8/8/4N3/1N2K3");
  ExpectRead(pinned_twin, "Nc3", {"Nc3", "Nbc3"});
  ExpectRead(pinned_twin, "", {"Nec3"});
}

TEST(ReadMove, NeedsThePromotionNamed) {
  const Position position = Fen("8/4P3/8/8/8/k7/8/4K3");
  ExpectRead(
      position, "e8=Q",
      {"e8=Q", "e8Q", "e8q", "e8(Q)", "e8=(Q)", "e8/Q", "e8 = Q", "e8♕", "e7e8q", "e7-e8=Q+"});
  ExpectRead(position, "e8=B", {"e8b"});
  ExpectRead(position, "", {"e8", "e8=", "e7e8", "e8=K", "e8=P"});
  ExpectRead(Position::Start(), "", {"e2e4q"});
}

TEST(ReadMove, TakesEveryFormOfCastling) {
  const Position position = Fen("r3k2r/8/8/8/8/8/8/R3K2R w KQkq");
  ExpectRead(position, "O-O",
             {"O-O", "0-0", "o-o", "OO", "00", "O–O", "0 - 0", "O-O+!", "e1g1", "e1h1", "Kg1",
              "Ke1-g1", "\u041e-\u041e"});
  ExpectRead(position, "O-O-O", {"O-O-O", "0—0—0", "ooo", "e1c1", "e1a1"});
  ExpectRead(position, "", {"O", "O-O-", "O-O-O-O", "Kh1", "e1b1", "e1g1q"});
}

TEST(ReadMove, InChess960AKingsStepIsNoCastling) {
  const Position near = Fen("4k3/8/8/8/8/8/8/RK4R1 w KQ", Variant::kChess960);
  ExpectRead(near, "Kc1", {"b1c1", "Kc1"});
  ExpectRead(near, "O-O-O", {"b1a1", "O-O-O"});
  ExpectRead(near, "O-O", {"b1g1", "Kg1"});
  const Position staying = Fen("4k3/8/8/8/8/8/8/6KR w K", Variant::kChess960);
  ExpectRead(staying, "O-O", {"g1h1", "O-O"});
  ExpectRead(staying, "", {"g1g1"});
}

TEST(ReadMove, TakesLithuanianLetters) {
  const Position position = Fen("4k3/P7/8/8/8/8/8/1N1RKB2");
  constexpr PieceLetters kLetters = PieceLetters::kLithuanian;
  ExpectRead(position, "Rd3", {"Bd3", "bd3"}, kLetters);
  ExpectRead(position, "Bd3", {"Rd3"}, kLetters);
  ExpectRead(position, "Nc3", {"Žc3", "žc3", "Zc3", "Z\u030cc3", "♘c3", "b1c3"}, kLetters);
  ExpectRead(position, "a8=Q+", {"a8=V", "a7a8v", "a7a8q"}, kLetters);
  ExpectRead(position, "a8=R+", {"a8=B"}, kLetters);
  ExpectRead(position, "", {"Nc3", "a8=Q", "a7a8r", "a7a8b"}, kLetters);
}

TEST(ReadMove, TakesGermanLetters) {
  const Position position = Fen("4k3/8/8/4p3/3P4/8/4Q3/1N2KB2");
  constexpr PieceLetters kLetters = PieceLetters::kGerman;
  ExpectRead(position, "Qxe5+", {"Dxe5"}, kLetters);
  ExpectRead(position, "dxe5", {"dxe5"}, kLetters);
  ExpectRead(position, "Bh3", {"Lh3"}, kLetters);
  ExpectRead(position, "", {"Bh3", "DXE5"}, kLetters);
}

}  // namespace
}  // namespace matas
