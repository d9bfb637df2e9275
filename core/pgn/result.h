#ifndef CORE_PGN_RESULT_H_
#define CORE_PGN_RESULT_H_

#include <cstdint>
#include <optional>
#include <string_view>

namespace matas {

enum class PgnResult : uint8_t { kUnknown, kWhiteWins, kBlackWins, kDraw };

// "*", "1-0", "0-1" or "1/2-1/2".
std::string_view ResultText(PgnResult result);

// Removes a result from the front of `text`, if one is there. It may be typed as "½–½" or "1 : 0".
std::optional<PgnResult> TakeResult(std::string_view& text);

// The same for a text that holds nothing else.
std::optional<PgnResult> ReadResult(std::string_view text);

}  // namespace matas

#endif  // CORE_PGN_RESULT_H_
