#ifndef CORE_OPPONENT_MOVE_MODEL_H_
#define CORE_OPPONENT_MOVE_MODEL_H_

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/opponent/features.h"

namespace matas::opponent {

// The network that says how likely a person is to play each move, laid out as in its file
// (little-endian). All its weights are rows of one width, and every activation is clipped:
//
//   context = the sum of the position's rows
//   first   = the sum of the move's rows + context x projection
//   second  = second layer x first + second bias
//   logit   = output . second + shortcut . first + context . the sum of the move's square rows
struct MoveModel {
  static constexpr int kWidth = 128;
  static constexpr int kSecondWidth = 32;

  // Where each part's rows begin.
  static constexpr int kPositionRows = 0;
  static constexpr int kMoveRows = kPositionRows + kPositionInputs;
  static constexpr int kSquareRows = kMoveRows + kMoveInputs;
  static constexpr int kProjectionRows = kSquareRows + kSquareInputs;
  static constexpr int kSecondRows = kProjectionRows + kWidth;
  static constexpr int kSecondBiasRow = kSecondRows + kSecondWidth;
  static constexpr int kOutputRow = kSecondBiasRow + 1;
  static constexpr int kShortcutRow = kOutputRow + 1;
  static constexpr int kRows = kShortcutRow + 1;

  // What 1.0 is. With these bounds, the product of two rows fits 32 bits.
  static constexpr int kOne = 1024;
  static constexpr int kMaxWeight = 2;
  static constexpr int kMaxActivation = 4;

  using Row = std::array<int16_t, kWidth>;

  // A file is valid only with exactly this header.
  struct Header {
    std::array<char, 8> magic = {'M', 'a', 't', 'a', 's', 'M', 'o', 'v'};
    int32_t feature_version = kFeatureVersion;
    int32_t position_inputs = kPositionInputs;
    int32_t move_inputs = kMoveInputs;
    int32_t width = kWidth;
    int32_t second_width = kSecondWidth;
    int32_t one = kOne;

    friend bool operator==(const Header&, const Header&) = default;
  };

  // A view of a file's bytes, which must be aligned. Null unless its size and header are right.
  static const MoveModel* FromBytes(std::span<const std::byte> bytes);

  // The logarithm of each move's odds, times kOne, in the order of `features.moves`.
  std::vector<int> Logits(const Features& features) const;

  Header header;
  std::array<Row, kRows> rows;
};

}  // namespace matas::opponent

#endif  // CORE_OPPONENT_MOVE_MODEL_H_
