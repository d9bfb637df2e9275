#ifndef TOOLS_TRAIN_OPTIMIZER_H_
#define TOOLS_TRAIN_OPTIMIZER_H_

#include <vector>

#include "tools/train/model.h"
#include "tools/train/soap.h"

namespace matas {

// Moves a model down its gradient: the matrices by SOAP, and the rest by Adam.
class Optimizer {
 public:
  struct Step {
    float learning_rate;
    float weight_decay;
    float bucket_decay;  // Draws the king buckets towards the weights that they share.
    int settled_sums;    // The heads' weights of the first so many sums are rounded, and stay.
  };

  // It clears `gradient`, whose shared weights must be zero.
  void Apply(Step step, Model& model, Model& gradient);

 private:
  void ApplyToFirstWeights(AdamStep step, int settled_sums, Model& model, Model& gradient);

  Soap shared_{Network::kFeatures, Network::kWidth};
  // The buckets take turns, which spares most of their cost, and each has few of a batch's samples.
  std::vector<Soap> buckets_ = std::vector(Network::kKingBuckets, shared_);
  std::vector<Model::Features> waiting_gradients_{Network::kKingBuckets};
  int turn_ = 0;
  Soap marks_{Network::kMarkFeatures / Square::kCount, Square::kCount, Network::kMarkWidth};
  Soap first_{Network::kHeads * Network::kFirstWidth, 2 * Network::kWidth};
  Soap second_{Network::kHeads * Network::kFirstWidth * 2, Network::kSecondWidth};
  Model::Vectors momentum_{};
  Model::Vectors variance_{};
};

}  // namespace matas

#endif  // TOOLS_TRAIN_OPTIMIZER_H_
