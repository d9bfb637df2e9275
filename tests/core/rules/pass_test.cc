#include <string_view>
#include <vector>

#include "core/notation/fen.h"
#include "core/rules/judge_move.h"
#include "gtest/gtest.h"
#include "tests/support/chess.h"

namespace matas {
namespace {

using enum RejectionReason;

Game Analysis(std::string_view line, const Position& start = Position::Start()) {
  return GameOf(line, start, Ruleset::kAnalysis);
}

Result<Move, Rejection> Pass(const Game& game, const std::vector<Square>& touched = {}) {
  return JudgeMove(game, StatusOf(game), {.text = "--", .touched = touched});
}

TEST(Pass, IsReadInAnalysis) {
  const Game game = Analysis("e4");
  for (const std::string_view text : {"0000", "--", " -- ", "––"}) {
    EXPECT_TRUE(JudgeMove(game, StatusOf(game), {text})->is_none()) << text;
    EXPECT_TRUE(JudgeRecordedMove(game, text)->is_none()) << text;
  }
  for (const std::string_view text : {"", "-", "---", "00000", "0000x", "a1a1"}) {
    EXPECT_FALSE(JudgeRecordedMove(game, text).ok()) << text;
  }
}

TEST(Pass, IsRefusedInPlay) {
  for (const Ruleset ruleset : {Ruleset::kOnline, Ruleset::kOverTheBoard}) {
    const Game game(Position::Start(), ruleset);
    EXPECT_EQ(Pass(game).error().reason, kUnreadable);
    EXPECT_EQ(JudgeRecordedMove(game, "0000").error().detail,
              Rejection::Detail::kPassOutsideAnalysis);
  }
}

TEST(Pass, IsRefusedInCheck) {
  const Game game = Analysis("e4 f5 Qh5+");
  EXPECT_EQ(Names(Pass(game).error().squares), "h5 e8");
  EXPECT_EQ(JudgeRecordedMove(game, "--").error().reason, kKingLeftInCheck);
}

TEST(Pass, DoesNotLiftAStalemate) {
  const Game game = Analysis("", Fen("7k/8/5KQ1/8/8/8/8/8 b"));
  EXPECT_EQ(Pass(game).error().reason, kGameOver);
  EXPECT_EQ(JudgeRecordedMove(game, "--").error().reason, kGameOver);
}

TEST(Pass, HonoursTheTouchMoveRule) {
  const Game game = Analysis("a4 a6");
  EXPECT_EQ(Pass(game, {"a1"_sq}).error().detail, Rejection::Detail::kMustMove);
  EXPECT_TRUE(Pass(game, {"h1"_sq}).ok());
}

TEST(Pass, CountsAsAMoveAndForfeitsEnPassant) {
  EXPECT_EQ(WriteFen(Analysis("e4 a6 e5 d5 -- --").position()),
            "rnbqkbnr/1pp1pppp/p7/3pP3/8/8/PPPP1PPP/RNBQKBNR w KQkq - 2 4");
  EXPECT_EQ(Analysis("e4 -- -- -- --").RepetitionCount(), 3);
}

}  // namespace
}  // namespace matas
