#include "core/facts/position_facts.h"

#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/base/random.h"
#include "core/board/legal_moves.h"
#include "core/notation/fen.h"
#include "core/notation/write_move.h"
#include "gtest/gtest.h"
#include "tests/support/chess.h"

namespace matas {
namespace {

using enum Role;

PositionFacts Facts(const Game& game) { return FactsOf(game, StatusOf(game)); }

PieceFacts On(const Game& game, Square square) {
  const PositionFacts facts = Facts(game);
  return *std::ranges::find(facts.pieces, square, &PieceFacts::square);
}

std::vector<std::string> PremovesOf(const Game& game) {
  std::vector<std::string> texts;
  for (const Move move : Facts(game).premoves) {
    texts.push_back(WriteUci(move, game.position().variant()).str());
  }
  return texts;
}

TEST(PositionFacts, APinnedPieceStillAttacksAndDefends) {
  const Game game = GameOf("d4 d5 c4 e6 Nc3 Bb4 e4");
  EXPECT_EQ(On(game, "c3"_sq).pinner, "b4"_sq);
  EXPECT_EQ(Names(On(game, "d5"_sq).attackers), "c3 c4 e4");
  EXPECT_EQ(Names(On(game, "d5"_sq).defenders), "e6 d8");
  EXPECT_EQ(Names(On(game, "e4"_sq).defenders), "c3");
}

TEST(PositionFacts, OnlyALoneShieldOfItsOwnKingIsPinned) {
  const Game game(Fen("4r2k/8/8/b7/4N3/2n5/4P3/4K2r w"));
  for (const PieceFacts& piece : Facts(game).pieces) EXPECT_EQ(piece.pinner, std::nullopt);
  EXPECT_EQ(On(Game(Fen("4r2k/8/8/8/8/8/4P3/4K2r w")), "e2"_sq).pinner, "e8"_sq);
}

TEST(PositionFacts, CountsEnPassantAndPromotedPieces) {
  const PositionFacts facts = Facts(GameOf("e4 a6 e5 d5 exd6 a5 dxc7 a4 cxb8=Q Rxb8"));
  EXPECT_EQ(facts.captured_by[Index(Color::kWhite)], (std::vector{kPawn, kPawn, kKnight}));
  EXPECT_EQ(facts.captured_by[Index(Color::kBlack)], std::vector{kQueen});
  EXPECT_EQ(facts.material_balance, 4);
}

TEST(PositionFacts, NeitherCastlingNorPassingCaptures) {
  const PositionFacts facts =
      Facts(GameOf("O-O -- Kh1 --", Fen("4k3/8/8/8/8/8/8/R3K2R w K"), Ruleset::kAnalysis));
  EXPECT_TRUE(facts.captured_by[0].empty() && facts.captured_by[1].empty());
  EXPECT_EQ(facts.material_balance, 10);
}

TEST(PositionFacts, APremoveMayRecaptureOnItsOwnPiece) {
  const std::vector<std::string> premoves = PremovesOf(GameOf("e4 d5"));
  EXPECT_EQ(std::ranges::count(premoves, "d8d5"), 1);
  EXPECT_EQ(std::ranges::count(premoves, "d8d7"), 1);
  EXPECT_EQ(std::ranges::count(premoves, "d8e7"), 0);
}

TEST(PositionFacts, AGameThatHasEndedHasNoPremoves) {
  EXPECT_TRUE(PremovesOf(Game(Fen("k7/8/8/8/8/8/8/KN6"))).empty());
}

TEST(PositionFacts, PremovesAreEveryAnswerOnceAndInOrder) {
  Random random(1);
  for (int round = 0; round < 100; ++round) {
    const Variant variant = round % 2 == 0 ? Variant::kStandard : Variant::kChess960;
    const Position position = RandomGame(random, variant, round).position();
    std::set<std::string> answers;
    for (const Move move : LegalMoves(position)) {
      for (const Move answer : LegalMoves(position.Play(move))) {
        answers.insert(WriteUci(answer, variant).str());
      }
    }
    EXPECT_EQ(PremovesOf(Game(position, Ruleset::kAnalysis)),
              std::vector<std::string>(answers.begin(), answers.end()))
        << WriteFen(position);
  }
}

}  // namespace
}  // namespace matas
