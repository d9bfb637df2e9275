#ifndef CORE_COACH_STYLE_H_
#define CORE_COACH_STYLE_H_

namespace matas {

// How a level plays. docs/coaching.md has the table, and what each level measures.
struct Style {
  // The most that the engine searches for one move.
  int nodes = 1;
  // If not 0, the move comes from looking this many plies ahead, and then at captures alone.
  int sight = 0;
  // With a `sight`, the chance in percent of overlooking a move of ordinary difficulty.
  int oversight = 0;
  // A move that looks up to this many centipawns worse than the best may be preferred to it.
  int looseness = 0;
  // Mates in one, overlooks no capture of a queen, and can mate a bare king.
  bool knows_basics = true;
};

}  // namespace matas

#endif  // CORE_COACH_STYLE_H_
