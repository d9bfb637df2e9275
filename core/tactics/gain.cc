#include "core/tactics/gain.h"

#include <algorithm>
#include <functional>
#include <iterator>

#include "core/board/legal_moves.h"
#include "core/tactics/material.h"

namespace matas {
namespace {

constexpr int kPliesToLast = 4;
// A pawn that falls late in a line is often given up by choice, so it proves nothing.
constexpr int kLeastLateGain = 2 * kPawnValue;

// The most that the side to move could take at a profit, before any recapture.
int LargestLooseMaterial(const Position& position) {
  MoveList moves;
  AddNoisyMoves(position, moves);
  int largest = 0;
  for (const Move move : moves) {
    if (ExchangeGains(position, move, 1)) largest = std::max(largest, MaterialGain(position, move));
  }
  return largest;
}

// The material along a line, for one side. Moment `n` is the one before ply `n`.
class MaterialAlongLine {
 public:
  MaterialAlongLine(const Position& start, std::span<const Move> line, Color side)
      : line_(line), positions_(PositionsOf(start, line)), side_(side) {}

  bool Gains(int ply) const {
    return !line_[ply].is_none() && MaterialGain(positions_[ply], line_[ply]) > 0;
  }

  bool IsCalm(int moment) const {
    const Position& position = positions_[moment];
    return !position.in_check() && !Gains(moment) && !position.GivesCheck(line_[moment]);
  }

  // What the side is up after its move at `ply` and the answer, and does not give back.
  int KeptAfter(int ply) const {
    const int end = std::ssize(line_);
    int least = std::min(Balance(ply + 1), Balance(std::min(ply + 2, end)));
    for (int moment = ply + 1; moment < end; ++moment) {
      if (!IsCalm(moment)) continue;
      least = std::min(least, Balance(moment));
      if (moment > ply + kPliesToLast) return least;
    }
    const Position& last = positions_.back();
    if (CountLegalMoves(last) == 0) return last.in_check() && last.turn() != side_ ? least : 0;
    // A line that was cut short may end in the middle of an exchange.
    const int moment = end > ply + 2 && StartsEvenTrade(end - 1) ? end - 1 : end;
    const int at_risk = IsOurs(moment) ? 0 : LargestLooseMaterial(positions_[moment]);
    return std::min(least, Balance(moment) - at_risk);
  }

  // Lists the men taken up to the answer to the gain's last move.
  void Itemize(Gain& gain) const {
    const bool answer_counts = gain.plies < std::ssize(line_) && !TakesPawnElsewhere(gain.plies);
    std::vector<int> captures = UntradedCaptures(gain.plies + (answer_counts ? 1 : 0));
    std::ranges::stable_sort(captures, std::greater(), [&](int ply) { return ValueTaken(ply); });
    gain.prize_ply = gain.plies - 1;
    for (const int ply : captures) {
      if (IsOurs(ply) && gain.won.empty()) gain.prize_ply = ply;
      (IsOurs(ply) ? gain.won : gain.given).push_back(Taken(ply));
    }
    // A capture that wins nothing by itself only prepares the point.
    if (!ExchangeGains(positions_[gain.prize_ply], line_[gain.prize_ply], 1)) {
      gain.prize_ply = gain.plies - 1;
    }
    if (gain.won.empty()) return;
    const int story =
        MaterialValue(gain.won[0]) - (gain.given.empty() ? 0 : MaterialValue(gain.given[0]));
    const auto is_one_man = [](const std::vector<Role>& men) {
      return men.size() < 2 || men[1] == Role::kPawn;
    };
    gain.is_plain = story > 0 && gain.value >= story - kPawnValue && is_one_man(gain.given) &&
                    (gain.given.empty() || is_one_man(gain.won));
  }

 private:
  // Whether the opponent takes a man, and would gain nothing once it is taken back.
  bool StartsEvenTrade(int ply) const {
    return !IsOurs(ply) && Gains(ply) && !positions_[ply].GivesCheck(line_[ply]) &&
           !ExchangeGains(positions_[ply], line_[ply], 1);
  }

  // Such a pawn is no price for the man that was just taken.
  bool TakesPawnElsewhere(int ply) const {
    const Move move = line_[ply];
    return !move.is_none() && positions_[ply].Captured(move) == Role::kPawn &&
           move.to() != line_[ply - 1].to();
  }

  // A capture is traded against its equal on the same square, or else against the side's last
  // equal. That leaves the side's first, which depends least on how the opponent answers.
  std::vector<int> UntradedCaptures(int plies) const {
    std::vector<int> captures;
    for (int ply = 0; ply < plies; ++ply) {
      if (line_[ply].is_none() || !positions_[ply].IsCapture(line_[ply])) continue;
      const bool recaptures_equal = !captures.empty() && captures.back() == ply - 1 &&
                                    line_[ply - 1].to() == line_[ply].to() &&
                                    ValueTaken(ply - 1) == ValueTaken(ply);
      if (recaptures_equal) {
        captures.pop_back();
      } else {
        captures.push_back(ply);
      }
    }
    for (const int theirs : std::vector(captures)) {
      if (IsOurs(theirs)) continue;
      const auto ours = std::ranges::find_if(captures.rbegin(), captures.rend(), [&](int ply) {
        return IsOurs(ply) && ValueTaken(ply) == ValueTaken(theirs);
      });
      if (ours == captures.rend()) continue;
      captures.erase(std::next(ours).base());
      std::erase(captures, theirs);
    }
    return captures;
  }

  int Balance(int moment) const {
    return MaterialBalance(positions_[moment], side_) - MaterialBalance(positions_[0], side_);
  }
  bool IsOurs(int ply) const { return positions_[ply].turn() == side_; }
  Role Taken(int ply) const { return positions_[ply].RoleAt(line_[ply].captured_square()); }
  int ValueTaken(int ply) const { return MaterialValue(Taken(ply)); }

  const std::span<const Move> line_;
  const std::vector<Position> positions_;
  const Color side_;
};

}  // namespace

std::optional<Gain> FindGain(const Position& start, std::span<const Move> line, Color winner) {
  const MaterialAlongLine material(start, line, winner);
  const int first = start.turn() == winner ? 0 : 1;
  const int end = std::min<int>(std::ssize(line), first + kMostTacticPlies);
  Gain gain;
  bool paused = false;  // Whether the line has been calm since the gain so far, or its first move.
  for (int ply = first; ply < end; ply += 2) {
    if (ply > first) paused = paused || material.IsCalm(ply - 1);
    if (ply > first && gain.value >= kLeastLateGain && paused) break;
    if (!material.Gains(ply)) continue;
    const bool late = ply > first + (paused ? 2 : 4);
    if (const int kept = material.KeptAfter(ply);
        kept >= gain.value + (late || gain.value > 0 ? kLeastLateGain : kPawnValue)) {
      gain = {.value = kept, .plies = ply + 1};
      paused = false;
    }
  }
  if (gain.value == 0) return std::nullopt;
  material.Itemize(gain);
  return gain;
}

int NetGain(const Position& start, std::span<const Move> line) {
  const std::optional<Gain> gain = FindGain(start, line, start.turn());
  const std::optional<Gain> loss = FindGain(start, line, Opponent(start.turn()));
  if (gain && (!loss || gain->plies > loss->plies)) return gain->value;
  return loss ? -loss->value : 0;
}

std::vector<Position> PositionsOf(const Position& start, std::span<const Move> line) {
  std::vector<Position> positions = {start};
  positions.reserve(line.size() + 1);
  for (const Move move : line) positions.push_back(PlayOrPass(positions.back(), move));
  return positions;
}

}  // namespace matas
