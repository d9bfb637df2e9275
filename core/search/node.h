#ifndef CORE_SEARCH_NODE_H_
#define CORE_SEARCH_NODE_H_

#include <algorithm>

#include "core/board/move.h"
#include "core/board/position.h"
#include "core/policy/situation.h"
#include "core/search/correction.h"
#include "core/search/history.h"
#include "core/search/margins.h"
#include "core/search/score.h"
#include "core/search/transposition_table.h"

namespace matas {

// The values that matter: those above alpha and below beta.
struct Window {
  static constexpr Window Above(int value) { return {value, value + 1}; }
  static constexpr Window AtLeast(int value) { return {value - 1, value}; }
  // As the opponent sees it.
  constexpr Window operator-() const { return {-beta, -alpha}; }

  int alpha;
  int beta;
};

// One visit to a position. It lives on the stack, and its parent outlives it.
struct Node {
  // The root.
  Node(const Position& position, Window window, int depth)
      : position(position), depth(depth), window(window), is_pv(true), was_pv(true) {}

  Node(const Node& parent, Move move, const Position& position, Window window, int depth,
       bool cut_node)
      : position(position),
        parent(&parent),
        last_move(move),
        last_piece_to(move.is_none() ? kNoPieceTo : PieceTo(parent.position, move)),
        ply(parent.ply + 1),
        depth(std::min(depth, kMaxPly)),
        window(window),
        is_pv(window.beta - window.alpha > 1),
        cut_node(cut_node) {}

  int men() const { return position.occupied().Count(); }
  bool TakesLastMover(Move move) const {
    return move.to() == last_move.to() && !last_move.is_none();
  }
  // Whether a lost position would still be good enough for the side to move.
  bool expects_to_lose() const { return window.beta <= -kDecidedValue; }

  // It must not be in check.
  policy::Situation situation() const {
    using enum policy::NodeType;
    return {.last_role = kRoles[last_piece_to / Square::kCount % kRoles.size()],
            .last_to = Square(last_piece_to % Square::kCount),
            .type = is_pv      ? kPv
                    : cut_node ? kCut
                               : kAll,
            .depth = depth,
            .deficit = window.alpha - evaluation};
  }

  // What a search of this node to `searched_depth` should report, having found `value`.
  int Tempered(int value, int searched_depth) const {
    const bool is_guess = value > window.beta && !IsDecisive(value) && !IsDecisive(window.beta);
    return is_guess ? TemperedFailHigh(value, window.beta, searched_depth) : value;
  }

  const Position& position;
  const Node* parent = nullptr;
  Move last_move = Move::None();  // None at the root and after a pass.
  int last_piece_to = kNoPieceTo;
  int ply = 0;
  int depth;
  Window window;
  bool is_pv;             // The window was wide: an exact value and a line are wanted.
  bool cut_node = false;  // It is expected to fail high.

  Move excluded = Move::None();  // Left out, to see whether it is the only good move.
  TableEntry entry{};            // What the table held when the node was entered.
  bool was_pv = false;
  CorrectionHistory::Keys correction_keys = CorrectionHistory::KeysOf(
      position, last_piece_to, parent != nullptr ? parent->last_piece_to : kNoPieceTo);

  // All three are kNoValue in check.
  int raw_evaluation = kNoValue;
  int evaluation = kNoValue;  // Faded by the halfmove clock, corrected and flattened.
  int estimate = kNoValue;    // The table's value, where that is the better guess.
  int correction = 0;
  bool improving = false;  // Since this side's last move, or well above beta.

  MoveContext context{};
  int reduction = 0;  // Of the move being searched; negative if it is extended.
};

// A move about to be searched.
struct Candidate {
  int lateness() const { return is_noisy ? std::min(number, kLatestNoisyNumber) : number; }

  Move move;
  int number;  // From 1.
  bool is_noisy;
  int history;
  int promise = 0;  // Of a quiet move, by the policy. Zero is usual among those that are searched.
};

}  // namespace matas

#endif  // CORE_SEARCH_NODE_H_
