#include "core/tactics/short_mate.h"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "core/board/legal_moves.h"

namespace matas {
namespace {

// Keeps a position with nine queens a side to some milliseconds.
constexpr int64_t kMostEffort = 30'000;

class MateProver {
 public:
  MateProver(const ClaimableDraws& draws, int64_t effort) : draws_(draws), effort_(effort) {
    defences_.fill(Move::None());
  }

  // The first of `candidates` that mates within `moves`.
  std::optional<Move> Attack(const Position& position, std::span<const Move> candidates,
                             int moves) {
    for (const Move move : candidates) {
      if (moves == 1 ? position.GivesCheck(move) && IsCheckmate(position.Play(move))
                     : IsLost(position.Play(move), moves - 1)) {
        return move;
      }
    }
    return std::nullopt;
  }

  // Whether the side to move is mated now, or within `moves` more of the attacker's.
  bool IsLost(const Position& position, int moves) {
    if (--effort_ < 0) return false;
    MoveList replies = LegalMoves(position);
    if (replies.empty()) return position.in_check();
    if (draws_.Reach(position)) return false;
    // What held against the last attack mostly holds against this one.
    if (Move* const known = std::ranges::find(replies, defences_[moves]); known != replies.end()) {
      std::swap(*known, replies[0]);
    }
    for (const Move reply : replies) {
      const Position next = position.Play(reply);
      if (--effort_ < 0 || draws_.Reach(next) || !Attack(next, LegalMoves(next), moves)) {
        defences_[moves] = reply;
        return false;
      }
    }
    return true;
  }

 private:
  const ClaimableDraws& draws_;
  int64_t effort_;
  std::array<Move, kShortMate> defences_;
};

// Adds the longest defence against a mate within `moves`, from a position that is proved lost.
void PlayOut(const Position& position, int moves, const ClaimableDraws& draws,
             std::vector<Move>& line) {
  std::vector<Move> longest;
  for (const Move reply : LegalMoves(position)) {
    const Position next = position.Play(reply);
    MateProver prover(draws, kMostEffort);
    for (int length = 1; length <= moves; ++length) {
      const std::optional<Move> attack = prover.Attack(next, LegalMoves(next), length);
      if (!attack) continue;
      if (std::ssize(longest) < 2 * length) {
        longest = {reply, *attack};
        PlayOut(next.Play(*attack), length - 1, draws, longest);
      }
      break;
    }
    if (std::ssize(longest) == 2 * moves) break;
  }
  line.insert(line.end(), longest.begin(), longest.end());
}

}  // namespace

std::vector<Move> FindShortMate(const Position& position, std::span<const Move> first_moves,
                                const ClaimableDraws& draws, int64_t effort) {
  MateProver prover(draws, std::min(effort, kMostEffort));
  for (int moves = 1; moves <= kShortMate; ++moves) {
    if (const std::optional<Move> move = prover.Attack(position, first_moves, moves)) {
      std::vector<Move> line = {*move};
      PlayOut(position.Play(*move), moves - 1, draws, line);
      return line;
    }
  }
  return {};
}

}  // namespace matas
