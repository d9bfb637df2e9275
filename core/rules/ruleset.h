#ifndef CORE_RULES_RULESET_H_
#define CORE_RULES_RULESET_H_

#include <cstdint>

namespace matas {

// Which draws end a game by themselves.
enum class Ruleset : uint8_t {
  kOnline,        // All: threefold repetition and fifty moves need no claim.
  kOverTheBoard,  // As FIDE has it: those two are claimed, and fivefold and seventy-five are not.
  kAnalysis,      // Only stalemate.
};

inline constexpr int kThreefold = 3;               // FIDE 9.2
inline constexpr int kFivefold = 5;                // FIDE 9.6.1
inline constexpr int kFiftyMovePlies = 100;        // FIDE 9.3
inline constexpr int kSeventyFiveMovePlies = 150;  // FIDE 9.6.2

}  // namespace matas

#endif  // CORE_RULES_RULESET_H_
