#ifndef CORE_BOARD_PIECE_H_
#define CORE_BOARD_PIECE_H_

#include <array>
#include <cstdint>

namespace matas {

enum class Color : uint8_t { kWhite, kBlack };
enum class Role : uint8_t { kPawn, kKnight, kBishop, kRook, kQueen, kKing };

inline constexpr std::array kColors = {Color::kWhite, Color::kBlack};
inline constexpr std::array kRoles = {Role::kPawn, Role::kKnight, Role::kBishop,
                                      Role::kRook, Role::kQueen,  Role::kKing};
inline constexpr std::array kPromotionRoles = {Role::kQueen, Role::kKnight, Role::kRook,
                                               Role::kBishop};

constexpr int Index(Color color) { return static_cast<int>(color); }
constexpr int Index(Role role) { return static_cast<int>(role); }
constexpr Color Opponent(Color color) { return static_cast<Color>(Index(color) ^ 1); }

struct Piece {
  static constexpr int kCount = 12;

  Color color;
  Role role;

  constexpr int index() const { return Index(color) * 6 + Index(role); }
  friend constexpr bool operator==(Piece, Piece) = default;
};

}  // namespace matas

#endif  // CORE_BOARD_PIECE_H_
