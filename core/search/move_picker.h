#ifndef CORE_SEARCH_MOVE_PICKER_H_
#define CORE_SEARCH_MOVE_PICKER_H_

#include <array>
#include <cstdint>
#include <limits>

#include "core/board/move_list.h"
#include "core/board/position.h"
#include "core/policy/situation.h"
#include "core/search/history.h"
#include "core/search/ranking.h"
#include "core/search/recent_priors.h"

namespace matas {

inline bool IsNoisy(const Position& position, Move move) {
  return position.IsCapture(move) || move.is_promotion();
}

// Gives each legal move once, the likeliest to cause a cutoff first, and generates them only when
// they are needed: the table's move, good captures, the killer, quiet moves, bad captures.
class MovePicker {
 public:
  static constexpr int kNoPrior = std::numeric_limits<int>::min();

  // The references must outlive this. The two moves need not be legal.
  MovePicker(const Position& position, const MoveHistory& history, const MoveContext& context,
             Move table_move, Move killer)
      : position_(position),
        history_(history),
        context_(context),
        table_move_(table_move),
        killer_(killer) {}

  // Has the policy judge the quiet moves, which is slower than the rules that are used otherwise.
  // Its opinions also go into `recent`, which must outlive this.
  void UsePolicy(const policy::Situation& situation, RecentPriors& recent) {
    situation_ = situation;
    recent_priors_ = &recent;
  }

  // Move::None() when there are no more.
  Move Next();

  // The policy's opinion of the last move given, or kNoPrior.
  int prior() const { return at_judged_moves() ? priors_[place_] : kNoPrior; }

  void SkipQuietMoves() { skip_quiet_ = true; }
  bool at_bad_captures() const { return stage_ == Stage::kBadNoisy; }

 private:
  enum class Stage : uint8_t {
    kTableMove,
    kGenerateNoisy,
    kGoodNoisy,
    kKiller,
    kGenerateQuiet,
    kQuiet,
    kBadNoisy,
  };

  bool at_judged_moves() const { return recent_priors_ != nullptr && stage_ == Stage::kQuiet; }
  void GenerateNoisy();
  void GenerateQuiet();
  void RankQuietByRules();
  void RankQuietByPolicy();
  Move TakeBest() { return moves_[place_ = ranking_.TakeBest()]; }

  const Position& position_;
  const MoveHistory& history_;
  const MoveContext& context_;
  const Move table_move_;
  const Move killer_;
  policy::Situation situation_{};
  RecentPriors* recent_priors_ = nullptr;  // Null unless the policy is used.
  Stage stage_ = Stage::kTableMove;
  bool skip_quiet_ = false;
  int place_ = 0;  // Of the last move taken from the list.
  int next_bad_ = 0;
  int bad_count_ = 0;
  MoveList moves_;
  Ranking ranking_;
  std::array<int, MoveList::kCapacity> priors_;
  std::array<Move, MoveList::kCapacity> bad_;
};

}  // namespace matas

#endif  // CORE_SEARCH_MOVE_PICKER_H_
