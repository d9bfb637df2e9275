#include "core/pgn/reader.h"

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "core/notation/read_move.h"
#include "core/pgn/comments.h"
#include "core/pgn/fault_log.h"
#include "core/pgn/glyphs.h"
#include "core/pgn/lexer.h"
#include "core/pgn/prose.h"
#include "core/pgn/tag_section.h"
#include "core/pgn/tags.h"
#include "core/pgn/tree_builder.h"

namespace matas {
namespace {

using Kind = PgnToken::Kind;
using Problem = PgnError::Problem;

// Reads one game's tokens, and leaves the lexer at the next game's first. Once a fault has ended
// the main line, it goes on only to find the tags, the result and the end.
class GameParser {
 public:
  GameParser(PgnLexer& lexer, const PgnReadOptions& options, ImportedGame& imported)
      : lexer_(lexer),
        token_(lexer.token()),
        options_(options),
        imported_(imported),
        faults_(lexer, options.letters, imported),
        starts_with_word_(token_.kind == Kind::kWord) {}

  // Returns the offset of a comment that seems to lack its "}".
  std::optional<size_t> Run() {
    imported_.location = lexer_.Locate();
    tags_ = ReadTagSection(lexer_, faults_, imported_);
    TreeBuilder tree(imported_, options_);
    const bool has_marker = ReadMovetext(tree);
    faults_.set_in_variation(false);
    if (!has_marker && tree.AwaitsMove()) faults_.Fail(Problem::kCutOff);
    if (dropped_depth_ > 0) faults_.Fail(Problem::kUnclosedVariation);
    Check(tree.Finish());
    if (has_marker) ReadEnding(tree);
    if (!tags_.has_start) imported_.final_position.reset();
    if (options_.omit_nodes) imported_.game.nodes.clear();
    return faults_.BlamedComment();
  }

 private:
  bool Check(TreeBuilder::Fault fault) {
    if (!fault) return true;
    faults_.Fail(*std::move(fault));
    return false;
  }

  bool IsTagOfNextGame() const {
    if (token_.kind != Kind::kBadTag) return token_.kind == Kind::kTag;
    return token_.line_breaks > 0 && token_.text.size() > 1 && absl::ascii_isalpha(token_.text[1]);
  }

  bool StartsNextGame(const TreeBuilder& tree) const {
    if (token_.kind != Kind::kNumber) return IsTagOfNextGame();
    if (token_.line_breaks < 2 || dropped_depth_ > 0) return false;
    const bool is_only_prose =
        starts_with_word_ && faults_.stopped() && imported_.main_line.empty();
    return is_only_prose ? token_.text == "1" : tree.IsRestart(token_.text);
  }

  // It may also be a forfeit's "0-0" or "+/-", repeated from the tag, with no more than a remark
  // after it.
  bool IsMarker(const TreeBuilder& tree) const {
    if (token_.kind != Kind::kWord) return token_.kind == Kind::kResult;
    if (token_.text != tags_.stated_result || tree.AwaitsMove()) return false;
    const std::string_view remark = lexer_.RestOfLine();
    return lexer_.TagsOrNothingFollow() ||
           (!MayHoldMoves(remark, options_.letters) && lexer_.TagsOrNothingFollow(remark.size()));
  }

  // Returns whether it ends at a marker.
  bool ReadMovetext(TreeBuilder& tree) {
    for (int depth = 0; token_.kind != Kind::kEnd && !StartsNextGame(tree); faults_.Advance()) {
      if (depth == 0 && IsMarker(tree)) return true;
      if (token_.kind == Kind::kOpen) ++depth;
      if (!faults_.stopped()) ReadToken(tree, depth);
      if (token_.kind == Kind::kClose && depth > 0) {
        if (depth == dropped_depth_) dropped_depth_ = 0;
        --depth;
      }
    }
    return false;
  }

  void ReadToken(TreeBuilder& tree, int depth) {
    // These may have swallowed the variation's ")", so they end the main line wherever they stand.
    const bool runs_on = token_.kind == Kind::kBadTag || token_.kind == Kind::kUnclosedComment;
    if (dropped_depth_ > 0 && !runs_on) return;
    faults_.set_in_variation(depth > 0 && !runs_on);
    if ((faults_.Admit() && Check(AddToken(tree))) || faults_.stopped()) return;
    tree.DropVariation(depth);
    dropped_depth_ = depth;
  }

