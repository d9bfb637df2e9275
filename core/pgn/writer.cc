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
#include "core/rules/game.h"

namespace matas {
namespace {

using WriteProblem = PgnWriteError::Problem;

// Less than the game's text will take, and found without making any of it.
size_t LeastBytes(const PgnGame& game) {
  constexpr size_t kTagSigns = std::string_view("[ \"\"]").size();
  size_t bytes = game.comment.size();
  for (const auto& [name, value] : game.tags) bytes += name.size() + value.size() + kTagSigns;
  for (const PgnNode& node : game.nodes) bytes += node.comment_before.size() + node.comment.size();
  return bytes;
}

std::optional<PgnWriteError> FindUnwritable(const PgnGame& game) {
  if (LeastBytes(game) > kMaxPgnGameBytes) return PgnWriteError{WriteProblem::kTooLong};
  const auto has_zero = [](std::string_view text) { return absl::StrContains(text, '\0'); };
  bool has_event = false;
  for (int index = 0; const auto& [name, value] : game.tags) {
    if (!IsTagName(name)) return PgnWriteError{WriteProblem::kTagName, index};
    if (has_zero(value) || value.find_first_of("\r\n") != std::string::npos) {
      return PgnWriteError{WriteProblem::kTagValue, index};
    }
    if (name == "Event" && std::exchange(has_event, true)) {
      return PgnWriteError{WriteProblem::kSecondEvent, index};
    }
    ++index;
  }
  if (has_zero(game.comment)) return PgnWriteError{WriteProblem::kComment, PgnNode::kStart};
  for (int index = 0; const PgnNode& node : game.nodes) {
    if (has_zero(node.comment)) return PgnWriteError{WriteProblem::kComment, index};
    if (has_zero(node.comment_before)) return PgnWriteError{WriteProblem::kCommentBefore, index};
    if (std::string comment = node.comment; !node.clock && TakeClock(comment)) {
      return PgnWriteError{WriteProblem::kClockInComment, index};
    }
    ++index;
  }
  return std::nullopt;
}

// A game may have very many tags, so they are not copied.
struct TagView {
  std::string_view name;
  std::string_view value;
};

auto HasName(std::string_view name) {
  return [name](const TagView& tag) { return absl::EqualsIgnoreCase(tag.name, name); };
}

// Leaves one tag of that name, where the first was; or none, if there is no value.
void SetTag(std::string_view name, std::optional<std::string_view> value,
            std::vector<TagView>& tags) {
  const auto index = std::ranges::find_if(tags, HasName(name)) - tags.begin();
  std::erase_if(tags, HasName(name));
  if (value) tags.insert(tags.begin() + index, {name, *value});
}

bool PassesInMainLine(const PgnGame& game) {
  return std::ranges::any_of(MainLineOf(game),
                             [&](int index) { return game.nodes[index].move.is_none(); });
}

void AppendTags(const PgnGame& game, std::string& text) {
  using Value = std::optional<std::string_view>;
  std::vector<TagView> tags;
  tags.reserve(game.tags.size() + 2 * kSevenTagRoster.size());
  for (const auto& [name, value] : game.tags) tags.push_back({name, value});
  const auto value_of = [&](std::string_view name) {
    const auto tag = std::ranges::find_if(tags, HasName(name));
    return tag == tags.end() ? Value() : Value(tag->value);
  };
  const bool chess960 = game.start.variant() == Variant::kChess960;
  Value variant = value_of("Variant");
  if (!variant || VariantNamed(*variant) != game.start.variant()) {
    variant = chess960 ? Value("Chess960") : Value();
  }
  const std::string fen = WriteFen(game.start);
  const bool has_fen = chess960 || fen != WriteFen(Position::Start()) || value_of("FEN") == fen;
  SetTag("Result", ResultText(game.result), tags);
  SetTag("Variant", variant, tags);
  if (has_fen || value_of("SetUp") != "0") SetTag("SetUp", has_fen ? Value("1") : Value(), tags);
  SetTag("FEN", has_fen ? Value(fen) : Value(), tags);
  if (PassesInMainLine(game)) SetTag(kRulesetTag, kAnalysisRuleset, tags);

  for (const std::string_view name : kSevenTagRoster) {
    if (std::ranges::count(tags, name, &TagView::name) == 0) {
      AppendTag(name, name == "Date" ? "????.??.??" : "?", text);
    }
    for (const TagView& tag : tags) {
      if (tag.name == name) AppendTag(name, tag.value, text);
    }
  }
  for (const auto& [name, value] : tags) {
    if (std::ranges::count(kSevenTagRoster, name) == 0) AppendTag(name, value, text);
  }
}

class MovetextWriter {
 public:
  MovetextWriter(const PgnGame& game, std::string& text)
      : game_(game), text_(text), line_start_(text.size()), children_(game.nodes.size() + 1) {
    for (int index = 0; const PgnNode& node : game.nodes)
      children_[node.parent + 1].push_back(index++);
  }

  // Stops at the first limit that is passed, and returns it.
  std::optional<WriteProblem> Run() {
    PutComment(game_.comment);
    if (const auto problem = PutLine(PgnNode::kStart, game_.start, 0)) return problem;
    Put(ResultText(game_.result));
    text_ += '\n';
    return IsTooLong() ? std::optional(WriteProblem::kTooLong) : std::nullopt;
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

  // A long one is written as several, which a reader joins.
  void PutComment(std::string_view comment) {
    const std::string tidy = TidyComment(comment);
    for (std::string_view rest = tidy; !rest.empty();) {
      const std::string token = WriteComment(TakeCommentPart(rest));
      needs_number_ = true;
      // Indented, or it would be one more line of the comment before it.
      Put(token.front() == ';' && text_.size() == after_line_comment_ ? ' ' + token : token);
      if (token.front() != ';') continue;
      text_ += '\n';
      line_start_ = after_line_comment_ = text_.size();
    }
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
    return PlayOrPass(position, node.move);
  }

  // Writes all that follows the node `last`, which led to `position`.
  std::optional<WriteProblem> PutLine(int last, Position position, int depth) {
    for (; !children_[last + 1].empty(); last = children_[last + 1].front()) {
      if (IsTooLong()) return WriteProblem::kTooLong;
      const std::vector<int>& children = children_[last + 1];
      const Position next = PutMove(game_.nodes[children.front()], position, false);
      for (size_t index = 1; index < children.size(); ++index) {
        if (depth == kMaxPgnDepth) return WriteProblem::kTooDeep;
        if (IsTooLong()) return WriteProblem::kTooLong;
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
  size_t after_line_comment_ = 0;
  std::vector<std::vector<int>> children_;  // Of the start, and then of each node.
  bool needs_number_ = true;
};

}  // namespace

Result<std::string, PgnWriteError> WritePgn(const PgnGame& game) {
  if (const std::optional<PgnWriteError> error = FindUnwritable(game)) return *error;
  std::string text;
  AppendTags(game, text);
  text += '\n';
  if (const auto problem = MovetextWriter(game, text).Run()) return PgnWriteError{*problem};
  // With a blank line after each, games can be joined into a file as they are.
  text += '\n';
  return text;
}

}  // namespace matas
