#ifndef CORE_EVAL_NETWORK_H_
#define CORE_EVAL_NETWORK_H_

#include <array>
#include <cstdint>

#include "core/board/piece.h"
#include "core/board/square.h"
#include "core/eval/marks.h"

namespace matas {

// The evaluation network, (768 x 8 + marks -> 512) x 2 -> 8 -> 32 -> 1. The trainer takes its shape
// from here.
//
// Each side sums the rows of the men as it sees them, from the bucket that its king is in, and
// the shorter rows of their marks. The two sums are clipped to 0..1 and squared, and go to one of
// eight heads, chosen by the number of men. Each unit of the head's first layer goes on twice:
// clipped, and as its clipped square. The second layer is rectified. The first unit of the first
// layer is also added to the output.
struct Network {
  static constexpr int kFeatures = Piece::kCount * Square::kCount;
  static constexpr int kKingBuckets = 8;
  static constexpr int kWidth = 512;
  static constexpr int kMarkFeatures = kMarkCount * kFeatures;
  static constexpr int kMarkWidth = 256;  // Marks add to the first so many sums.
  static constexpr int kHeads = 8;
  static constexpr int kFirstWidth = 8;
  static constexpr int kSecondWidth = 32;
  static constexpr int kCentipawnsPerOutput = 200;

  // What 1.0 is in each kind of number. Squares are clipped just below it, to fit seven bits. Sums
  // have room for 16, where real positions reach about 5.
  static constexpr int kSumOne = 2048;
  static constexpr int kMarkOne = 256;
  static constexpr int kSquareOne = 128;
  static constexpr int kFirstWeightOne = 64;
  static constexpr int kUnitOne = kSquareOne * kFirstWeightOne;
  static constexpr int kWeightOne = 512;

  struct alignas(64) Row : std::array<int16_t, kWidth> {};
  struct alignas(64) MarkRow : std::array<int8_t, kMarkWidth> {};

  struct alignas(64) Head {
    std::array<std::array<int8_t, 2 * kWidth>, kFirstWidth> first_weights;  // By InputIndex.
    // Each pair is for a unit of the first layer and its square.
    std::array<std::array<int16_t, 2 * kSecondWidth>, kFirstWidth> second_weights;
    std::array<int32_t, kSecondWidth> second_bias;  // 1.0 is kUnitOne * kWeightOne.
    std::array<int32_t, kSecondWidth> output_weights;
    std::array<int32_t, kFirstWidth> first_bias;
  };

  // The place of a sum among the first layer's inputs. The sides take turns by eights, from the
  // mover's, which is side 0.
  static constexpr int InputIndex(int side, int unit) {
    return unit / 8 * 16 + side * 8 + unit % 8;
  }
  static constexpr int HeadIndex(int men) { return (men - 1) / 4; }
  // As White sees it, with its king on the kingside. The colour is the bit above the square, so
  // that a Viewpoint can turn both at once.
  static constexpr int MarkFeature(int mark, Piece piece, Square square) {
    return mark * kFeatures + (2 * Index(piece.role) + Index(piece.color)) * Square::kCount +
           square.index();
  }

  std::array<std::array<Row, kFeatures>, kKingBuckets> feature_weights;
  std::array<MarkRow, kMarkFeatures> mark_weights;
  Row bias;
  std::array<Head, kHeads> heads;
};

// How one side sees the board: itself playing upward, with its king on the kingside half.
class Viewpoint {
 public:
  static constexpr int kCount = 4 * Network::kKingBuckets;

  constexpr Viewpoint(Color color, Square king)
      : color_(color),
        flip_(Square(king.file() < 4 ? 7 : 0).SeenBy(color).index()),
        bucket_(kBuckets[Square(king.index() ^ flip_).rank()][(king.index() ^ flip_) % 4]) {}

  constexpr int bucket() const { return bucket_; }
  constexpr int index() const { return 4 * bucket_ + 2 * Index(color_) + flip_ % 2; }

  constexpr int Feature(Piece piece, Square square) const {
    const Piece seen{piece.color == color_ ? Color::kWhite : Color::kBlack, piece.role};
    return seen.index() * Square::kCount + (square.index() ^ flip_);
  }

  constexpr int MarkFeature(int as_white_sees_it) const {
    return as_white_sees_it ^ (Index(color_) * Square::kCount + flip_);
  }

  friend constexpr bool operator==(Viewpoint, Viewpoint) = default;

 private:
  // By rank from the first, for the files e to h.
  static constexpr std::array<std::array<uint8_t, 4>, 8> kBuckets = {{
      {0, 1, 2, 2},
      {3, 3, 4, 4},
      {5, 5, 6, 6},
      {5, 5, 6, 6},
      {7, 7, 7, 7},
      {7, 7, 7, 7},
      {7, 7, 7, 7},
      {7, 7, 7, 7},
  }};

  Color color_;
  int flip_;
  int bucket_;
};

}  // namespace matas

#endif  // CORE_EVAL_NETWORK_H_
