#include "core/arbiter/helpmate_search.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <queue>
#include <utility>
#include <vector>

#include "core/arbiter/position_set.h"
#include "core/board/bitboard.h"
#include "core/board/legal_moves.h"
#include "core/board/move.h"
#include "core/board/piece.h"
#include "core/reach/reach.h"
#include "core/reach/static_proof.h"

namespace matas {
namespace {

constexpr int kIndexBits = 22;
constexpr int kExpansionsBetweenPolls = 256;
// A Reach costs as much as dozens of positions, so it has a budget of its own.
constexpr int kPositionsPerReach = 8;
constexpr int kFamiliarityCost = 8;

// "Unwinnable" is sound because a position is left out only if it is stored already or proved
// hopeless. There is no depth limit, and the plan decides nothing but the order.
class HelpmateSearch {
 public:
  HelpmateSearch(const Position& root, const MatingPlan& plan, int max_positions)
      : plan_(plan), max_positions_(max_positions), positions_(root.variant(), max_positions) {
    links_.reserve(max_positions);
    positions_.Add(root);
    links_.push_back({.parent = 0, .move = Move::None(), .reach_changed = true});
    queue_.push(0);
  }

  WinnabilityProof Run(absl::FunctionRef<bool()> cancelled) {
    for (int expansions = 0; !queue_.empty(); ++expansions) {
      if (expansions % kExpansionsBetweenPolls == 0 && cancelled()) return {};
      const int index = static_cast<int>(queue_.top() & ((1U << kIndexBits) - 1));
      queue_.pop();
      const Position position = positions_[index];
      const bool reach_changed = links_[index].reach_changed;
      if (reach_changed && IsHopeless(position)) continue;

      // A king may never return to where it is in check, nor a pawn take en passant later.
      const bool fleeting = reach_changed && (position.in_check() || position.en_passant_target());
      for (const Move move : LegalMoves(position)) {
        const Position next = position.Play(move);
        if (position.turn() == plan_.winner && IsCheckmate(next)) {
          return {Winnability::kWinnable, LineTo(index, move)};
        }
        const bool irreversible = next.halfmove_clock() == 0;
        if (irreversible && LacksMatingMaterial(next, plan_.winner)) continue;
        if (positions_.size() == max_positions_) return {};
        if (!positions_.Add(next)) continue;
        queue_.push(Priority(next) << kIndexBits | links_.size());
        links_.push_back(
            {.parent = index, .move = move, .reach_changed = irreversible || fleeting});
      }
    }
    return {Winnability::kUnwinnable};
  }

 private:
  using Placements = std::array<Bitboard, Piece::kCount>;

  struct Link {
    int parent;
    Move move;
    bool reach_changed;  // Whether the static proof may succeed here though it failed before.
  };

  bool IsHopeless(const Position& position) {
    if (reaches_ == max_positions_ / kPositionsPerReach) return false;
    ++reaches_;
    return LacksMatingReach(Reach(position), plan_.winner);
  }

  // A plan's cost has wide plateaus and false minima. To leave them, positions go first that put a
  // piece where no earlier position of the same cost had one like it.
  uint32_t Priority(const Position& position) {
    const int cost = plan_.Cost(position);
    Placements& placements = seen_[cost][Index(position.turn())];
    Bitboard novel;
    for (const Color color : kColors) {
      for (const Role role : kRoles) {
        Bitboard& seen = placements[Piece{color, role}.index()];
        novel |= position.pieces(color, role) - seen;
        seen |= position.pieces(color, role);
      }
    }
    return novel ? cost : cost + kFamiliarityCost;
  }

  std::vector<Move> LineTo(int index, Move last) const {
    std::vector<Move> line = {last};
    for (; index != 0; index = links_[index].parent) line.push_back(links_[index].move);
    std::ranges::reverse(line);
    return line;
  }

  const MatingPlan plan_;
  const int max_positions_;
  int reaches_ = 0;
  PositionSet positions_;
  std::vector<Link> links_;
  std::priority_queue<uint32_t, std::vector<uint32_t>, std::greater<>> queue_;  // Priority, index.
  std::array<std::array<Placements, 2>, MatingPlan::kMaxCost + 1> seen_{};      // By cost and turn.
};

}  // namespace

WinnabilityProof SearchHelpmate(const Position& root, const MatingPlan& plan, int max_positions,
                                absl::FunctionRef<bool()> cancelled) {
  return HelpmateSearch(root, plan, max_positions).Run(cancelled);
}

}  // namespace matas
