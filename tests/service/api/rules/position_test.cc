#include "service/api/rules/position.h"

#include <string>

#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "service/api/rules/games.h"
#include "service/api/rules/moves.h"
#include "tests/service/api/support.h"

namespace matas {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::StartsWith;

TEST(DescribePosition, ListsThePiecesFromA1) {
  const v1::DescribePositionResponse reply =
      Reply(HandleDescribePosition, "game { start_fen: '4r2k/8/8/8/8/8/4N3/4K3 w' }");
  EXPECT_THAT(
      reply.pieces(),
      ElementsAre(IsMessage("square: 'e1' color: COLOR_WHITE role: ROLE_KING"),
                  IsMessage(R"(square: 'e2' color: COLOR_WHITE role: ROLE_KNIGHT
                               attacked_by: 'e8' defended_by: 'e1' pinned_by: 'e8')"),
                  IsMessage("square: 'e8' color: COLOR_BLACK role: ROLE_ROOK"),
                  IsMessage("square: 'h8' color: COLOR_BLACK role: ROLE_KING defended_by: 'e8'")));
  EXPECT_EQ(reply.material_balance(), -2);
  EXPECT_FALSE(reply.has_opening());
}

TEST(DescribePosition, TellsWhatTheMovesBroughtAbout) {
  const v1::DescribePositionResponse reply = Reply(HandleDescribePosition, R"(
      game { moves: ['e4', 'e5', 'Nf3', 'Nc6', 'Bb5', 'a6', 'Bxc6', 'dxc6'] }
      text { language: 'lt' })");
  EXPECT_THAT(reply.captured_by_white(), ElementsAre(v1::ROLE_KNIGHT));
  EXPECT_THAT(reply.captured_by_black(), ElementsAre(v1::ROLE_BISHOP));
  EXPECT_THAT(reply.premoves(), Contains("e5d4"));
  EXPECT_EQ(reply.opening().eco(), "C68");
  EXPECT_THAT(reply.description(), StartsWith("Eina baltieji."));
  EXPECT_EQ(reply.status().fullmove_number(), 5);
}

TEST(ReplayGame, NamesTheOpening) {
  const v1::Opening opening =
      Reply(HandleReplayGame, "game { moves: ['e4', 'c5', 'Ke2', 'h5'] }").opening();
  EXPECT_EQ(opening.eco(), "B20");
  EXPECT_THAT(opening.name(), StartsWith("Sicilian"));
  EXPECT_EQ(opening.ply(), 2);
}

TEST(MovesInWords, ComeWithEveryMoveWhenAskedFor) {
  const std::string text = " text { describe_moves: true }";
  const std::string words = "White knight from b1 to a3.";
  const v1::ApplyMoveResponse applied =
      Reply(HandleApplyMove, "game {} move: 'Na3' include_legal_moves: true" + text);
  EXPECT_EQ(applied.move().description(), words);
  EXPECT_EQ(applied.legal_moves(0).description(), "Black pawn from a7 to a5.");
  EXPECT_EQ(Reply(HandleCheckMove, "game {} move: 'Na3'" + text).move().description(), words);
  EXPECT_EQ(Reply(HandleListLegalMoves, "game {}" + text).moves(2).description(), words);
  EXPECT_EQ(Reply(HandleReplayGame, "game { moves: 'Na3' }" + text).plies(0).move().description(),
            words);
  EXPECT_EQ(Reply(HandleApplyMove, "game {} move: 'Na3'").move().description(), "");
}

TEST(LegalUci, IsSortedAndEmptyOnceTheGameHasEnded) {
  const auto listed = [](const std::string& fen, const std::string& move) {
    return Reply(HandleApplyMove,
                 "game { start_fen: '" + fen + "' } move: '" + move + "' include_legal_uci: true")
        .legal_uci();
  };
  EXPECT_THAT(listed("k7/8/1K6/8/8/8/7p/8 w", "Kc6"),
              ElementsAre("a8a7", "a8b8", "h2h1b", "h2h1n", "h2h1q", "h2h1r"));
  EXPECT_THAT(listed("k7/8/8/8/8/8/7p/7K w", "Kxh2"), IsEmpty());
}

TEST(Pass, IsAMoveWithoutSquaresInAnalysis) {
  const v1::ApplyMoveResponse reply =
      Reply(HandleApplyMove, "game { moves: ['e4', '0000'] ruleset: RULESET_ANALYSIS } move: '--'");
  EXPECT_THAT(reply.move(), IsMessage("uci: '0000' san: '--'"));
  EXPECT_THAT(reply.game().moves(), ElementsAre("e2e4", "0000", "0000"));
  EXPECT_EQ(reply.status().turn(), v1::COLOR_BLACK);
}

TEST(Pass, IsReplayedAndDescribed) {
  const std::string game = "game { moves: ['e4', '--', 'd4', '--'] ruleset: RULESET_ANALYSIS }";
  const v1::ReplayGameResponse replayed = Reply(HandleReplayGame, game);
  EXPECT_EQ(replayed.plies(1).player(), v1::COLOR_BLACK);
  EXPECT_EQ(replayed.plies(3).fen(), replayed.status().fen());
  EXPECT_THAT(Reply(HandleDescribePosition, game).description(),
              StartsWith("White to move. Last move: Black passes."));
}

TEST(Pass, IsIllegalInPlay) {
  EXPECT_EQ(Refusal(HandleApplyMove, "game {} move: '0000'"), "ILLEGAL_MOVE move");
  EXPECT_EQ(Refusal(HandleGetStatus, "game { moves: ['e4', '--'] }"),
            "ILLEGAL_HISTORY game.moves[1]");
}

}  // namespace
}  // namespace matas
