#include "core/pgn/tree_builder.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "core/board/legal_moves.h"
#include "core/notation/fen.h"
#include "core/notation/read_move.h"
#include "core/notation/write_move.h"
#include "core/pgn/comments.h"
#include "core/rules/game.h"
#include "core/rules/judge_move.h"

namespace matas {
namespace {

using Problem = PgnError::Problem;

bool IsNullMove(std::string_view word) {
  const bool is_dashes = word.size() >= 2 && word.find_first_not_of('-') == std::string_view::npos;
  return (is_dashes && word.size() <= 4) || word == "Z0" || word == "0000" || word == "@@@@";
}

bool IsEnPassantMark(std::string_view word) {
  return word == "e.p" || word == "ep" || word == "(e.p.)" || word == "E.P";
}

void AddOnce(uint8_t nag, std::vector<uint8_t>& nags) {
  if (std::ranges::count(nags, nag) == 0) nags.push_back(nag);
}

}  // namespace

TreeBuilder::TreeBuilder(ImportedGame& imported, const PgnReadOptions& options)
    : imported_(imported), nodes_(imported.game.nodes), options_(options) {
  constexpr int kUsualPlies = 200;
  nodes_.reserve(kUsualPlies);
  imported.main_line.reserve(kUsualPlies);
  lines_.push_back({imported.game.start, imported.game.start, PgnNode::kStart});
}

bool TreeBuilder::IsRestart(std::string_view digits) const {
  return digits == "1" && !counts_from_zero_ && lines_.size() == 1 &&
         imported_.game.start.fullmove_number() == 1 &&
         imported_.game.start.turn() == Color::kWhite && imported_.main_line.size() > 1;
}

// People misnumber moves and mean no harm. But two slips would leave legal moves in the wrong
// hands: a missing move, and a game that follows another with nothing between.
TreeBuilder::Fault TreeBuilder::AddNumber(std::string_view digits, bool marked_as_blacks) {
  int number = 0;
  if (!absl::SimpleAtoi(digits, &number)) return Problem::kMoveNumber;
  number_ = number;
  lone_letter_ = 0;
  const Line& line = lines_.back();
  if (nodes_.empty()) counts_from_zero_ = number == 0;
  const std::optional<int> last_number =
      line.has_moves ? line.number : line.position.fullmove_number();
  const bool skips_move = line.position.turn() == Color::kWhite
                              ? marked_as_blacks
                              : (line.has_moves || (lines_.size() > 1 && !marked_as_blacks)) &&
                                    number - 1 == last_number;
  if (skips_move || IsRestart(digits)) return Problem::kMoveNumber;
  return std::nullopt;
}

TreeBuilder::Fault TreeBuilder::AddWord(std::string_view word) {
  lone_letter_ = 0;
  if (word == "(=)") {  // A draw offer, as a scoresheet has it (FIDE C.12).
    AddComment(std::string(word));
    return std::nullopt;
  }
  if (word == "(D)") word = "D";  // As books mark a diagram.
  Fault fault = AddAnnotatedMove(word, LetterGlyphs::kNo);
  if (!fault || word.find_first_of("ND") == std::string_view::npos) return fault;
  // A letter is a glyph only where it is no piece, as it is in "e8N" and "2. N f3".
  const bool is_lone = word.size() == 1;
  if (is_lone && (number_ || !lines_.back().has_moves)) return fault;
  if (AddAnnotatedMove(word, LetterGlyphs::kYes)) return fault;
  if (is_lone) lone_letter_ = word.front();
  return std::nullopt;
}

bool TreeBuilder::IsMove(std::string_view word) const {
  const Position& position = lines_.back().position;
  const std::optional<AnnotatedWord> parts = SplitAnnotations(word, position.turn());
  return parts && ReadMove(position, parts->move, options_.letters);
}

TreeBuilder::Fault TreeBuilder::AddAnnotatedMove(std::string_view word, LetterGlyphs letters) {
  const std::optional<AnnotatedWord> parts =
      SplitAnnotations(word, lines_.back().position.turn(), letters);
  if (!parts) return Problem::kAnnotation;
  if (!parts->move.empty() && !IsEnPassantMark(parts->move)) {
    if (Fault fault = AddMove(parts->move)) return fault;
  }
  for (const std::optional<uint8_t> nag : parts->nags) {
    if (nag) AddNag(*nag);
  }
  return std::nullopt;
}

bool TreeBuilder::MayPass() const {
  const Position& position = lines_.back().position;
  if (position.in_check()) return false;
  return lines_.size() > 1 ||
         (imported_.ruleset == Ruleset::kAnalysis && CountLegalMoves(position) > 0);
}

TreeBuilder::Fault TreeBuilder::AddMove(std::string_view text) {
  Line& line = lines_.back();
  const bool in_main_line = lines_.size() == 1;
  if (in_main_line && imported_.main_line.size() == Game::kMaxPlies) return Problem::kTooManyMoves;
  if (nodes_.size() == kMaxPgnNodes) return Problem::kTooManyNodes;

  const std::optional<Move> legal = ReadMove(line.position, text, options_.letters);
  if (!legal && !IsNullMove(text)) {
    const Move last = line.node == PgnNode::kStart ? Move::None() : nodes_[line.node].move;
    return ExplainRejection(line.position, text, options_.letters, last);
  }
  if (!legal && !MayPass()) return Problem::kNullMove;

  PgnNode& node = nodes_.emplace_back();
  node.parent = line.node;
  node.move = legal.value_or(Move::None());
  node.nags.swap(nags_before_);
  if (!comment_before_.empty()) node.comment_before.swap(comment_before_);
  if (in_main_line) imported_.main_line.push_back(node.move);

  line.before = line.position;
  line.position = PlayOrPass(line.before, node.move);
  if (!options_.omit_nodes) {
    node.san = WriteSan(line.before, node.move, PieceLetters::kEnglish, CheckIn(line.position));
    if (options_.include_fens) imported_.fens.push_back(WriteFen(line.position));
  }
  line.node = static_cast<int>(nodes_.size()) - 1;
  line.has_moves = true;
  line.number = std::exchange(number_, std::nullopt);
  return std::nullopt;
}

void TreeBuilder::AddNag(uint8_t nag) {
  const Line& line = lines_.back();
  AddOnce(nag, line.has_moves && !number_ ? nodes_[line.node].nags : nags_before_);
}

void TreeBuilder::AddComment(std::string text) {
  const Line& line = lines_.back();
  if (number_ || (!line.has_moves && lines_.size() > 1)) {
    JoinComment(text, comment_before_);
  } else if (!line.has_moves) {
    JoinComment(text, imported_.game.comment);
  } else if (!options_.omit_nodes) {
    PgnNode& node = nodes_[line.node];
    if (!node.clock) node.clock = TakeClock(text);
    JoinComment(text, node.comment);
  }
}

TreeBuilder::Fault TreeBuilder::OpenVariation() {
  if (!lines_.back().has_moves) return Problem::kVariationWithoutMove;
  if (lines_.size() > kMaxPgnDepth) return Problem::kTooDeep;
  Fault fault = Settle();
  const Line& line = lines_.back();
  lines_.push_back({line.before, line.before, nodes_[line.node].parent});
  return fault;
}

TreeBuilder::Fault TreeBuilder::CloseVariation() {
  if (lines_.size() == 1) return Problem::kUnopenedVariation;
  const bool has_moves = lines_.back().has_moves;
  if (has_moves) Settle();
  lines_.pop_back();
  return Settle();
}

void TreeBuilder::DropVariation(int depth) {
  if (std::cmp_less_equal(lines_.size(), depth)) return;
  nags_before_.clear();
  CloseVariation();
}

TreeBuilder::Fault TreeBuilder::Settle() {
  number_.reset();
  lone_letter_ = 0;
  if (!comment_before_.empty()) AddComment(std::exchange(comment_before_, {}));
  if (!nags_before_.empty() && !lines_.back().has_moves) return Problem::kAnnotation;
  for (const uint8_t nag : std::exchange(nags_before_, {})) AddNag(nag);
  return std::nullopt;
}

TreeBuilder::Fault TreeBuilder::Finish() {
  imported_.final_position = lines_.front().position;
  if (lines_.size() > 1) return Problem::kUnclosedVariation;
  return Settle();
}

}  // namespace matas
