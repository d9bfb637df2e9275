#ifndef TOOLS_TRAIN_SOAP_H_
#define TOOLS_TRAIN_SOAP_H_

#include <cstdint>
#include <initializer_list>
#include <span>
#include <vector>

#include "tools/train/adam.h"

namespace matas {

// The SOAP optimizer (Vyas and others, 2024) for one matrix or tensor: Adam, in the basis in which
// the gradient is uncorrelated along each axis. Features that come together, and units
// that act alike, then do not slow the learning of what tells them apart.
class Soap {
 public:
  Soap(std::initializer_list<int> shape);

  // In both, the last axis varies fastest. It clears `gradient`.
  void Apply(AdamStep step, std::span<float> weights, std::span<float> gradient);

 private:
  enum Direction : uint8_t { kIntoBases, kOutOfBases };

  // Along an axis, the tensor is `blocks` matrices of `size` rows and `stride` columns.
  struct Axis {
    int blocks;
    int size;
    int stride;
    std::vector<float> covariance;  // Its upper half.
    std::vector<float> basis;       // An eigenvector in each row.
  };

  void Observe(std::span<const float> gradient);
  void RenewBases();
  void Rotate(Direction direction, std::span<float> tensor);

  std::vector<Axis> axes_;
  int steps_ = 0;
  std::vector<float> momentum_;
  std::vector<float> variance_;
  std::vector<float> change_;
  std::vector<float> turned_;
};

}  // namespace matas

#endif  // TOOLS_TRAIN_SOAP_H_
