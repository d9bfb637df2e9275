#include "core/pgn/writer.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "core/notation/fen.h"
#include "core/notation/write_move.h"
#include "core/pgn/comments.h"
#include "core/pgn/tags.h"

namespace matas {
namespace {

using Problem = PgnWriteError::Problem;

// Less than the game's text will take, and found without making any of it.
size_t LeastBytes(const PgnGame& game) {
  constexpr size_t kTagSigns = std::string_view("[ \"\"]").size();
  size_t bytes = game.comment.size();
  for (const auto& [name, value] : game.tags) bytes += name.size() + value.size() + kTagSigns;
  for (const PgnNode& node : game.nodes) bytes += node.comment_before.size() + node.comment.size();
  return bytes;
}

std::optional<PgnWriteError> FindUnwritable(const PgnGame& game) {
  if (LeastBytes(game) > kMaxPgnGameBytes) return PgnWriteError{Problem::kTooLong};
  const auto has_zero = [](std::string_view text) { return absl::StrContains(text, '\0'); };
  bool has_event = false;
  for (int index = 0; const auto& [name, value] : game.tags) {
    if (!IsTagName(name)) return PgnWriteError{Problem::kTagName, index};
    if (has_zero(value) || value.find_first_of("\r\n") != std::string::npos) {
      return PgnWriteError{Problem::kTagValue, index};
    }
    if (name == "Event" && std::exchange(has_event, true)) {
      return PgnWriteError{Problem::kSecondEvent, index};
    }
    ++index;
  }
  if (has_zero(game.comment)) return PgnWriteError{Problem::kComment, PgnNode::kStart};
  for (int index = 0; const PgnNode& node : game.nodes) {
    if (has_zero(node.comment)) return PgnWriteError{Problem::kComment, index};
    if (has_zero(node.comment_before)) return PgnWriteError{Problem::kCommentBefore, index};
    if (std::string comment = node.comment; !node.clock && TakeClock(comment)) {
      return PgnWriteError{Problem::kClockInComment, index};
    }
    ++index;
  }
  return std::nullopt;
}

auto IsNamed(std::string_view name) {
  return [name](const PgnTag& tag) { return absl::EqualsIgnoreCase(tag.name, name); };
}

// Leaves one tag of that name, where the first was; or none, if there is no value.
void SetTag(std::string_view name, const std::optional<std::string>& value,
            std::vector<PgnTag>& tags) {
  const auto index = std::ranges::find_if(tags, IsNamed(name)) - tags.begin();
  std::erase_if(tags, IsNamed(name));
  if (value) tags.insert(tags.begin() + index, {std::string(name), *value});
}

std::vector<PgnTag> TagsToWrite(const PgnGame& game) {
  std::vector<PgnTag> tags = game.tags;
  const auto value_of = [&](std::string_view name) -> std::optional<std::string> {
    const auto tag = std::ranges::find_if(tags, IsNamed(name));
    return tag == tags.end() ? std::nullopt : std::optional(tag->value);
  };
  const bool chess960 = game.start.variant() == Variant::kChess960;
  std::optional<std::string> variant = value_of("Variant");
  if (!variant || VariantNamed(*variant) != game.start.variant()) {
    variant = chess960 ? std::optional<std::string>("Chess960") : std::nullopt;
  }
  const std::string fen = WriteFen(game.start);
  const bool has_fen = chess960 || fen != WriteFen(Position::Start()) || value_of("FEN") == fen;
  SetTag("Result", std::string(ResultText(game.result)), tags);
  SetTag("Variant", variant, tags);
  if (has_fen || value_of("SetUp") != "0") {
    SetTag("SetUp", has_fen ? std::optional<std::string>("1") : std::nullopt, tags);
  }
  SetTag("FEN", has_fen ? std::optional(fen) : std::nullopt, tags);

  for (const std::string_view name : kSevenTagRoster) {
    if (std::ranges::count(tags, name, &PgnTag::name) > 0) continue;
    tags.push_back({std::string(name), name == "Date" ? "????.??.??" : "?"});
  }
  std::ranges::stable_sort(
      tags, {}, [](const PgnTag& tag) { return std::ranges::find(kSevenTagRoster, tag.name); });
  return tags;
}

class MovetextWriter {
 public:
  MovetextWriter(const PgnGame& game, std::string& text)
      : game_(game), text_(text), line_start_(text.size()), children_(game.nodes.size() + 1) {
    for (int index = 0; const PgnNode& node : game.nodes)
      children_[node.parent + 1].push_back(index++);
  }

