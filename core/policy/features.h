#ifndef CORE_POLICY_FEATURES_H_
#define CORE_POLICY_FEATURES_H_

#include <array>
#include <cstdint>
#include <span>

#include "core/board/position.h"
#include "core/eval/network.h"
#include "core/policy/situation.h"

namespace matas::policy {

// Describes a node and its quiet moves, as the mover sees them, by rows of the policy's table.
class Features {
 public:
  static constexpr int kRows = 4520;
  static constexpr int kMostNodeRows = 2 * 32 + 3;
  using MoveRows = std::array<uint16_t, 5>;

  // `position` must outlive this.
  Features(const Position& position, const Situation& situation);

  // Each man, each man under attack, the last move, the depth and the deficit.
  std::span<const uint16_t> node_rows() const { return std::span(node_rows_).first(row_count_); }

  // Where the move goes, where it comes from, how safe both squares are, what it threatens, and
  // what else it changes. Castling counts as the king going to the rook's square.
  MoveRows Of(Move move) const;

 private:
  using ByRole = std::array<Bitboard, kRoles.size()>;

  // The squares that one side attacks.
  struct Control {
    Bitboard once;
    Bitboard twice;
    ByRole by_cheaper;  // For each role, with a man that is worth less.
  };

  // Also adds the rows of that side's men.
  Control Survey(Color color);
  void AddRow(int row) { node_rows_[row_count_++] = static_cast<uint16_t>(row); }

  int Safety(Role role, Square square, Bitboard defended) const;
  int Threats(Role role, Square to, Bitboard attacked, Bitboard newly_attacked) const;
  int SideEffects(Role role, Square from, Bitboard before, Bitboard after) const;

  const Position& position_;
  const Viewpoint view_;
  int row_count_ = 0;
  std::array<uint16_t, kMostNodeRows> node_rows_;
  std::array<uint64_t, Square::kCount> attacks_;  // Of the man on each square.
  Control ours_;
  Control theirs_;
  ByRole dearer_;       // For each role, their men that are worth more.
  Bitboard weak_;       // Their men that another attack would put in danger.
  Bitboard needy_;      // Our men that are attacked and have at most one defender.
  Bitboard unmaskers_;  // Our men that stand between our slider and their king or queen.
  Bitboard their_king_;
  Bitboard king_zone_;
};

}  // namespace matas::policy

#endif  // CORE_POLICY_FEATURES_H_
