#include "core/opponent/player_view.h"

#include <cstddef>

#include "core/board/castling.h"

namespace matas::opponent {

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

PlayerView::PlayerView(const Game& played)
    : game(played),
      position(played.position()),
      us(position.turn()),
      recent(RecentMovesOf(played)),
      now(position, us),
      before_their_move(their_last().before, us),
      before_our_move(our_last().before, us) {}

}  // namespace matas::opponent
