// The input's first byte chooses the variant and the piece letters, and the rest of its line is a
// FEN. Each further line is a move to try, and after a tab, bytes for the squares touched.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/strings/str_split.h"
#include "core/board/legal_moves.h"
#include "core/notation/fen.h"
#include "core/notation/read_move.h"
#include "core/notation/write_move.h"
#include "core/rules/judge_move.h"
#include "core/rules/touch_move.h"
#include "service/text/describe.h"
#include "tests/fuzz/require.h"

namespace matas {
namespace {

void RequireRoundTrip(const Position& position, Move move, PieceLetters letters) {
  const MoveText san = WriteSan(position, move, letters);
  Require(ReadMove(position, san.view(), letters) == move, "SAN reads as itself", san.view());
  const MoveText uci = WriteUci(move, position.variant());
  Require(ReadMove(position, uci.view()) == move, "UCI reads as itself", uci.view());
  // In other letters a promotion may be ambiguous: "r" is also a Lithuanian bishop.
  Require(ReadMove(position, uci.view(), letters).value_or(move) == move,
          "UCI never reads as another move", uci.view());
}

void Try(const MoveAttempt& attempt, Game& game) {
  const Position& position = game.position();
  const GameStatus status = StatusOf(game);
  const std::optional<Move> read = ReadMove(position, attempt.text, attempt.letters);
  Require(!read || LegalMoves(position).Contains(*read), "a move that is read is legal");
  if (!read) RequireDescribable(ExplainRejection(position, attempt.text, attempt.letters));

  const MoveList allowed = MovesHonouringTouch(position, attempt.touched);
  Require(allowed.empty() == (CountLegalMoves(position) == 0), "touching leaves a move");
  const auto verdict = JudgeMove(game, status, attempt);
  Require(verdict.ok() == (!status.outcome && read && allowed.Contains(*read)),
          "just the listed moves are accepted", attempt.text);
  if (!verdict.ok()) {
    RequireDescribable(verdict.error());
    return;
  }
  Require(*verdict == read, "the move accepted is the move read", attempt.text);
  for (const Move move : allowed) RequireRoundTrip(position, move, attempt.letters);
  game.Play(*verdict);
}

void Fuzz(uint8_t options, std::string_view text) {
  const auto letters = static_cast<PieceLetters>(options % 4);
  const Variant variant = options / 4 % 2 == 0 ? Variant::kStandard : Variant::kChess960;
  const std::vector<std::string_view> lines = absl::StrSplit(text, '\n');
  const auto start = ReadFen(lines.front(), variant);
  Game game(start.ok() ? *start : Position::Start());
  for (size_t i = 1; i < lines.size(); ++i) {
    const std::pair<std::string_view, std::string_view> parts = absl::StrSplit(lines[i], '\t');
    std::vector<Square> touched;
    for (const char byte : parts.second) touched.emplace_back(byte & 63);
    Try({.text = parts.first, .letters = letters, .touched = touched}, game);
  }
}

}  // namespace
}  // namespace matas

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  if (size > 0) matas::Fuzz(data[0], {reinterpret_cast<const char*>(data) + 1, size - 1});
  return 0;
}
