#ifndef CORE_SEARCH_STATIC_GAIN_H_
#define CORE_SEARCH_STATIC_GAIN_H_

#include "core/board/move.h"
#include "core/eval/bare_king.h"
#include "core/eval/network_evaluator.h"
#include "core/search/node.h"

namespace matas {

// How the quiet moves of a node change its evaluation.
class StaticGain {
 public:
  // `network` must have reached the node, and outlive this.
  StaticGain(NetworkEvaluator& network, const Node& node)
      : network_(network),
        ply_(node.ply),
        before_(node.raw_evaluation),
        is_known_(!node.position.in_check() && !HasBareKing(node.position)) {}

  // False where the network does not give the node's evaluation.
  bool is_known() const { return is_known_; }

  int ChangeBy(Move move) const { return network_.EvaluateQuietMove(ply_, move) - before_; }

 private:
  NetworkEvaluator& network_;
  const int ply_;
  const int before_;
  const bool is_known_;
};

}  // namespace matas

#endif  // CORE_SEARCH_STATIC_GAIN_H_
