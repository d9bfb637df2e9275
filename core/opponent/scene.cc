#include "core/opponent/scene.h"

#include <cstddef>

#include "core/board/castling.h"
#include "core/search/exchange.h"

namespace matas::opponent {

Threats::Threats(const Position& position, Color us)
    : our_attacks(position, us),
      their_attacks(position, Opponent(us)),
      ours_en_prise(FindEnPrise(position, us, our_attacks, their_attacks)),
      theirs_en_prise(FindEnPrise(position, Opponent(us), their_attacks, our_attacks)),
      ours_pinned(PinnedMen(position, us)) {
  if (position.in_check()) return;
  const Position passed = position.Pass();
  const bool our_turn = position.turn() == us;
  our_checks = FindSafeChecks(our_turn ? position : passed, our_attacks, their_attacks);
  their_checks = FindSafeChecks(our_turn ? passed : position, their_attacks, our_attacks);
}

RecentMoves RecentMovesOf(const Game& game) {
  Position position = game.start();
  const PastMove none = {position};
  RecentMoves recent = {none, none, none, none};
  size_t later_moves = game.moves().size();
  for (const Move move : game.moves()) {
    if (--later_moves < recent.size()) {
      recent[later_moves] =
          move.is_none() ? PastMove{position}
                         : PastMove{position, position.RoleAt(move.from()), position.Captured(move),
                                    Bitboard(move.from()), Bitboard(Destination(move))};
    }
    position = PlayOrPass(position, move);
  }
  return recent;
}

Scene::Scene(const Game& played)
    : game(played),
      position(played.position()),
      us(position.turn()),
      recent(RecentMovesOf(played)),
      now(position, us),
      before_their_move(their_last().before, us),
      before_our_move(our_last().before, us) {}

}  // namespace matas::opponent
