#include "service/api/pgn/pgn_game_from_proto.h"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status_macros.h"
#include "absl/strings/str_cat.h"
#include "core/clock/time_control.h"
#include "core/notation/read_move.h"
#include "core/pgn/record.h"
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

// `main_line` is the game so far if the node continues it, and else null.
absl::StatusOr<Move> ReadNodeMove(const v1::PgnNode& node, int index, const Position& position,
                                  const Game* main_line) {
  const bool by_san = node.uci().empty() && !node.san().empty();
  const std::string_view text = by_san ? node.san() : node.uci();
  if (const std::optional<Move> move = ReadMove(position, text)) return *move;
  const std::string field = NodeField(index, by_san ? "san" : "uci");
  if (!IsPass(text)) {
    return InvalidField(
        field, absl::StrCat("\"", Excerpt(text), "\" cannot be played. ",
                            Describe(ExplainRejection(position, text), Language::kEnglish)));
  }
  if (main_line != nullptr ? !JudgeRecordedMove(*main_line, text).ok() : position.in_check()) {
    return InvalidField(
        field,
        "a null move is for variations and RULESET_ANALYSIS only, and not for a side in check");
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

// Reads the nodes into `record`, and returns their main line. `stated` has the start, the rules,
// and that line or no moves.
absl::StatusOr<Game> ReadNodes(const v1::PgnGame& game, const Game& stated, PgnGame& record) {
  if (game.nodes_size() > kMaxPgnNodes) {
    return LimitExceeded("pgn_game.nodes", kMaxPgnNodes, "entries");
  }
  record.nodes.reserve(game.nodes_size());
  std::vector<Position> positions = {stated.start()};  // And then the one after each node.
  positions.reserve(game.nodes_size() + 1);
  Game played(stated.start(), stated.ruleset());
  if (stated.time_control()) played.set_time_control(*stated.time_control());
  const auto& move_millis = game.game().move_millis();
  int main_line_end = PgnNode::kStart;
  for (const v1::PgnNode& given : game.nodes()) {
    const int index = static_cast<int>(record.nodes.size());
    PgnNode& node = record.nodes.emplace_back();
    if (given.has_parent_index()) {
      node.parent = given.parent_index();
      if (node.parent < 0 || node.parent >= index) {
        return InvalidField(NodeField(index, "parent_index"),
                            absl::StrCat(node.parent, " is not an earlier node"));
      }
    }
    const Position position = positions[node.parent + 1];
    const bool in_main_line = node.parent == main_line_end;
    ABSL_ASSIGN_OR_RETURN(node.move,
                          ReadNodeMove(given, index, position, in_main_line ? &played : nullptr));
    ABSL_RETURN_IF_ERROR(ReadAnnotations(given, index, node));
    positions.push_back(PlayOrPass(position, node.move));
    if (!in_main_line) continue;
    const int ply = static_cast<int>(played.moves().size());
    if (ply == Game::kMaxPlies) {
      return LimitExceeded("pgn_game.nodes", Game::kMaxPlies, "moves in the main line");
    }
    played.Play(node.move, Millis(ply < move_millis.size() ? move_millis[ply] : 0));
    main_line_end = index;
  }
  const auto main_line = played.moves();
  if (!stated.moves().empty() && !std::ranges::equal(main_line, stated.moves())) {
    const auto index = std::ranges::mismatch(main_line, stated.moves()).in1 - main_line.begin();
    return InvalidField(
        "pgn_game.nodes",
        absl::StrCat("the main line differs from pgn_game.game.moves at index ", index));
  }
  return played;
}

size_t TextBytes(const v1::PgnGame& game) {
  size_t bytes = game.comment().size();
  for (const v1::PgnTag& tag : game.tags()) bytes += tag.name().size() + tag.value().size();
  for (const v1::PgnNode& node : game.nodes()) {
    bytes += node.comment_before().size() + node.comment().size();
  }
  return bytes;
}

}  // namespace

absl::StatusOr<PgnGame> ReadPgnGame(const v1::PgnGame& given, Language language) {
  ABSL_ASSIGN_OR_RETURN(Game played, ReadGame("pgn_game.game", given.game(), language));
  const std::optional<PgnResult> result = ReadResult(given.result());
  if (!result && !given.result().empty()) {
    return InvalidField("pgn_game.result", absl::StrCat("\"", Excerpt(given.result()),
                                                        "\" is not 1-0, 0-1, 1/2-1/2 or *"));
  }
  // The writer would refuse it too, but only after all of it had been copied.
  if (TextBytes(given) > kMaxPgnGameBytes) return Unwritable({PgnWriteError::Problem::kTooLong});

  PgnGame record{.start = played.start()};
  if (given.nodes().empty()) {
    record = RecordOf(played);
  } else {
    ABSL_ASSIGN_OR_RETURN(played, ReadNodes(given, played, record));
    record.result = ResultOf(played);
  }
  if (result) record.result = *result;
  record.comment = given.comment();
  record.tags.reserve(given.tags_size() + 3);  // And those of a time control.
  for (const v1::PgnTag& tag : given.tags()) record.tags.push_back({tag.name(), tag.value()});
  AddClocks(played, record);
  return record;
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
