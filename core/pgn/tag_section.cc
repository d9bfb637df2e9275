#include "core/pgn/tag_section.h"

#include <algorithm>
#include <bitset>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "absl/strings/match.h"
#include "core/pgn/comments.h"
#include "core/pgn/tags.h"

namespace matas {
namespace {

using Kind = PgnToken::Kind;
using Problem = PgnError::Problem;

class TagParser {
 public:
  TagParser(PgnLexer& lexer, FaultLog& faults, ImportedGame& imported)
      : lexer_(lexer), token_(lexer.token()), faults_(faults), imported_(imported) {}

  TagSection Run() {
    ReadTags();
    const bool has_start = FindStart();
    return {has_start, std::move(stated_result_)};
  }

 private:
  // A tag that decides how the game is read.
  struct Setting {
    std::string value;
    TextLocation location;
  };

  void ReadTags() {
    for (;; faults_.Advance()) {
      if (token_.kind == Kind::kComment) {
        if (faults_.Admit()) JoinComment(ReadComment(token_.text), imported_.game.comment);
        continue;
      }
      if (token_.kind != Kind::kTag && token_.kind != Kind::kBadTag) return;
      std::optional<PgnTag> tag = token_.kind == Kind::kTag ? ReadTag(token_.text) : MendTag();
      if (tag && StartsNextGame(tag->name)) return;
      if (!faults_.Admit()) continue;
      if (!tag) {
        faults_.Fail(Problem::kTag);
        continue;
      }
      if (token_.kind == Kind::kBadTag) faults_.Warn(Problem::kBrokenTag);
      AddTag(*std::move(tag));
    }
  }

  // A guess may describe a game, but not decide its moves. Without a quote or a tag before it, text
  // in square brackets could be anything.
  std::optional<PgnTag> MendTag() const {
    if (imported_.game.tags.empty() && !absl::StrContains(token_.text, '"')) return std::nullopt;
    if (lexer_.EndsText()) return std::nullopt;  // The file was cut off.
    std::optional<PgnTag> tag = ReadBrokenTag(token_.text);
    if (!tag || IsNamed(*tag, "FEN") || IsNamed(*tag, "Variant")) return std::nullopt;
    return tag;
  }

  // Whether the game had neither moves nor a marker, and this tag is the next one's.
  bool StartsNextGame(std::string_view name) {
    const size_t index = std::ranges::find(kSevenTagRoster, name) - kSevenTagRoster.begin();
    if (index == seen_.size()) return false;
    const bool is_repeated = seen_[index];
    seen_[index] = true;
    return is_repeated && (index == 0 || token_.line_breaks > 1);
  }

  void AddTag(PgnTag tag) {
    if (IsNamed(tag, "FEN")) Set(fen_, tag);
    if (IsNamed(tag, "Variant")) Set(variant_, tag);
    if (IsNamed(tag, kRulesetTag) && absl::EqualsIgnoreCase(tag.value, kAnalysisRuleset)) {
      imported_.ruleset = Ruleset::kAnalysis;
    }
    if (IsNamed(tag, "Result")) {
      if (!MergeResult(ReadResult(tag.value), imported_.game.result)) {
        faults_.Fail(Problem::kConflictingTags);
      }
      stated_result_ = tag.value;
    }
    imported_.game.tags.push_back(std::move(tag));
  }

  void Set(std::optional<Setting>& setting, const PgnTag& tag) {
    if (setting && setting->value != tag.value) faults_.Fail(Problem::kConflictingTags);
    if (!setting) setting = {tag.value, lexer_.Locate()};
  }

  bool FindStart() {
    const auto fail = [&](const Setting& setting, PgnError::Cause cause) {
      faults_.Fail(PgnError{std::move(cause), setting.location, setting.value});
      return false;
    };
    const std::optional<Variant> variant = variant_ ? VariantNamed(variant_->value) : std::nullopt;
    if (variant_ && !variant) return fail(*variant_, Problem::kVariant);
    const auto start = StartFromTags(fen_ ? fen_->value : "", variant);
    if (!start.ok()) return fail(*fen_, start.error());
    imported_.game.start = *start;
    return true;
  }

  PgnLexer& lexer_;
  const PgnToken& token_;
  FaultLog& faults_;
  ImportedGame& imported_;
  std::bitset<kSevenTagRoster.size()> seen_;
  std::optional<Setting> fen_;
  std::optional<Setting> variant_;
  std::string stated_result_;
};

}  // namespace

TagSection ReadTagSection(PgnLexer& lexer, FaultLog& faults, ImportedGame& imported) {
  return TagParser(lexer, faults, imported).Run();
}

}  // namespace matas
