#ifndef CORE_COACH_ANNOTATIONS_H_
#define CORE_COACH_ANNOTATIONS_H_

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/board/move.h"
#include "core/coach/move_review.h"
#include "core/pgn/pgn_game.h"
#include "core/rules/game.h"
#include "core/search/score.h"

namespace matas {

// Gathers a review as PGN annotations: [%eval], glyphs, comments and better lines.
//
// The game stays within the limits of a PGN game. In one of thousands of moves, comments and better
// lines therefore stop when their room is used up, and at last so may evaluations; glyphs never do.
class Annotations {
 public:
  // The reviews will be those of `game` from `first_ply`, in order.
  Annotations(const Game& game, int first_ply);

  // `comment` is kept for a move that gets a glyph: a fault, a sacrifice or an only good move.
  void Add(const MoveReview& review, std::string_view comment);

  // `game` is the same again.
  PgnGame Annotate(const Game& game) const;

 private:
  struct Mark {
    Score for_white;
    uint8_t nag;  // 0 for none.
    bool shows_score;
  };
  struct Note {
    int ply;
    std::string comment;
    std::vector<Move> better_line;
  };

  int first_ply_;
  int plies_left_;
  int room_;  // Bytes of PGN that the bare moves and their glyphs leave.
  std::vector<Mark> marks_;
  std::vector<Note> notes_;
};

}  // namespace matas

#endif  // CORE_COACH_ANNOTATIONS_H_
