#include "core/pgn/reader.h"

#include <algorithm>
#include <bitset>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "core/pgn/comments.h"
#include "core/pgn/lexer.h"
#include "core/pgn/tags.h"
#include "core/pgn/tree_builder.h"
#include "core/pgn/valid_text.h"

namespace matas {
namespace {

using Kind = PgnToken::Kind;
using Problem = PgnError::Problem;

// Reads one game's tokens, and leaves the lexer at the next game's first. After a fault it goes on
// only to find the tags, the result and the end.
class GameParser {
 public:
  GameParser(PgnLexer& lexer, const PgnReadOptions& options, ImportedGame& imported)
      : lexer_(lexer),
        token_(lexer.token()),
        options_(options),
        imported_(imported),
        first_offset_(token_.offset) {}

  void Run() {
    ReadTags();
    const bool has_start = FindStart();
    TreeBuilder tree(imported_, options_);
    ReadMovetext(tree);
    if (token_.kind != Kind::kResult && tree.AwaitsMove()) Fail(Problem::kCutOff);
    Fail(tree.Finish());
    if (token_.kind == Kind::kResult) ReadEnding(tree);
    if (!has_start) imported_.final_position.reset();
    if (options_.omit_nodes) imported_.game.nodes.clear();
  }

 private:
  // A tag that decides how the game is read.
  struct Setting {
    std::string value;
    TextLocation location;
  };

  void Fail(TreeBuilder::Fault fault, size_t index = 0) {
    if (!fault || imported_.error) return;
    imported_.error = {*std::move(fault), lexer_.Locate(index), std::string(token_.text)};
  }

  // Whether the token is sound text that the game has room for.
  bool Admit() {
    const size_t size = token_.offset + token_.text.size() - first_offset_;
    const size_t bad_byte = FindBadByte(token_.text);
    if (size > kMaxPgnGameBytes) {
      Fail(Problem::kTooLong);
    } else if (token_.kind == Kind::kUnclosedComment) {
      Fail(Problem::kUnclosedComment);
    } else if (bad_byte < token_.text.size()) {
      Fail(Problem::kEncoding, bad_byte);
    } else if (token_.kind == Kind::kBadTag) {
      Fail(Problem::kTag);
    } else {
      return true;
    }
    return false;
  }

  // Comments may stand before and among the tags.
  void ReadTags() {
    std::bitset<kSevenTagRoster.size()> seen;
    for (;
         token_.kind == Kind::kTag || token_.kind == Kind::kBadTag || token_.kind == Kind::kComment;
         lexer_.Advance()) {
      PgnTag tag = token_.kind == Kind::kTag ? ReadTag(token_.text) : PgnTag();
      const size_t index = std::ranges::find(kSevenTagRoster, tag.name) - kSevenTagRoster.begin();
      if (index < seen.size()) {
        // The game had neither moves nor a marker, and this is the next one.
        if (seen[index] && (index == 0 || token_.line_breaks > 1)) return;
        seen[index] = true;
      }
      if (!Admit()) continue;
      if (token_.kind == Kind::kComment) {
        JoinComment(ReadComment(token_.text), imported_.game.comment);
      } else {
        AddTag(std::move(tag));
      }
    }
  }

  void AddTag(PgnTag tag) {
    if (absl::EqualsIgnoreCase(tag.name, "FEN")) Set(fen_, tag);
    if (absl::EqualsIgnoreCase(tag.name, "Variant")) Set(variant_, tag);
    if (absl::EqualsIgnoreCase(tag.name, "Result")) {
      if (!SetResult(ReadResult(tag.value))) Fail(Problem::kConflictingTags);
      stated_result_ = tag.value;
    }
    imported_.game.tags.push_back(std::move(tag));
  }

  void Set(std::optional<Setting>& setting, const PgnTag& tag) {
    if (setting && setting->value != tag.value) Fail(Problem::kConflictingTags);
    if (!setting) setting = {tag.value, lexer_.Locate()};
  }

  // Returns false if it contradicts the result so far.
  bool SetResult(std::optional<PgnResult> result) {
    PgnResult& known = imported_.game.result;
    if (!result || result == PgnResult::kUnknown) return true;
    if (known == PgnResult::kUnknown) known = *result;
    return known == result;
  }

