#ifndef TOOLS_TRAIN_SOAP_H_
#define TOOLS_TRAIN_SOAP_H_

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "tools/train/adam.h"

namespace matas {

// The SOAP optimizer (Vyas and others, 2024) for one matrix: Adam, in the basis in which the
// gradient's rows are uncorrelated, and its columns too. Features that come together, and units
// that act alike, then do not slow the learning of what tells them apart.
class Soap {
 public:
  Soap(int rows, int columns);

  // Both are stored by rows. It clears `gradient`.
  void Apply(AdamStep step, std::span<float> weights, std::span<float> gradient);

 private:
  enum Direction : uint8_t { kIntoBases, kOutOfBases };

  // The rows or the columns.
  struct Side {
    explicit Side(size_t size) : covariance(size * size), basis(size * size) {}

    std::vector<float> covariance;  // Its upper half.
    std::vector<float> basis;       // An eigenvector in each row.
  };

  void Observe(std::span<const float> gradient);
  void RenewBases();
  void Rotate(Direction direction, std::span<float> matrix);

  int rows_;
  int columns_;
  Side left_;
  Side right_;
  int steps_ = 0;
  std::vector<float> momentum_;
  std::vector<float> variance_;
  std::vector<float> change_;
  std::vector<float> half_turned_;
};

}  // namespace matas

#endif  // TOOLS_TRAIN_SOAP_H_