  TreeBuilder::Fault AddToken(TreeBuilder& tree) {
    switch (token_.kind) {
      case Kind::kWord:
        if (tree.CompletesLetter(token_.text)) faults_.Warn(Problem::kLoneLetter);
        return tree.AddWord(token_.text);
      case Kind::kNumber: {
        TreeBuilder::Fault fault = tree.AddNumber(token_.text, lexer_.EllipsisFollows());
        if (!fault && tree.NumberFits()) faults_.ClearSuspicion();
        return fault;
      }
      case Kind::kOpen:
        return tree.OpenVariation();
      case Kind::kClose:
        return tree.CloseVariation();
      case Kind::kComment:
        tree.AddComment(ReadComment(token_.text));
        return std::nullopt;
      case Kind::kResult:  // Of a variation.
        if (token_.text != "*") tree.AddComment(std::string(token_.text));
        return std::nullopt;
      default:
        return Problem::kTag;
    }
  }

  // The marker, and whatever follows it that is no part of another game.
  void ReadEnding(TreeBuilder& tree) {
    const std::optional<PgnResult> marker = ReadResult(token_.text);
    if (faults_.Admit()) ReadMarker(marker);
    for (bool on_markers_line = true, ends_file = false;;) {
      faults_.Advance();
      on_markers_line &= token_.line_breaks == 0;
      if (token_.kind == Kind::kComment || token_.kind == Kind::kUnclosedComment) {
        if (token_.line_breaks > 1 && !ends_file) {
          ends_file = token_.kind == Kind::kComment && lexer_.OnlyCommentsFollow();
          if (!ends_file) return;
        }
        ReadLastComment(tree);
      } else if (!on_markers_line || token_.kind != Kind::kResult ||
                 ReadResult(token_.text) != marker) {
        if (!ReadRemark(tree, on_markers_line)) return;
      }
    }
  }

  // `marker` is absent for a score that PGN lacks, such as an arbiter's "0-1/2".
  void ReadMarker(std::optional<PgnResult> marker) {
    PgnResult& result = imported_.game.result;
    const std::string& stated = tags_.stated_result;
    if (marker ? !MergeResult(marker, result) : result != PgnResult::kUnknown) {
      faults_.Fail(Problem::kResult);
    } else if (!marker && token_.text != stated) {
      faults_.Warn(Problem::kOddResult);
    } else if (result != PgnResult::kUnknown && IsOddScore(stated)) {
      faults_.Warn(Problem::kResult);
    }
  }

  void ReadLastComment(TreeBuilder& tree) {
    // No illegal move would show that it has swallowed the start of the next game.
    if (HasTagLine(BeforeInnerBrace(token_.text)) && !lexer_.TagsOrNothingFollow()) {
      faults_.Fail(Problem::kUnclosedComment);
    }
    if (!faults_.stopped() && faults_.Admit()) tree.AddComment(ReadComment(token_.text));
  }

  // Whether a game without tags starts at the token.
  bool IsFirstMove() const {
    if (token_.kind != Kind::kWord) return token_.kind == Kind::kNumber && token_.text == "1";
    const std::optional<AnnotatedWord> word = SplitAnnotations(token_.text, Color::kWhite);
    return word && ReadMove(Position::Start(), word->move, options_.letters);
  }

  // Words such as "(time)" after the marker. Returns false if another game starts instead.
  bool ReadRemark(TreeBuilder& tree, bool on_markers_line) {
    const bool is_broken_tag = token_.kind == Kind::kBadTag && absl::StrContains(token_.text, '"');
    if (token_.kind == Kind::kEnd || IsTagOfNextGame() || is_broken_tag || IsFirstMove()) {
      return false;
    }
    const bool has_moves =
        token_.kind == Kind::kResult || MayHoldMoves(lexer_.Remark(), options_.letters);
    if (has_moves && !on_markers_line) return false;
    lexer_.TakeRemark();
    if (!on_markers_line) {
      faults_.Warn(Problem::kTextBetweenGames);
    } else if (!faults_.stopped() && faults_.Admit()) {
      if (has_moves) faults_.Warn(Problem::kMovesAfterResult);
      tree.AddComment(TidyComment(token_.text));
    }
    return true;
  }

  PgnLexer& lexer_;
  const PgnToken& token_;
  const PgnReadOptions& options_;
  ImportedGame& imported_;
  FaultLog faults_;
  bool starts_with_word_;
  TagSection tags_;
  int dropped_depth_ = 0;  // Of the variation whose rest is being skipped, if any is.
};

}  // namespace

PgnReader::PgnReader(TextSource& source, const PgnReadOptions& options)
    : lexer_(std::make_unique<PgnLexer>(source)), options_(options) {}

PgnReader::~PgnReader() = default;

std::optional<ImportedGame> PgnReader::Next() {
  if (lexer_->token().kind == Kind::kEnd) return std::nullopt;
  lexer_->Mark();
  ImportedGame imported;
  const std::optional<size_t> unclosed = GameParser(*lexer_, options_, imported).Run();
  if (unclosed && lexer_->RewindWithUnclosedComment(*unclosed)) {
    imported = {};
    GameParser(*lexer_, options_, imported).Run();
  }
  return imported;
}

}  // namespace matas
