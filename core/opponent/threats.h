#ifndef CORE_OPPONENT_THREATS_H_
#define CORE_OPPONENT_THREATS_H_

#include <array>
#include <optional>

#include "core/board/position.h"

// What a player sees on the board without calculating. None of it is exact.

namespace matas::opponent {

// The squares that one side attacks.
struct AttackMap {
  AttackMap(const Position& position, Color color);

  std::optional<Role> Cheapest(Square square) const;
  // 0, 1, or 2 for more.
  int Count(Square square) const { return (all.Has(square) ? 1 : 0) + (twice.Has(square) ? 1 : 0); }

  std::array<Bitboard, kRoles.size()> by_role{};
  Bitboard all;
  Bitboard twice;  // The rear man of a battery counts.
};

// The men of one side that can be taken at a profit.
struct EnPrise {
  Bitboard men;
  int worst_loss = 0;  // In centipawns.
};
EnPrise FindEnPrise(const Position& position, Color owner, const AttackMap& defenders,
                    const AttackMap& attackers);

// The checks by a piece that cannot then be taken.
struct SafeChecks {
  int count = 0;
  bool mate = false;
};
// For the side to move, whose attacks are `ours`.
SafeChecks FindSafeChecks(const Position& position, const AttackMap& ours, const AttackMap& theirs);

// The men of `owner` that are pinned to its king, or by a lesser piece to its queen.
Bitboard PinnedMen(const Position& position, Color owner);

// A position's threats, for one player: "our" men are that player's, whoever is to move.
struct Threats {
  Threats(const Position& position, Color us);

  AttackMap our_attacks;
  AttackMap their_attacks;
  EnPrise ours_en_prise;
  EnPrise theirs_en_prise;
  Bitboard ours_pinned;
  // Each as if that side were to move; neither while there is a check.
  SafeChecks our_checks;
  SafeChecks their_checks;
};

}  // namespace matas::opponent

#endif  // CORE_OPPONENT_THREATS_H_
