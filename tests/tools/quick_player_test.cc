#include "tools/train/quick_player.h"

#include <algorithm>
#include <cstdint>
#include <set>
#include <vector>

#include "core/board/legal_moves.h"
#include "core/notation/fen.h"
#include "gtest/gtest.h"
#include "tests/support/chess.h"
#include "tools/train/fair_moves.h"

namespace matas {
namespace {

TEST(FairMoves, SaveAQueenUnderAttack) {
  const Position position = After("e4 e6 Qh5 Nf6");
  const std::vector<Move> moves = FairMoves(1).Draw(position, 4);
  EXPECT_EQ(moves.size(), 4U);
  for (const Move move : moves) EXPECT_EQ(move.from(), "h5"_sq);
}

TEST(FairMoves, AreOnlyTheRecaptureWhenAllElseLoses) {
  const Position position = Fen("r1bQkbnr/ppp2ppp/2p5/8/4P3/8/PPP2PPP/RNB1KBNR b KQkq -");
  EXPECT_EQ(FairMoves(1).Draw(position, 4), std::vector{MoveOf(position, "Kxd8")});
}

TEST(QuickPlayer, AsksAboutLegalMovesOfManyPositions) {
  QuickPlayer player(1);
  std::vector<Question> questions;
  for (int games = 0; games < 10; ++games)
    player.PlayGame(Position::Chess960Start(7), 3, questions);
  for (const auto& [position, moves] : questions) {
    EXPECT_TRUE(!moves.empty() && moves.size() <= 3) << WriteFen(position);
    for (const Move move : moves) EXPECT_TRUE(IsLegal(position, move)) << WriteFen(position);
  }
  std::set<uint64_t> different;
  for (const Question& question : questions) different.insert(question.position.hash());
  EXPECT_GT(different.size(), 30U);
}

TEST(QuickPlayer, AsksAboutManySidelinesOfAGame) {
  QuickPlayer player(1);
  std::vector<Question> of_games;
  std::vector<Question> of_sidelines;
  for (int games = 0; games < 10; ++games) {
    player.PlayGame(Position::Start(), 3, of_games);
    player.PlaySideline(Position::Start(), 3, of_sidelines);
  }
  EXPECT_GT(of_games.size(), 5 * of_sidelines.size());
}

// A sideline's own positions would come in the order of their moves.
TEST(QuickPlayer, AlsoAsksAboutLinesThatWereOnlyTried) {
  const auto ply = [](const Question& question) {
    return 2 * question.position.fullmove_number() + Index(question.position.turn());
  };
  QuickPlayer player(1);
  int out_of_order = 0;
  for (int sidelines = 0; sidelines < 30; ++sidelines) {
    std::vector<Question> questions;
    player.PlaySideline(Position::Start(), 3, questions);
    out_of_order += std::ranges::is_sorted(questions, {}, ply) ? 0 : 1;
  }
  EXPECT_GT(out_of_order, 0);
}

TEST(QuickPlayer, AsksNothingAboutAGameThatRulesCanJudge) {
  std::vector<Question> questions;
  for (const char* fen : {"8/8/3k4/8/8/2R1K3/8/8 w - -", "6k1/5ppp/8/8/8/8/8/R3K3 w - -",
                          "8/8/3kb3/8/8/3BK3/8/8 w - -"}) {
    QuickPlayer(1).PlayGame(Fen(fen), 3, questions);
    QuickPlayer(1).PlaySideline(Fen(fen), 3, questions);
  }
  EXPECT_TRUE(questions.empty());
}

}  // namespace
}  // namespace matas