  bool FindStart() {
    const auto fail = [&](const Setting& setting, PgnError::Cause cause) {
      if (!imported_.error) imported_.error = {std::move(cause), setting.location, setting.value};
      return false;
    };
    const std::optional<Variant> variant = variant_ ? VariantNamed(variant_->value) : std::nullopt;
    if (variant_ && !variant) return fail(*variant_, Problem::kVariant);
    const auto start = StartFromTags(fen_ ? fen_->value : "", variant);
    if (!start.ok()) return fail(*fen_, start.error());
    imported_.game.start = *start;
    return true;
  }

  bool StartsNextGame(const TreeBuilder& tree) const {
    if (token_.kind == Kind::kNumber) return token_.line_breaks > 1 && tree.IsRestart(token_.text);
    if (token_.kind != Kind::kBadTag) return token_.kind == Kind::kTag;
    return token_.line_breaks > 0 && token_.text.size() > 1 && absl::ascii_isalpha(token_.text[1]);
  }

  // A result that PGN lacks, such as the "0-0" or "+/-" of a forfeit, repeated as the marker.
  bool IsOddMarker(const TreeBuilder& tree) const {
    return token_.kind == Kind::kWord && token_.text == stated_result_ && !tree.AwaitsMove() &&
           lexer_.TagsOrNothingFollow();
  }

  void ReadMovetext(TreeBuilder& tree) {
    for (int depth = 0; token_.kind != Kind::kEnd && !StartsNextGame(tree); lexer_.Advance()) {
      if (token_.kind == Kind::kResult && depth == 0) return;
      if (depth == 0 && IsOddMarker(tree)) continue;
      if (token_.kind == Kind::kOpen) ++depth;
      if (token_.kind == Kind::kClose && depth > 0) --depth;
      if (!imported_.error && Admit()) Fail(AddToken(tree));
    }
  }

  TreeBuilder::Fault AddToken(TreeBuilder& tree) const {
    switch (token_.kind) {
      case Kind::kWord:
        return tree.AddWord(token_.text);
      case Kind::kNumber:
        return tree.AddNumber(token_.text, lexer_.EllipsisFollows());
      case Kind::kOpen:
        return tree.OpenVariation();
      case Kind::kClose:
        return tree.CloseVariation();
      case Kind::kComment:
        tree.AddComment(ReadComment(token_.text));
        return std::nullopt;
      default:  // The result of a variation.
        if (token_.text != "*") tree.AddComment(std::string(token_.text));
        return std::nullopt;
    }
  }

  // The marker, and the comments after it that introduce no other game.
  void ReadEnding(TreeBuilder& tree) {
    const std::optional<PgnResult> marker = ReadResult(token_.text);
    if (Admit() && !SetResult(marker)) Fail(Problem::kResult);
    lexer_.Advance();
    if (token_.kind == Kind::kResult && token_.line_breaks == 0 &&
        ReadResult(token_.text) == marker) {
      lexer_.Advance();
    }
    for (bool ends_file = false; token_.kind == Kind::kComment; lexer_.Advance()) {
      if (token_.line_breaks > 1 && !ends_file) {
        ends_file = lexer_.OnlyCommentsFollow();
        if (!ends_file) return;
      }
      if (!imported_.error && Admit()) tree.AddComment(ReadComment(token_.text));
    }
  }

  PgnLexer& lexer_;
  const PgnToken& token_;
  const PgnReadOptions& options_;
  ImportedGame& imported_;
  size_t first_offset_;
  std::optional<Setting> fen_;
  std::optional<Setting> variant_;
  std::string stated_result_;
};

}  // namespace

PgnReader::PgnReader(TextSource& source, const PgnReadOptions& options)
    : lexer_(std::make_unique<PgnLexer>(source)), options_(options) {}

PgnReader::~PgnReader() = default;

std::optional<ImportedGame> PgnReader::Next() {
  if (lexer_->token().kind == Kind::kEnd) return std::nullopt;
  ImportedGame imported;
  GameParser(*lexer_, options_, imported).Run();
  return imported;
}

}  // namespace matas
