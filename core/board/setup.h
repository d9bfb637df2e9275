#ifndef CORE_BOARD_SETUP_H_
#define CORE_BOARD_SETUP_H_

#include <array>
#include <cstdint>
#include <optional>

#include "core/board/bitboard.h"
#include "core/board/piece.h"
#include "core/board/square.h"

namespace matas {

enum class Variant : uint8_t { kStandard, kChess960 };

// An arrangement that nobody has checked. Position::FromSetup checks it.
struct Setup {
  // Move counters stop here, so that every position reached can be written down and read again.
  static constexpr int kMaxCounter = 1'000'000'000;

  std::array<std::optional<Piece>, Square::kCount> pieces{};
  Color turn = Color::kWhite;
  Bitboard castling_rooks{};
  std::optional<Square> en_passant{};
  int halfmove_clock = 0;   // 0 to kMaxCounter
  int fullmove_number = 1;  // 1 to kMaxCounter
  Variant variant = Variant::kStandard;
};

// Why a Setup is no legal position.
struct PositionError {
  enum class Problem : uint8_t {
    kNoKing,
    kTooManyKings,
    kPawnOnBackRank,
    kTooManyPawns,
    kTooManyMen,
    kWaitingSideInCheck,
    kTooManyCheckers,
  };

  Problem problem;
  Color color;       // Whose king, pawns or men.
  Bitboard squares;  // The pieces at fault; for a check, the king and its attackers.
};

}  // namespace matas

#endif  // CORE_BOARD_SETUP_H_
