#include "core/board/perft.h"

#include "gtest/gtest.h"
#include "tests/support/chess.h"

namespace matas {
namespace {

void ExpectPerft(const Position& position, int depth, uint64_t lines) {
  EXPECT_EQ(Perft(position, depth), lines);
  EXPECT_EQ(PortablePerft(position, depth), lines);
}

TEST(Perft, Start) {
  ExpectPerft(Position::Start(), 0, 1);
  ExpectPerft(Position::Start(), 1, 20);
  ExpectPerft(Position::Start(), 5, 4'865'609);
}

TEST(Perft, Kiwipete) {
  ExpectPerft(Fen("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -"), 4,
              4'085'603);
}

TEST(Perft, EnPassantPins) { ExpectPerft(Fen("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w"), 6, 11'030'083); }

TEST(Perft, Promotions) {
  ExpectPerft(Fen("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -"), 4, 422'333);
}

TEST(Perft, TheStandardArrayAsChess960) { ExpectPerft(Position::Chess960Start(518), 4, 197'281); }

}  // namespace
}  // namespace matas
