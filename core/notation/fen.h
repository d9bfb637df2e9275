#ifndef CORE_NOTATION_FEN_H_
#define CORE_NOTATION_FEN_H_

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>

#include "core/base/result.h"
#include "core/board/position.h"
#include "core/board/setup.h"

namespace matas {

// Why a text is no FEN. Each problem belongs to one field.
struct FenError {
  enum class Problem : uint8_t {
    kEmpty,
    kRankCount,    // `count` is the number of ranks.
    kRankLength,   // `count` is the number of squares on `rank`.
    kPieceLetter,  // On `rank`.
    kSideToMove,
    kCastlingRights,
    kEnPassantSquare,
    kHalfmoveClock,
    kFullmoveNumber,
    kExtraText,
  };

  Problem problem;
  std::string text{};  // What is at fault, as it was written. It may be long, or invalid UTF-8.
  int rank = 0;        // From 1, as players count.
  int count = 0;
};

// A text that is no FEN, or a FEN of no legal position.
using FenFailure = std::variant<FenError, PositionError>;

// Reads FEN, X-FEN, Shredder-FEN or an EPD line. Every field after the first may be missing,
// and a semicolon ends the fields wherever it stands.
Result<Position, FenFailure> ReadFen(std::string_view text, Variant variant = Variant::kStandard);

// The same where nobody has named the variant. It is Chess960 if the castling rights need that, and
// either are named by file or belong to a full starting array.
Result<Position, FenFailure> ReadFenOfUnknownVariant(std::string_view text);

// Six fields; an en passant square only if the capture is legal; X-FEN rights in Chess960.
std::string WriteFen(const Position& position);

}  // namespace matas

#endif  // CORE_NOTATION_FEN_H_
