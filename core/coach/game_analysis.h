#ifndef CORE_COACH_GAME_ANALYSIS_H_
#define CORE_COACH_GAME_ANALYSIS_H_

#include <cstdint>
#include <deque>
#include <optional>

#include "core/coach/best_line.h"
#include "core/coach/comparison.h"
#include "core/rules/game.h"
#include "core/search/run_search.h"

namespace matas {

// Compares each move of a game with the best of the others.
//
// Each position is searched for the moves that were not played, and the one that was played is
// worth what the next position is. So the game and its side lines make one small minimax tree, in
// which a best move cannot change the score, unless it begins a run of good moves that is longer
// than the lookahead. Where a verdict is in doubt, the two moves are searched again, together and
// with more nodes.
//
// A result depends on later moves of the game and never on earlier searches, so it is the same
// wherever the analysis began. It keeps the lines of the next few positions only.
class GameAnalysis {
 public:
  // `first_ply` is at most the number of moves, and `nodes_per_move` is positive.
  GameAnalysis(Game game, int first_ply, int64_t nodes_per_move);

  const Game& whole() const { return whole_; }
  // The game up to the move that is to be compared.
  const Game& so_far() const { return so_far_; }
  bool done() const { return ply() == last_ply(); }

  // These need !done(). After an interrupted search, all results are worthless.
  Comparison Compare(const RunSearch& search);
  void Advance();

 private:
  enum class Pass : uint8_t { kFirst, kSecond };

  // What has been found out about a position. Each outer optional is absent until it is asked for.
  struct Findings {
    std::optional<std::optional<Line>> proved;
    std::optional<std::optional<Line>> alternative;
    std::optional<Line> best;
    std::optional<bool> in_doubt;
    std::optional<LinePair> second_pass;  // The alternative, and the move played.
  };

  int ply() const { return static_cast<int>(so_far_.moves().size()); }
  int last_ply() const { return static_cast<int>(whole_.moves().size()); }
  Game GameAt(int at) const;
  Findings& FindingsAt(int at);

  const std::optional<Line>& Proved(int at);
  const std::optional<Line>& Alternative(int at, const RunSearch& search);
  const Line& Best(int at, const RunSearch& search);
  bool InDoubt(int at, const RunSearch& search);
  const LinePair& SecondPass(int at, const RunSearch& search);
  void PreferTakingAPiece(Line& played, const RunSearch& search) const;

  Line Minimax(int at, Pass pass, const RunSearch& search);
  Line AlphaBeta(int at, Score alpha, Score beta, int plies_left, Pass pass,
                 const RunSearch& search);
  Line AfterPlayedMove(int at, Line rest) const;

  Game whole_;
  Game so_far_;
  int64_t nodes_per_move_;
  std::deque<Findings> ahead_;  // From the position of `so_far_`.
};

}  // namespace matas

#endif  // CORE_COACH_GAME_ANALYSIS_H_
