#include "core/eval/network_evaluator.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "absl/log/absl_check.h"
#include "core/board/piece_values.h"
#include "core/eval/network_bytes.h"
#include "core/eval/network_file.h"

namespace matas {
namespace {

constexpr int kWinning = 350 * kUnitsPerCentipawn;
constexpr int kClearlyWinning = 450 * kUnitsPerCentipawn;
constexpr int kHugeLead = 12 * kPawnValue;

// The value for the side that is `lead` ahead, by more than a piece. The teacher's values level off
// once a game is won, and a search by them would give men away. So as a value rises from kWinning
// to kClearlyWinning, the lead beyond a piece is added to it. Leads of several queens are so rare
// in training that the network may even get their sign wrong, so they have a floor.
int LeadersValue(int value, int lead) {
  const int beyond_piece = (lead - MaterialValue(Role::kKnight)) * kUnitsPerCentipawn;
  value += beyond_piece * (std::clamp(value, kWinning, kClearlyWinning) - kWinning) /
           (kClearlyWinning - kWinning);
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
  frame.balance = MaterialBalance(root, root.turn());
  kernels_.find_marks(root, frame.marks);
  for (const Color color : kColors) kernels_.apply(Afresh(color, frame));
}

Change NetworkEvaluator::Afresh(Color color, Frame& frame) {
  kernels_.sum_marks(network_, {}, frame, Bitboard(), all_marks_);
  return {.base = &SumOfMen(color, *frame.position),
          .marks = &all_marks_[Index(color)],
          .result = &frame.sums[Index(color)]};
}

const Network::Row& NetworkEvaluator::SumOfMen(Color color, const Position& position) {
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
  return recent.sums;
}

[[gnu::always_inline]] inline Change NetworkEvaluator::ChangeOf(Color color, const Frame& before,
                                                                Frame& frame) {
  const Position& position = *before.position;
  const Color mover = position.turn();
  const Move move = frame.move;
  const Viewpoint view(color, position.king(color));
  const Role role = position.RoleAt(move.from());
  if (move.is_castling() ||
      (color == mover && role == Role::kKing && view != Viewpoint(color, move.to()))) {
    return Afresh(color, frame);
  }
  Change change{.base = &before.sums[Index(color)],
                .to = &RowOf(view, {mover, frame.position->RoleAt(move.to())}, move.to()),
                .from = &RowOf(view, {mover, role}, move.from()),
                .marks = &changed_marks_[Index(color)],
                .result = &frame.sums[Index(color)]};
  if (const std::optional<Role> taken = position.Captured(move)) {
    change.taken = &RowOf(view, {Opponent(mover), *taken}, move.captured_square());
  }
  return change;
}

NetworkEvaluator::Changes NetworkEvaluator::Copies(const Frame& from, Frame& to) {
  const auto copy = [&](Color color) {
    return Change{.base = &from.sums[Index(color)], .result = &to.sums[Index(color)]};
  };
  return {copy(to.position->turn()), copy(Opponent(to.position->turn()))};
}

NetworkEvaluator::Changes NetworkEvaluator::Derive(int ply) {
  const Frame& before = Summed(ply - 1);
  Frame& frame = frames_[ply];
  const Color mover = before.position->turn();
  frame.summed = frame.position->hash();
  if (frame.move.is_none()) {
    frame.balance = -before.balance;
    frame.marks = before.marks;
    return Copies(before, frame);
  }
  frame.balance = -(before.balance + MaterialGain(*before.position, frame.move));
  kernels_.find_marks(*frame.position, frame.marks);
  kernels_.sum_marks(network_, before, frame, Bitboard(frame.move.to()), changed_marks_);
  return {ChangeOf(Opponent(mover), before, frame), ChangeOf(mover, before, frame)};
}

const NetworkEvaluator::Frame& NetworkEvaluator::Summed(int ply) {
  if (!frames_[ply].is_summed()) {
    for (const Change& change : Derive(ply)) kernels_.apply(change);
  }
  return frames_[ply];
}

int NetworkEvaluator::Output(int ply) {
  Frame& frame = frames_[ply];
  const Position& position = *frame.position;
  const auto [ours, theirs] = frame.is_summed() ? Copies(frame, frame) : Derive(ply);
  const Network::Head& head = network_.heads[Network::HeadIndex(position.occupied().Count())];
  const int64_t output = kernels_.apply_and_output(ours, theirs, head);
  return static_cast<int>(output * Network::kCentipawnsPerOutput * kUnitsPerCentipawn /
                          Network::kUnitOne);
}

int NetworkEvaluator::Evaluate(int ply) {
  const int output = Output(ply);
  const int balance = frames_[ply].balance;
  if (std::abs(balance) <= MaterialValue(Role::kKnight)) return output;
  return balance > 0 ? LeadersValue(output, balance) : -LeadersValue(-output, -balance);
}

}  // namespace matas
