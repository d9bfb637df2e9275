#include "service/text/describe_board.h"

#include <string>
#include <vector>

#include "absl/strings/str_join.h"
#include "core/board/castling.h"
#include "core/notation/square_name.h"
#include "core/notation/write_move.h"
#include "service/text/describe.h"
#include "service/text/say.h"

namespace matas {
namespace {

std::string Action(const Position& position, Move move, Language language) {
  const Color side = position.turn();
  if (move.is_none()) return Say(language, Sentence::kMovePasses, {{"side", side}});
  if (move.is_castling()) {
    return Say(language,
               Castling(move).is_kingside() ? Sentence::kMoveCastlesKingside
                                            : Sentence::kMoveCastlesQueenside,
               {{"side", side}});
  }
  const Role piece = position.RoleAt(move.from());
  if (!position.IsCapture(move)) {
    return Say(language, Sentence::kMoveTo,
               {{"side", side}, {"piece", piece}, {"from", move.from()}, {"to", move.to()}});
  }
  return Say(language, move.is_en_passant() ? Sentence::kMoveTakesEnPassant : Sentence::kMoveTakes,
             {{"side", side},
              {"piece", piece},
              {"from", move.from()},
              {"to", move.to()},
              {"other", position.RoleAt(move.captured_square())},
              {"at", move.captured_square()}});
}

// Without a full stop.
std::string MoveInWords(const Position& position, Move move, Language language) {
  std::string words = Action(position, move, language);
  if (move.is_promotion()) {
    words = Say(language, Sentence::kMovePromotes, {{"move", words}, {"piece", move.promotion()}});
  }
  const Check check = CheckGivenBy(position, move);
  if (check == Check::kNone) return words;
  return Say(language, check == Check::kCheckmate ? Sentence::kMoveMates : Sentence::kMoveChecks,
             {{"move", words}});
}

std::string LastMove(const Game& game, Language language) {
  Position before = game.start();
  for (const Move move : game.moves().first(game.moves().size() - 1)) {
    before = PlayOrPass(before, move);
  }
  return Say(language, Sentence::kLastMove,
             {{"move", MoveInWords(before, game.moves().back(), language)}});
}

std::string Checkers(const Position& position, Language language) {
  std::vector<std::string> checkers;
  for (const Square square : position.checkers()) {
    checkers.push_back(
        Say(language, Sentence::kChecker, {{"piece", position.RoleAt(square)}, {"at", square}}));
  }
  return Say(language, Sentence::kInCheck,
             {{"side", position.turn()}, {"checkers", JoinAsList(checkers, language)}});
}

// File by file, as players dictate a position.
std::string SquaresByFile(Bitboard squares, Language language) {
  std::vector<std::string> names;
  for (int file = 0; file < 8; ++file) {
    for (const Square square : squares& Bitboard::File(file)) {
      names.emplace_back(SquareName(square));
    }
  }
  return JoinAsList(names, language);
}

std::string PiecesOf(const Position& position, Color side, Language language) {
  std::vector<std::string> groups;
  for (const Role role :
       {Role::kKing, Role::kQueen, Role::kRook, Role::kBishop, Role::kKnight, Role::kPawn}) {
    const Bitboard squares = position.pieces(side, role);
    if (!squares) continue;
    groups.push_back(
        Say(language, squares.HasSeveral() ? Sentence::kPiecesOnSquares : Sentence::kPieceOnSquare,
            {{"piece", role}, {"squares", SquaresByFile(squares, language)}}));
  }
  return Say(language, Sentence::kPiecesOfSide,
             {{"side", side}, {"pieces", absl::StrJoin(groups, "; ")}});
}

// What the pieces' squares do not tell.
void AddRights(const Position& position, Language language, std::vector<std::string>& sentences) {
  for (const Color side : kColors) {
    const Bitboard rooks = position.castling_rooks() & position.pieces(side);
    if (!rooks) continue;
    const Sentence right = rooks.HasSeveral() ? Sentence::kRightToCastleEitherSide
                           : rooks.First() > position.king(side)
                               ? Sentence::kRightToCastleKingside
                               : Sentence::kRightToCastleQueenside;
    sentences.push_back(Say(language, right, {{"side", side}}));
  }
  if (const Bitboard target = position.en_passant_target()) {
    sentences.push_back(Say(language, Sentence::kEnPassantPossible,
                            {{"at", target.First() - Forward(position.turn())}}));
  }
}

}  // namespace

std::string DescribeMove(const Position& position, Move move, Language language) {
  return MoveInWords(position, move, language) + ".";
}

std::string DescribeBoard(const Game& game, const GameStatus& status, Language language) {
  const Position& position = game.position();
  // A listener may stop early, so the news comes first.
  std::vector<std::string> sentences = {
      status.outcome ? Describe(*status.outcome, language)
                     : Say(language, Sentence::kSideToMove, {{"side", position.turn()}})};
  if (position.in_check()) sentences.push_back(Checkers(position, language));
  if (!game.moves().empty()) sentences.push_back(LastMove(game, language));
  for (const Color side : kColors) sentences.push_back(PiecesOf(position, side, language));
  if (!status.outcome) AddRights(position, language, sentences);
  return absl::StrJoin(sentences, " ");
}

}  // namespace matas
