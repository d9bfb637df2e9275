#ifndef CORE_PGN_RESULT_H_
#define CORE_PGN_RESULT_H_

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace matas {

enum class PgnResult : uint8_t { kUnknown, kWhiteWins, kBlackWins, kDraw };

// "*", "1-0", "0-1" or "1/2-1/2".
std::string_view ResultText(PgnResult result);

// The size of the result that `text` starts with, or 0. It may be typed as "½–½" or "1 : 0", and
// may be a score that PGN lacks, such as "0-1/2".
size_t MeasureResult(std::string_view text);

// The result that is all of `text`, if PGN has it.
std::optional<PgnResult> ReadResult(std::string_view text);

inline bool IsOddScore(std::string_view text) {
  return !text.empty() && MeasureResult(text) == text.size() && !ReadResult(text);
}

// Adds what a tag or marker states to what is known. Returns false if the two contradict.
inline bool MergeResult(std::optional<PgnResult> stated, PgnResult& known) {
  if (!stated || stated == PgnResult::kUnknown) return true;
  if (known == PgnResult::kUnknown) known = *stated;
  return known == stated;
}

}  // namespace matas

#endif  // CORE_PGN_RESULT_H_
