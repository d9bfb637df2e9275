#include "core/pgn/fault_log.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "core/pgn/comments.h"
#include "core/pgn/prose.h"
#include "core/pgn/tags.h"
#include "core/pgn/valid_text.h"

namespace matas {
namespace {

using Kind = PgnToken::Kind;
using Problem = PgnError::Problem;

// More than a message quotes.
constexpr size_t kMaxQuotedBytes = 256;

// Whether the variation's ")" can still be found, and the game has room for more.
bool SparesTheRest(const PgnError::Cause& cause) {
  constexpr Problem kLocal[] = {Problem::kEncoding, Problem::kVariationWithoutMove,
                                Problem::kAnnotation, Problem::kMoveNumber, Problem::kNullMove};
  const Problem* const problem = std::get_if<Problem>(&cause);
  return problem == nullptr || std::ranges::count(kLocal, *problem) > 0;
}

std::string Quoted(const PgnToken& token) {
  return std::string(token.text.substr(0, kMaxQuotedBytes));
}

}  // namespace

bool FaultLog::Admit() {
  const PgnToken& token = lexer_.token();
  size_t bad_byte = token.text.size();
  if (!IsPlainAscii(token.text)) {
    imported_.is_ascii = false;
    bad_byte = FindBadByte(token.text);
  }
  if (token.offset + token.text.size() - start_ > kMaxPgnGameBytes) {
    Fail(Problem::kTooLong);
  } else if (token.kind == Kind::kUnclosedComment) {
    Fail(Problem::kUnclosedComment);
  } else if (bad_byte < token.text.size()) {
    Fail(Problem::kEncoding, bad_byte);
  } else {
    return true;
  }
  return false;
}

void FaultLog::Fail(PgnError::Cause cause, size_t index) {
  if (stopped()) return;
  const bool is_local = in_variation_ && SparesTheRest(cause);
  Fail(PgnError{std::move(cause), lexer_.Locate(index), Quoted(lexer_.token()), is_local});
}

void FaultLog::Fail(PgnError error) {
  if (stopped()) return;
  if (!suspect_at_fault_) suspect_at_fault_ = suspect_;
  if (!imported_.error) {
    imported_.error = std::move(error);
    return;
  }
  if (!error.in_variation) std::swap(error, *imported_.error);
  AddWarning(std::move(error));
}

void FaultLog::Warn(Problem problem) {
  AddWarning({problem, lexer_.Locate(), Quoted(lexer_.token())});
}

void FaultLog::AddWarning(PgnError warning) {
  std::vector<PgnError>& warnings = imported_.warnings;
  const auto place = [](const PgnError& at) {
    return std::pair(at.location.line, at.location.column);
  };
  const auto after = std::ranges::upper_bound(warnings, place(warning), {}, place);
  warnings.insert(after, std::move(warning));
  if (warnings.size() <= kMaxPgnWarnings) return;
  const TextLocation first_left_out = warnings[kMaxPgnWarnings].location;
  warnings.erase(warnings.begin() + kMaxPgnWarnings, warnings.end());
  warnings.push_back({Problem::kTooManyWarnings, first_left_out, {}});
}

void FaultLog::InspectComment() {
  const PgnToken& token = lexer_.token();
  const std::string_view swallowed = BeforeInnerBrace(token.text);
  if (swallowed.empty()) return;
  if (HasTagLine(swallowed)) {
    if (!suspect_with_tags_) suspect_with_tags_ = token.offset;
  } else if (MayHoldMoves(swallowed, letters_)) {
    if (!suspect_) suspect_ = token.offset;
  } else {
    return;
  }
  Warn(Problem::kSwallowedMoves);
}

// A game that has failed anyway has no reading to defend, and must not take another game with it.
std::optional<size_t> FaultLog::BlamedComment() const {
  if (!imported_.error) return std::nullopt;
  if (suspect_at_fault_ && suspect_with_tags_)
    return std::min(suspect_at_fault_, suspect_with_tags_);
  return suspect_at_fault_ ? suspect_at_fault_ : suspect_with_tags_;
}

}  // namespace matas
