#ifndef CORE_SEARCH_TREE_SEARCH_H_
#define CORE_SEARCH_TREE_SEARCH_H_

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/board/position.h"
#include "core/eval/network_evaluator.h"
#include "core/rules/game.h"
#include "core/search/budget.h"
#include "core/search/correction.h"
#include "core/search/draws.h"
#include "core/search/history.h"
#include "core/search/huge_pages.h"
#include "core/search/margins.h"
#include "core/search/memory.h"
#include "core/search/move_picker.h"
#include "core/search/node.h"
#include "core/search/recent_priors.h"
#include "core/search/transposition_table.h"
#include "core/search/trial.h"

namespace matas {

struct RootMove {
  std::vector<Move> line;  // Begins with the move itself.
  int value;               // From the last search in which it was the best.
  int64_t nodes = 0;
};

// Principal variation search to a given depth. Values are fail-soft, and mean nothing once the
// budget has stopped. A mate is only ever returned when every defence to it has been searched.
class TreeSearch {
 public:
  static void* operator new(size_t bytes) { return AllocateHugePages(bytes); }
  static void operator delete(void* memory) { FreeHugePages(memory); }

  explicit TreeSearch(size_t table_bytes) : table_(table_bytes) {}

  // Forgets everything. The references must outlive the calls below.
  void Begin(const Game& game, Budget& budget, TrialObserver on_trial = {});

  LearntTables tables() { return {history_, corrections_, table_}; }

  // A guess at the value of a first move, with no search.
  int StaticValue(Move move);

  // Whenever one of `moves` beats alpha, it is updated and brought to their front. If the budget
  // stops during a move, beating alpha in a null window is enough: most such moves hold.
  int SearchRoot(std::span<RootMove> moves, int depth, int alpha, int beta);

 private:
  // What outlasts a node, for its siblings and its parent.
  struct Ply {
    Move killer = Move::None();
    int cutoffs = 0;  // Since its grandparent was entered.
    int pv_length = 0;
    std::array<Move, kMaxPly> pv;
  };

  // A step that may settle a node gives kNoValue if it does not. GCC builds a std::optional in
  // memory, and stalls to read it back.

  // tree_search.cc: the walk. Search takes its window, and gives its value, as `parent` sees them.
  int Search(const Node& parent, Move move, const Position& position, Window window, int depth,
             bool cut_node);
  int Expand(Node& node);
  int SearchMoves(Node& node);
  int SearchMove(Node& node, const Candidate& candidate, int depth);
  int EarlyCutoff(Node& node);
  Candidate MakeCandidate(const Node& node, Move move, int number, int prior) const;
  void UpdatePv(int ply, Move move);
  void ContinueFromTable(std::vector<Move>& line, int plies);

  // pruning.cc: what is skipped, shortened or extended.
  int Prune(Node& node);
  int TryNullMove(Node& node);
  int TryProbCut(Node& node);
  bool MayExtend(const Node& node) const { return node.ply < kExtendedPliesPerDepth * root_depth_; }
  struct Extension {
    int plies = 0;
    int cutoff = kNoValue;
  };
  Extension Extend(const Node& node, const Candidate& candidate);
  Extension TrySingular(const Node& node);
  int Reduction(const Node& node, const Candidate& candidate, bool gives_check) const;

  // quiescence.cc
  int Quiesce(Node& node);

  // learning.cc: the evaluation and the tables.
  int Evaluate(const Node& node);
  void SetStaticEvaluation(Node& node);
  void SetMoveContext(Node& node);
  void UpdateHistoryByEvaluation(const Node& node);
  void UpdateMoveHistory(const Node& node, Move best, std::span<const Move> failures);
  void ReportTrial(const Node& node, const Candidate& candidate, int value) const;
  void Store(const Node& node, Move best, int value, Bound bound, int depth);
  void UpdateTables(const Node& node, Move best, int value);

  const Position* root_ = nullptr;
  Budget* budget_ = nullptr;
  TrialObserver on_trial_;
  int root_depth_ = 0;
  int scouted_value_ = 0;  // Of the root's current move, by the last null window that was finished.
  int null_move_min_ply_ = 0;
  NetworkEvaluator network_{kMaxPly + 1};
  DrawDetector draws_;
  TranspositionTable table_;
  std::array<Ply, kMaxPly + 3> plies_;
  MoveHistory history_;
  CorrectionHistory corrections_;
  RecentPriors recent_priors_;
};

}  // namespace matas

#endif  // CORE_SEARCH_TREE_SEARCH_H_