  // Stops at the first limit that is passed, and returns it.
  std::optional<Problem> Run() {
    PutComment(game_.comment);
    if (const auto problem = PutLine(PgnNode::kStart, game_.start, 0)) return problem;
    Put(ResultText(game_.result));
    text_ += '\n';
    return IsTooLong() ? std::optional(Problem::kTooLong) : std::nullopt;
  }

 private:
  static constexpr size_t kLineWidth = 79;  // PGN 8.2.1

  bool IsTooLong() const { return text_.size() > kMaxPgnGameBytes; }

  // Lines break only between tokens, so that a comment's text stays as it is.
  void Put(std::string_view token) {
    if (text_.size() > line_start_) {
      const bool fits = text_.size() - line_start_ + 1 + token.size() <= kLineWidth;
      text_ += fits ? ' ' : '\n';
      if (!fits) line_start_ = text_.size();
    }
    text_ += token;
  }

  void PutComment(std::string_view comment) {
    if (comment.empty()) return;
    const std::string token = WriteComment(comment);
    Put(token);
    needs_number_ = true;
    if (token.front() != ';') return;
    text_ += '\n';
    line_start_ = text_.size();
  }

  Position PutMove(const PgnNode& node, const Position& position, bool starts_variation) {
    // Elsewhere, only its place after the number tells a comment from the last move's.
    if (starts_variation) PutComment(node.comment_before);
    const bool comment_follows_number = !starts_variation && !node.comment_before.empty();
    const bool white = position.turn() == Color::kWhite;
    if (white || needs_number_ || comment_follows_number) {
      Put(absl::StrCat(position.fullmove_number(), white ? "." : "..."));
    }
    if (comment_follows_number) PutComment(node.comment_before);
    Put(WriteSan(position, node.move).view());
    needs_number_ = false;
    for (const int nag : node.nags) Put(absl::StrCat("$", nag));
    if (node.clock) PutComment(WriteClock(*node.clock));
    PutComment(node.comment);
    return node.move.is_none() ? position.Pass() : position.Play(node.move);
  }

  // Writes all that follows the node `last`, which led to `position`.
  std::optional<Problem> PutLine(int last, Position position, int depth) {
    for (; !children_[last + 1].empty(); last = children_[last + 1].front()) {
      if (IsTooLong()) return Problem::kTooLong;
      const std::vector<int>& children = children_[last + 1];
      const Position next = PutMove(game_.nodes[children.front()], position, false);
      for (size_t index = 1; index < children.size(); ++index) {
        if (depth == kMaxPgnDepth) return Problem::kTooDeep;
        if (IsTooLong()) return Problem::kTooLong;
        Put("(");
        needs_number_ = true;
        const Position other = PutMove(game_.nodes[children[index]], position, true);
        if (const auto problem = PutLine(children[index], other, depth + 1)) return problem;
        Put(")");
        needs_number_ = true;
      }
      position = next;
    }
    return std::nullopt;
  }

  const PgnGame& game_;
  std::string& text_;
  size_t line_start_;
  std::vector<std::vector<int>> children_;  // Of the start, and then of each node.
  bool needs_number_ = true;
};

}  // namespace

Result<std::string, PgnWriteError> WritePgn(const PgnGame& game) {
  if (const std::optional<PgnWriteError> error = FindUnwritable(game)) return *error;
  std::string text;
  for (const PgnTag& tag : TagsToWrite(game)) AppendTag(tag, text);
  text += '\n';
  if (const auto problem = MovetextWriter(game, text).Run()) return PgnWriteError{*problem};
  // With a blank line after each, games can be joined into a file as they are.
  text += '\n';
  return text;
}

}  // namespace matas
