#include "core/eval/network_evaluator.h"

#include <cstdint>

#include "absl/log/absl_check.h"
#include "core/eval/network_bytes.h"
#include "core/eval/network_file.h"

namespace matas {
namespace {

Bitboard ChangedSquares(const Board& before, const Board& after) {
  Bitboard changed = before.pieces(Color::kWhite) ^ after.pieces(Color::kWhite);
#pragma GCC unroll 6
  for (const Role role : kRoles) changed |= before.pieces(role) ^ after.pieces(role);
  return changed;
}

std::array<Viewpoint, 2> Viewpoints(const Board& board) {
  return {Viewpoint(Color::kWhite, board.king(Color::kWhite)),
          Viewpoint(Color::kBlack, board.king(Color::kBlack))};
}

}  // namespace

const Network& EmbeddedNetwork() {
  static const absl::Status kStatus = CheckNetworkFile(NetworkBytes());
  ABSL_CHECK_OK(kStatus);
  return reinterpret_cast<const NetworkFile*>(NetworkBytes().data())->network;
}

NetworkEvaluator::NetworkEvaluator(int plies, const Network& network, Kernels kernels)
    : network_(network), kernels_(kernels) {
  Frame start{.sums = {}, .position = Position::Start()};
  for (const Color color : kColors) Recompute(color, start);
  frames_.assign(plies + 1, start);
}

void NetworkEvaluator::Recompute(Color color, Frame& frame) const {
  const Position& position = frame.position;
  const Viewpoint view(color, position.king(color));
  RowList men;
  for (const Color owner : kColors) {
    for (const Square square : position.pieces(owner)) {
      men.push_back(
          network_.feature_weights[view.Feature({owner, position.RoleAt(square)}, square)]);
    }
  }
  RowList none;
  kernels_.update(network_.hidden_bias, men, none, frame.sums[Index(color)]);
}

void NetworkEvaluator::Prepare(const Position& position, int ply) {
  Frame& frame = frames_[ply + 1];
  if (frame.position.hash() == position.hash() && !ChangedSquares(frame.position, position)) return;
  const Frame& base = frames_[ply];
  frame.position = position;

  const Bitboard changed = ChangedSquares(base.position, position);
  const std::array<Viewpoint, 2> views = Viewpoints(position);
  const auto list = [&](const Position& source, std::array<RowList, 2>& rows) {
    for (const Square square : changed& source.occupied()) {
      const Piece piece = *source.PieceAt(square);
      rows[0].push_back(network_.feature_weights[views[0].Feature(piece, square)]);
      rows[1].push_back(network_.feature_weights[views[1].Feature(piece, square)]);
    }
  };
  std::array<RowList, 2> added;
  std::array<RowList, 2> removed;
  list(position, added);
  list(base.position, removed);

  const std::array<Viewpoint, 2> base_views = Viewpoints(base.position);
  for (const Color color : kColors) {
    const int side = Index(color);
    if (views[side].mirrored() == base_views[side].mirrored()) {
      kernels_.update(base.sums[side], added[side], removed[side], frame.sums[side]);
    } else {
      Recompute(color, frame);
    }
  }
}

int NetworkEvaluator::Evaluate(const Position& position, int ply) {
  Prepare(position, ply);
  const auto& sums = frames_[ply + 1].sums;
  const int us = Index(position.turn());
  const int bucket = Network::Bucket(position.occupied().Count());
  const int64_t output = kernels_.weigh(sums[us], sums[us ^ 1], network_.output_weights[bucket]) /
                             Network::kHiddenOne +
                         network_.output_bias[bucket];
  return static_cast<int>(output * Network::kCentipawnsPerOutput * kUnitsPerCentipawn /
                          Network::kHiddenOne / Network::kOutputOne);
}

}  // namespace matas
