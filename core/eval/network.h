#ifndef CORE_EVAL_NETWORK_H_
#define CORE_EVAL_NETWORK_H_

#include <array>
#include <cstdint>

#include "core/board/piece.h"
#include "core/board/square.h"

namespace matas {

// The evaluation network, (768 -> 512) x 2 -> 1, in the numbers of the evaluator or the trainer.
//
// Each side sums the rows of the pieces as it sees them. The two sums, the mover's first, are
// clipped to 0..1, squared, and weighed by one of eight output layers chosen by the number of men.
template <typename Weight, typename OutputBias>
struct NetworkOf {
  static constexpr int kFeatures = Piece::kCount * Square::kCount;
  static constexpr int kWidth = 512;
  static constexpr int kBuckets = 8;
  static constexpr int kCentipawnsPerOutput = 200;

  struct alignas(64) Row : std::array<Weight, kWidth> {};

  static constexpr int Bucket(int men) { return (men - 1) / 4; }

  std::array<Row, kFeatures> feature_weights;
  Row hidden_bias;
  std::array<std::array<Row, 2>, kBuckets> output_weights;
  std::array<OutputBias, kBuckets> output_bias;
};

// The quantized network. Its output bias is in units of 1 / (kHiddenOne * kOutputOne).
struct Network : NetworkOf<int16_t, int32_t> {
  // What 1.0 is in each layer. Output weights stay within 127, so that one times an activation
  // fits sixteen bits.
  static constexpr int kHiddenOne = 255;
  static constexpr int kOutputOne = 64;
  static constexpr int kMaxOutputWeight = 127;
};

// How one side sees the board: itself playing upward, with its king on the kingside half.
class Viewpoint {
 public:
  constexpr Viewpoint(Color color, Square king)
      : color_(color), flip_(Square(king.file() < 4 ? 7 : 0).SeenBy(color).index()) {}

  constexpr int Feature(Piece piece, Square square) const {
    const Piece seen{piece.color == color_ ? Color::kWhite : Color::kBlack, piece.role};
    return seen.index() * Square::kCount + (square.index() ^ flip_);
  }

  friend constexpr bool operator==(Viewpoint, Viewpoint) = default;

 private:
  Color color_;
  int flip_;
};

}  // namespace matas

#endif  // CORE_EVAL_NETWORK_H_
