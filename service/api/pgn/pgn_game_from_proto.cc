#include "service/api/pgn/pgn_game_from_proto.h"

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status_macros.h"
#include "absl/strings/str_cat.h"
#include "core/notation/read_move.h"
#include "core/rules/game.h"
#include "core/rules/judge_move.h"
#include "service/api/common/game_from_proto.h"
#include "service/api/common/limits.h"
#include "service/runtime/errors.h"
#include "service/text/describe.h"
#include "service/text/excerpt.h"

namespace matas {
namespace {

static_assert(kMaxPgnGameNodes == kMaxPgnNodes);

std::string NodeField(int index, std::string_view name) {
  return absl::StrCat("pgn_game.nodes[", index, "].", name);
}

absl::StatusOr<Move> ReadNodeMove(const v1::PgnNode& node, int index, const Position& position,
                                  bool in_main_line) {
  const bool by_san = node.uci().empty() && !node.san().empty();
  const std::string_view text = by_san ? node.san() : node.uci();
  if (const std::optional<Move> move = ReadMove(position, text)) return *move;
  const std::string field = NodeField(index, by_san ? "san" : "uci");
  if (text != "0000" && text != "--") {
    return InvalidField(
        field, absl::StrCat("\"", Excerpt(text), "\" cannot be played. ",
                            Describe(ExplainRejection(position, text), Language::kEnglish)));
  }
  if (in_main_line || position.in_check()) {
    return InvalidField(field, "a null move is for variations only, and not for a side in check");
  }
  return Move::None();
}

absl::Status ReadAnnotations(const v1::PgnNode& node, int index, PgnNode& out) {
  for (const int nag : node.nags()) {
    if (nag < 0 || nag > kMaxNag) {
      return InvalidField(NodeField(index, "nags"),
                          absl::StrCat(nag, " is not from 0 to ", kMaxNag));
    }
    out.nags.push_back(static_cast<uint8_t>(nag));
  }
  out.comment_before = node.comment_before();
  out.comment = node.comment();
  if (!node.has_clock()) return absl::OkStatus();
  const std::chrono::seconds seconds(node.clock().seconds());
  const std::chrono::nanoseconds nanos(node.clock().nanos());
  if (seconds.count() < 0 || seconds >= kMaxPgnClock || nanos.count() < 0 ||
      nanos >= std::chrono::seconds(1)) {
    return InvalidField(NodeField(index, "clock"),
                        absl::StrCat("must be from 0 to under ", kMaxPgnClock.count(), " hours"));
  }
  out.clock = seconds + nanos;
  return absl::OkStatus();
}

// `stated` has the start, and the main line or no moves.
absl::StatusOr<std::vector<PgnNode>> ReadNodes(const v1::PgnGame& game, const Game& stated) {
  if (game.nodes_size() > kMaxPgnNodes) {
    return LimitExceeded("pgn_game.nodes", kMaxPgnNodes, "entries");
  }
  std::vector<PgnNode> nodes;
  std::vector<Position> positions = {stated.start()};  // And then the one after each node.
  positions.reserve(game.nodes_size() + 1);
  std::vector<Move> main_line;
  int main_line_end = PgnNode::kStart;
  for (const v1::PgnNode& given : game.nodes()) {
    const int index = static_cast<int>(nodes.size());
    PgnNode& node = nodes.emplace_back();
    if (given.has_parent_index()) {
      node.parent = given.parent_index();
      if (node.parent < 0 || node.parent >= index) {
        return InvalidField(NodeField(index, "parent_index"),
                            absl::StrCat(node.parent, " is not an earlier node"));
      }
    }
    const Position position = positions[node.parent + 1];
    const bool in_main_line = node.parent == main_line_end;
    ABSL_ASSIGN_OR_RETURN(node.move, ReadNodeMove(given, index, position, in_main_line));
    ABSL_RETURN_IF_ERROR(ReadAnnotations(given, index, node));
    positions.push_back(node.move.is_none() ? position.Pass() : position.Play(node.move));
    if (in_main_line) {
      main_line.push_back(node.move);
      main_line_end = index;
    }
  }
  if (main_line.size() > Game::kMaxPlies) {
    return LimitExceeded("pgn_game.nodes", Game::kMaxPlies, "moves in the main line");
  }
  if (!stated.moves().empty() && !std::ranges::equal(main_line, stated.moves())) {
    const auto index = std::ranges::mismatch(main_line, stated.moves()).in1 - main_line.begin();
    return InvalidField(
        "pgn_game.nodes",
        absl::StrCat("the main line differs from pgn_game.game.moves at index ", index));
  }
  return nodes;
}

}  // namespace

absl::StatusOr<PgnGame> ReadPgnGame(const v1::PgnGame& given, Language language) {
  ABSL_ASSIGN_OR_RETURN(const Game stated, ReadGame("pgn_game.game", given.game(), language));
  const std::optional<PgnResult> result =
      given.result().empty() ? PgnResult::kUnknown : ReadResult(given.result());
  if (!result) {
    return InvalidField("pgn_game.result", absl::StrCat("\"", Excerpt(given.result()),
                                                        "\" is not 1-0, 0-1, 1/2-1/2 or *"));
  }
  PgnGame game{.start = stated.start(), .comment = given.comment(), .result = *result};
  for (const v1::PgnTag& tag : given.tags()) game.tags.push_back({tag.name(), tag.value()});
  if (given.nodes().empty()) {
    for (const Move move : stated.moves()) {
      game.nodes.push_back({static_cast<int>(game.nodes.size()) - 1, move});
    }
  } else {
    ABSL_ASSIGN_OR_RETURN(game.nodes, ReadNodes(given, stated));
  }
  return game;
}

absl::Status Unwritable(const PgnWriteError& error) {
  constexpr std::string_view kHasZero = "PGN cannot hold a zero byte";
  const int index = error.index;
  const std::string tag = absl::StrCat("pgn_game.tags[", index, "].");
  using enum PgnWriteError::Problem;
  switch (error.problem) {
    case kTagName:
      return InvalidField(tag + "name", "must be one or more ASCII letters, digits or \"_+#=:-\"");
    case kTagValue:
      return InvalidField(tag + "value", "a tag cannot hold a line break or a zero byte");
    case kSecondEvent:
      return InvalidField(tag + "name", "a second Event tag would start another game");
    case kComment:
      return InvalidField(
          index == PgnNode::kStart ? "pgn_game.comment" : NodeField(index, "comment"), kHasZero);
    case kCommentBefore:
      return InvalidField(NodeField(index, "comment_before"), kHasZero);
    case kClockInComment:
      return InvalidField(NodeField(index, "comment"),
                          "its [%clk] would be read as the clock; set clock instead");
    case kTooLong:
      return LimitExceeded("pgn_game", kMaxPgnGameBytes, "bytes of PGN");
    case kTooDeep:
      return LimitExceeded("pgn_game.nodes", kMaxPgnDepth, "levels of variations");
  }
  __builtin_unreachable();
}

}  // namespace matas
