#include "core/arbiter/winnability.h"

#include <algorithm>
#include <string_view>
#include <vector>

#include "core/base/random.h"
#include "core/board/legal_moves.h"
#include "core/notation/fen.h"
#include "gtest/gtest.h"
#include "tests/core/reach/closed_positions.h"
#include "tests/support/chess.h"

namespace matas {
namespace {

using enum Winnability;

bool IsMateBy(const Position& position, Color winner) {
  return position.turn() != winner && IsCheckmate(position);
}

// The prover's answer, with its helpmate replayed.
Winnability Prove(const Position& root, Color winner) {
  const WinnabilityProof proof = ProveWinnability(root, winner);
  Position position = root;
  for (const Move move : proof.helpmate) {
    if (!IsLegal(position, move)) {
      ADD_FAILURE() << "illegal helpmate from " << WriteFen(root);
      break;
    }
    position = position.Play(move);
  }
  EXPECT_EQ(IsMateBy(position, winner), proof.winnability == kWinnable) << WriteFen(root);
  return proof.winnability;
}

Winnability ForWhite(std::string_view fen) { return Prove(Fen(fen), Color::kWhite); }

TEST(WinnabilityTest, AFinishedGameIsWinnableOnlyForWhoeverMated) {
  const Position mate = After("f3 e5 g4 Qh4#");
  EXPECT_EQ(Prove(mate, Color::kBlack), kWinnable);
  EXPECT_EQ(Prove(mate, Color::kWhite), kUnwinnable);
  EXPECT_EQ(ForWhite("7k/5Q2/8/8/8/8/8/K7 b"), kUnwinnable);
}

TEST(WinnabilityTest, FindsMatesThatNeedTheLosersHelp) {
  EXPECT_EQ(ForWhite("8/8/3k4/2p5/8/8/8/KN6 b"), kWinnable);
  EXPECT_EQ(ForWhite("8/8/3k4/2p5/8/8/8/KB6 b"), kWinnable);
  EXPECT_EQ(ForWhite("8/8/3kb3/8/8/8/8/KN6 b"), kWinnable);
  EXPECT_EQ(ForWhite("8/8/3kn3/8/8/8/8/KB6 b"), kWinnable);
  EXPECT_EQ(ForWhite("8/8/3k4/8/8/8/8/KNN5 b"), kWinnable);
  EXPECT_EQ(ForWhite("rnbqkbnr/pppppppp/8/8/8/8/P7/4K3 b"), kWinnable);
}

TEST(WinnabilityTest, SeesAForcedCaptureOfTheLastPiece) {
  EXPECT_EQ(ForWhite("7k/6Q1/8/8/8/8/8/K7 b"), kUnwinnable);
  EXPECT_EQ(ForWhite("7k/8/7Q/8/8/8/8/K7 b"), kWinnable);
}

TEST(WinnabilityTest, SeesThatEveryMoveStalemates) {
  EXPECT_EQ(ForWhite("7k/6pP/6P1/8/8/8/8/KB6 w"), kUnwinnable);
  EXPECT_EQ(ForWhite("7k/p5pP/6P1/8/8/8/8/KB6 w"), kWinnable);
}

TEST(WinnabilityTest, AWallStandsUnlessEnPassantBreaksIt) {
  EXPECT_EQ(ForWhite("4k3/8/p1p1p1p1/PpPpPpPp/1P1P1P1P/8/8/4K3 w - -"), kUnwinnable);
  EXPECT_EQ(ForWhite("4k3/8/p1p1p1p1/PpPpPpPp/1P1P1P1P/8/8/4K3 w - b6"), kWinnable);
  EXPECT_EQ(ForWhite("4k3/1p6/p1p1p1p1/P1PpPpPp/1P1P1P1P/8/8/4K3 w"), kWinnable);
}

TEST(WinnabilityTest, IgnoresTheMoveCounters) {
  EXPECT_EQ(ForWhite("8/8/3k4/8/8/8/8/KR6 b - - 149 200"), kWinnable);
}

TEST(WinnabilityTest, StopsUndeterminedWhenCancelled) {
  EXPECT_EQ(ProveWinnability(Position::Start(), Color::kWhite, [] { return true; }).winnability,
            kUndetermined);
}

TEST(WinnabilityTest, GivesTheSameHelpmateEveryTime) {
  const std::vector<Move> first = ProveWinnability(Position::Start(), Color::kBlack).helpmate;
  EXPECT_FALSE(first.empty());
  EXPECT_EQ(ForWhite("8/8/3k4/8/8/8/8/KR6 b"), kWinnable);
  EXPECT_EQ(ProveWinnability(Position::Start(), Color::kBlack).helpmate, first);
}

TEST(WinnabilityTest, DecidesPositionsFromPlay) {
  Random random(5);
  for (int round = 0; round < 100; ++round) {
    const Variant variant = round % 2 == 0 ? Variant::kStandard : Variant::kChess960;
    const Position position = RandomGame(random, variant, random.Below(200)).position();
    EXPECT_NE(Prove(position, Opponent(position.turn())), kUndetermined) << WriteFen(position);
  }
}

TEST(WinnabilityTest, AgreesWithBruteForce) {
  constexpr int kLimit = 4000;
  Random random(6);
  int winnable = 0;
  int unwinnable = 0;
  for (int round = 0; round < 300; ++round) {
    const Position root = RandomClosedPosition(random);
    const std::vector<Position> positions = Continuations(root, kLimit);
    for (const Color winner : kColors) {
      if (std::ranges::any_of(positions, [&](const Position& p) { return IsMateBy(p, winner); })) {
        ++winnable;
        EXPECT_EQ(Prove(root, winner), kWinnable) << WriteFen(root);
      } else if (positions.size() < kLimit) {
        ++unwinnable;
        EXPECT_EQ(Prove(root, winner), kUnwinnable) << WriteFen(root);
      }
    }
  }
  EXPECT_GT(winnable, 10);
  EXPECT_GT(unwinnable, 10);
}

}  // namespace
}  // namespace matas
