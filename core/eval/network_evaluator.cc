#include "core/eval/network_evaluator.h"

#include <algorithm>
#include <cstdint>

#include "absl/log/absl_check.h"
#include "core/board/piece_values.h"
#include "core/eval/network_bytes.h"
#include "core/eval/network_file.h"

namespace matas {
namespace {

constexpr int kWinning = 350 * kUnitsPerCentipawn;
constexpr int kLeadPerMultiple = 5 * kPawnValue;
constexpr int kHugeLead = 12 * kPawnValue;

// The value for the side that is `lead` ahead in material. The teacher's values level off once a
// game is won, so the part beyond kWinning is multiplied as the lead passes a piece. Leads of
// several queens are so rare in training that the network may even get their sign wrong, so they
// have a floor.
int LeadersValue(int value, int lead) {
  const int beyond_piece = std::clamp(lead - MaterialValue(Role::kKnight), 0, 3 * kLeadPerMultiple);
  value += std::max(value - kWinning, 0) * beyond_piece / kLeadPerMultiple;
  return lead > kHugeLead ? std::max(value, 2 * (lead - kHugeLead) * kUnitsPerCentipawn) : value;
}

Bitboard ChangedSquares(const Board& before, const Board& after) {
  Bitboard changed = before.pieces(Color::kWhite) ^ after.pieces(Color::kWhite);
  for (const Role role : kRoles) changed |= before.pieces(role) ^ after.pieces(role);
  return changed;
}

}  // namespace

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

void NetworkEvaluator::Refresh(Color color, Frame& frame) {
  const Position& position = *frame.position;
  const Viewpoint view(color, position.king(color));
  const auto list = [&](const Position& from, Bitboard squares, RowList& rows) {
    for (const Square square : from.occupied() & squares) {
      rows.push_back(RowOf(view, *from.PieceAt(square), square));
    }
  };
  Recent& recent = recent_[view.index()];
  const Bitboard changed =
      recent.position ? ChangedSquares(*recent.position, position) : Bitboard::All();
  RowList added;
  RowList removed;
  list(position, changed, added);
  if (recent.position) list(*recent.position, changed, removed);
  kernels_.update(recent.position ? recent.sums : network_.bias, added, removed, recent.sums);
  recent.position = position;
  frame.sums[Index(color)] = recent.sums;
}

void NetworkEvaluator::Derive(const Frame& before, Frame& frame) {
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

int NetworkEvaluator::Output(int ply) {
  const Frame& frame = Summed(ply);
  const int us = Index(frame.position->turn());
  const Network::Head& head =
      network_.heads[Network::HeadIndex(frame.position->occupied().Count())];
  const int64_t output = kernels_.output(frame.sums[us], frame.sums[us ^ 1], head);
  return static_cast<int>(output * Network::kCentipawnsPerOutput * kUnitsPerCentipawn /
                          Network::kUnitOne);
}

int NetworkEvaluator::Evaluate(int ply) {
  const Position& position = *frames_[ply].position;
  const int balance = MaterialBalance(position, position.turn());
  const int sign = balance < 0 ? -1 : 1;
  return sign * LeadersValue(sign * Output(ply), sign * balance);
}

}  // namespace matas
