#include <string>
#include <vector>

#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "service/api/rules/games.h"
#include "service/api/rules/moves.h"
#include "tests/service/api/support.h"

namespace matas {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::vector<std::string> Listed(const std::string& request) {
  std::vector<std::string> listed;
  const v1::ListLegalMovesResponse response = Reply(HandleListLegalMoves, request);
  for (const v1::Move& move : response.moves()) listed.push_back(move.uci());
  return listed;
}

TEST(ListLegalMoves, SortsByUci) {
  EXPECT_THAT(Listed("game { start_fen: '1n5k/P7/8/8/8/8/8/7K w' } from_square: 'a7'"),
              ElementsAre("a7a8b", "a7a8n", "a7a8q", "a7a8r", "a7b8b", "a7b8n", "a7b8q", "a7b8r"));
}

TEST(ListLegalMoves, FiltersByOriginAndTouch) {
  EXPECT_THAT(Listed("game {} touched_squares: ['a1', 'g1', 'e2']"), ElementsAre("g1f3", "g1h3"));
  EXPECT_THAT(Listed("game {} touched_squares: 'g1' from_square: 'e2'"), IsEmpty());
}

TEST(ListLegalMoves, ListsNoneOnceTheGameHasEnded) {
  const std::string fifty_moves = "start_fen: '7k/8/8/8/8/8/8/R6K b - - 100 80'";
  EXPECT_THAT(Listed("game {" + fifty_moves + "}"), IsEmpty());
  EXPECT_THAT(Listed("game {" + fifty_moves + " ruleset: RULESET_OVER_THE_BOARD }"),
              ElementsAre("h8g7", "h8g8", "h8h7"));
}

TEST(GetStatus, DescribesACheckmate) {
  v1::PositionStatus status =
      Reply(HandleGetStatus, "game { moves: ['f3', 'e5', 'g4', 'Qh4'] }").status();
  EXPECT_NE(status.outcome().message(), "");
  status.mutable_outcome()->clear_message();
  EXPECT_THAT(status, IsMessage(R"(
    fen: "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3"
    turn: COLOR_WHITE fullmove_number: 3 halfmove_clock: 1 repetition_count: 1
    in_check: true checked_king_square: "e1" checker_squares: "h4"
    outcome { result: GAME_RESULT_BLACK_WINS termination: TERMINATION_CHECKMATE pgn_result: "0-1" })"));
}

TEST(GetStatus, OffersClaimsOverTheBoard) {
  EXPECT_THAT(Reply(HandleGetStatus, R"(game {
                start_fen: '7k/8/8/8/8/8/8/R6K w - - 99 80' ruleset: RULESET_OVER_THE_BOARD
                moves: ['Ra2', 'Kg8', 'Ra1', 'Kh8', 'Ra2', 'Kg8', 'Ra1', 'Kh8'] })")
                  .status()
                  .claimable_draws(),
              ElementsAre(v1::TERMINATION_THREEFOLD_REPETITION, v1::TERMINATION_FIFTY_MOVES));
}

TEST(GetStatus, KnowsChess960ByItsFenOnlyWithoutAVariant) {
  const std::string fen = "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1";
  const std::string game = "game { start_fen: '" + fen + "' ";
  EXPECT_EQ(Reply(HandleGetStatus, game + "}").status().fen(), fen);
  EXPECT_NE(Reply(HandleGetStatus, game + "variant: VARIANT_STANDARD }").status().fen(), fen);
}

TEST(ApplyMove, DescribesEnPassant) {
  EXPECT_THAT(
      Reply(HandleApplyMove, "game { moves: ['e4', 'a6', 'e5', 'd5'] } move: 'exd6'").move(),
      IsMessage(R"(uci: "e5d6" san: "exd6" from_square: "e5" to_square: "d6"
                           piece: ROLE_PAWN captured: ROLE_PAWN captured_square: "d5")"));
}

TEST(ApplyMove, DescribesChess960CastlingAndKeepsTheGamesSettings) {
  const v1::ApplyMoveResponse response = Reply(HandleApplyMove, R"(move: 'O-O' game {
      start_fen: '5k2/8/8/8/8/8/8/1K1R4 w D' variant: VARIANT_CHESS960 ruleset: RULESET_ANALYSIS })");
  EXPECT_THAT(response.move(), IsMessage(R"(
      uci: "b1d1" san: "O-O+" from_square: "b1" to_square: "g1" piece: ROLE_KING
      rook_from_square: "d1" rook_to_square: "f1" gives_check: true)"));
  EXPECT_THAT(response.game(), IsMessage(R"(
      start_fen: "5k2/8/8/8/8/8/8/1K1R4 w K - 0 1" moves: "b1d1"
      variant: VARIANT_CHESS960 ruleset: RULESET_ANALYSIS)"));
  EXPECT_THAT(response.legal_moves(), IsEmpty());
}

TEST(ApplyMove, ListsTheSameMovesAsListLegalMoves) {
  // Castling, en passant, captures that promote, checks and a mate, in the longest letters.
  const std::string start = "start_fen: '1n3k2/P2p2RR/8/4P3/8/8/8/R3K3 b Q - 0 900000'";
  const std::string text = " text { piece_letters: PIECE_LETTERS_FIGURINE }";
  const v1::ApplyMoveResponse applied =
      Reply(HandleApplyMove, "game {" + start + "} move: 'd5' include_legal_moves: true" + text);
  const v1::ListLegalMovesResponse listed =
      Reply(HandleListLegalMoves, "game {" + start + " moves: 'd5' }" + text);
  ASSERT_GT(listed.moves_size(), 30);
  ASSERT_EQ(applied.legal_moves_size(), listed.moves_size());
  for (int i = 0; i < listed.moves_size(); ++i) {
    EXPECT_EQ(applied.legal_moves(i).SerializeAsString(), listed.moves(i).SerializeAsString()) << i;
  }
}

TEST(ApplyMove, ReadsOnlyTheLocalizedFieldInOtherLetters) {
  const std::string both = R"(game { start_fen: '4k3/8/8/8/8/8/8/3RKB2 w' }
                              text { piece_letters: PIECE_LETTERS_LITHUANIAN })";
  EXPECT_EQ(Reply(HandleApplyMove, both + "move: 'Bd3'").move().localized_san(), "Rd3");
  EXPECT_EQ(Reply(HandleApplyMove, both + "localized_move: 'Bd3'").move().san(), "Rd3");
}

TEST(CheckMove, GivesItsVerdictAsData) {
  const auto reason = [](const std::string& request) {
    return Reply(HandleCheckMove, "game {} " + request).rejection().reason();
  };
  EXPECT_EQ(Reply(HandleCheckMove, "game {} move: 'e4' player: COLOR_WHITE").move().uci(), "e2e4");
  EXPECT_EQ(reason("move: 'e4' player: COLOR_BLACK"), v1::REJECTION_REASON_NOT_YOUR_TURN);
  EXPECT_EQ(reason("move: 'e4' touched_squares: 'd2'"), v1::REJECTION_REASON_TOUCH_MOVE);
  EXPECT_EQ(reason("move: ''"), v1::REJECTION_REASON_UNREADABLE);
}

TEST(ReplayGame, GivesThePositionAfterEachMove) {
  const v1::ReplayGameResponse response =
      Reply(HandleReplayGame, "game { start_fen: '7k/P7/8/8/8/8/8/7K' moves: ['a7a8q', 'Kh7'] }");
  EXPECT_EQ(response.start_fen(), "7k/P7/8/8/8/8/8/7K w - - 0 1");
  ASSERT_EQ(response.plies_size(), 2);
  EXPECT_EQ(response.plies(0).move().san(), "a8=Q+");
  EXPECT_EQ(response.plies(0).move().promotion(), v1::ROLE_QUEEN);
  EXPECT_EQ(response.plies(0).fen(), "Q6k/8/8/8/8/8/8/7K b - - 0 1");
  EXPECT_EQ(response.plies(1).fen(), response.status().fen());
}

TEST(ReplayGame, NumbersTheMovesFromTheStartingPosition) {
  const v1::ReplayGameResponse response = Reply(
      HandleReplayGame, "game { start_fen: '7k/P7/8/8/8/8/8/7K b - - 0 9' moves: ['Kh7', 'Kh2'] }");
  EXPECT_EQ(response.plies(0).player(), v1::COLOR_BLACK);
  EXPECT_EQ(response.plies(0).fullmove_number(), 9);
  EXPECT_EQ(response.plies(1).player(), v1::COLOR_WHITE);
  EXPECT_EQ(response.plies(1).fullmove_number(), 10);
}

TEST(GetStartingPosition, TellsIndexZeroFromNoIndex) {
  EXPECT_THAT(Reply(HandleGetStartingPosition, "").game(),
              IsMessage("variant: VARIANT_STANDARD ruleset: RULESET_ONLINE"));
  EXPECT_EQ(Reply(HandleGetStartingPosition, "chess960_index: 0").game().start_fen(),
            "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1");
}

TEST(RulesRequests, NameTheFieldAtFault) {
  EXPECT_EQ(Refusal(HandleGetStatus, ""), "INVALID_FIELD game");
  EXPECT_EQ(Refusal(HandleGetStatus, "game { variant: 9 }"), "INVALID_FIELD game.variant");
  EXPECT_EQ(Refusal(HandleGetStatus, "game { ruleset: -1 }"), "INVALID_FIELD game.ruleset");
  EXPECT_EQ(Refusal(HandleGetStatus, "game {} text { piece_letters: 9 }"),
            "INVALID_FIELD text.piece_letters");
  EXPECT_EQ(Refusal(HandleApplyMove, "game {}"), "INVALID_FIELD move");
  EXPECT_EQ(Refusal(HandleApplyMove, "game {} localized_move: 'e5'"),
            "ILLEGAL_MOVE localized_move");
  EXPECT_EQ(Refusal(HandleCheckMove, "game {} move: 'e4' player: 3"), "INVALID_FIELD player");
  EXPECT_EQ(Refusal(HandleListLegalMoves, "game {} from_square: 'j9'"),
            "INVALID_FIELD from_square");
  EXPECT_EQ(Refusal(HandleListLegalMoves, "game {} touched_squares: ['e2', '']"),
            "INVALID_FIELD touched_squares[1]");
  for (const std::string index : {"-1", "960"}) {
    EXPECT_EQ(Refusal(HandleGetStartingPosition, "chess960_index: " + index),
              "INVALID_FIELD chess960_index");
  }
}

TEST(RulesRequests, LimitTouchedSquares) {
  std::string request = "game {}";
  for (int i = 0; i < 64; ++i) request += " touched_squares: 'e2'";
  EXPECT_THAT(Listed(request), ElementsAre("e2e3", "e2e4"));
  EXPECT_EQ(Refusal(HandleListLegalMoves, request + " touched_squares: 'e2'"),
            "LIMIT_EXCEEDED touched_squares");
}

TEST(ApplyMove, ReturnsNoGameTooLongToBeSentBack) {
  std::string moves;
  for (int i = 0; i < 4999; ++i) moves += "moves: ['Nf3', 'Nf6', 'Ng1', 'Ng8'] ";
  const std::string game = "game { ruleset: RULESET_ANALYSIS " + moves + "moves: ['e4', 'e5', 'd4'";
  EXPECT_EQ(Reply(HandleApplyMove, game + "] } move: 'd5'").game().moves_size(), 20'000);
  EXPECT_EQ(Refusal(HandleApplyMove, game + ", 'd5'] } move: 'c4'"), "LIMIT_EXCEEDED game.moves");
}

}  // namespace
}  // namespace matas
