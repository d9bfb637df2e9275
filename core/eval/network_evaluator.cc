#include "core/eval/network_evaluator.h"

#include <cstdint>

#include "absl/log/absl_check.h"
#include "core/eval/network_bytes.h"
#include "core/eval/network_file.h"

namespace matas {

const Network& EmbeddedNetwork() {
  static const absl::Status kStatus = CheckNetworkFile(NetworkBytes());
  ABSL_CHECK_OK(kStatus);
  return reinterpret_cast<const NetworkFile*>(NetworkBytes().data())->network;
}

NetworkEvaluator::NetworkEvaluator(int plies, const Network& network, Kernels kernels)
    : network_(network), kernels_(kernels), frames_(plies) {}

void NetworkEvaluator::Begin(const Position& root) {
  Frame& frame = frames_.front();
  frame.position = &root;
  frame.summed = root.hash();
  for (const Color color : kColors) Refresh(color, frame);
}

void NetworkEvaluator::Refresh(Color color, Frame& frame) const {
  const Position& position = *frame.position;
  const Viewpoint view(color, position.king(color));
  RowList men;
  for (const Color owner : kColors) {
    for (const Square square : position.pieces(owner)) {
      men.push_back(RowOf(view, {owner, position.RoleAt(square)}, square));
    }
  }
  RowList none;
  kernels_.update(network_.hidden_bias, men, none, frame.sums[Index(color)]);
}

void NetworkEvaluator::Derive(const Frame& before, Frame& frame) const {
  const Position& position = *before.position;
  const Move move = frame.move;
  frame.summed = frame.position->hash();
  if (move.is_none()) {
    frame.sums = before.sums;
    return;
  }
  const Color mover = position.turn();
  const Piece moved{mover, position.RoleAt(move.from())};
  const Piece placed = move.is_promotion() ? Piece{mover, move.promotion()} : moved;
#pragma GCC unroll 2
  for (const Color color : kColors) {
    const Viewpoint view(color, frame.position->king(color));
    if (move.is_castling() || view != Viewpoint(color, position.king(color))) {
      Refresh(color, frame);
      continue;
    }
    const Network::Row& base = before.sums[Index(color)];
    const Network::Row& to = RowOf(view, placed, move.to());
    const Network::Row& from = RowOf(view, moved, move.from());
    if (position.IsCapture(move)) {
      const Square square = move.captured_square();
      kernels_.capture(base, to, from,
                       RowOf(view, {Opponent(mover), position.RoleAt(square)}, square),
                       frame.sums[Index(color)]);
    } else {
      kernels_.move(base, to, from, frame.sums[Index(color)]);
    }
  }
}

int NetworkEvaluator::Evaluate(int ply) {
  const Frame& frame = Summed(ply);
  const int us = Index(frame.position->turn());
  const int bucket = Network::Bucket(frame.position->occupied().Count());
  const int64_t output =
      kernels_.weigh(frame.sums[us], frame.sums[us ^ 1], network_.output_weights[bucket]) /
          Network::kHiddenOne +
      network_.output_bias[bucket];
  return static_cast<int>(output * Network::kCentipawnsPerOutput * kUnitsPerCentipawn /
                          Network::kHiddenOne / Network::kOutputOne);
}

}  // namespace matas
