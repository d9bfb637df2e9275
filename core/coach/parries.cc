#include "core/coach/parries.h"

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "core/board/legal_moves.h"
#include "core/coach/best_line.h"
#include "core/coach/scores.h"
#include "core/tactics/gain.h"

namespace matas {
namespace {

using Fact = Tip::Fact;

constexpr int64_t kThreatNodes = 10'000;
// A threat that is no plain capture must win this much to be worth a beginner's thought.
constexpr int kLeastTacticGain = 2 * kPawnValue;

// The opponent's best line after `answer` among `first_moves`, or among all if none are given.
// Absent if the search was interrupted.
std::optional<Line> SearchAfter(Game game, Move answer, std::vector<Move> first_moves,
                                const RunSearch& search) {
  game.Play(answer);
  SearchResult result =
      search(game, {.limits = {.nodes = kThreatNodes}, .search_moves = std::move(first_moves)});
  if (result.stop_reason == StopReason::kInterrupted) return std::nullopt;
  return std::move(result.lines.front());
}

// The main search may have passed over a mate that a search from the other side finds at once.
bool MateMayStand(const Game& game, Move answer, Move threat, const RunSearch& search) {
  const auto may_mate = [&](std::vector<Move> first_moves) {
    const std::optional<Line> line = SearchAfter(game, answer, std::move(first_moves), search);
    return !line || line->score.is_win();
  };
  return may_mate({}) || (IsLegal(game.position().Play(answer), threat) && may_mate({threat}));
}

Tip ThreatStopped(Fact fact, const Position& position, Move threat) {
  return {fact, SquaresOf(threat), {position.RoleAt(threat.from()), Destination(threat)}};
}

std::optional<Tip> FindMateStopped(const Game& game, Move move, int depth, const Line& threat,
                                   const RunSearch& search) {
  const Position& position = game.position();
  // To say that a longer mate is gone, the search must have gone far enough to meet it.
  const int plies = threat.score.plies_to_mate();
  const Move first = threat.moves.front();
  if ((plies > 1 && depth < 2 * plies) || MateMayStand(game, move, first, search)) {
    return std::nullopt;
  }
  Tip tip = ThreatStopped(plies == 1 ? Fact::kStopsMateInOne : Fact::kStopsMate, position, first);
  tip.squares |= Bitboard(position.king(position.turn()));
  return tip;
}

std::optional<Tip> FindManSaved(const Position& position, const Line& line, Move capture) {
  const Move move = line.moves.front();
  const Square square = capture.captured_square();
  const Square now = SquareAfter(move, square);
  const bool is_traded = now != square && line.moves.size() > 1 && line.moves[1].to() == now;
  if (is_traded || CanWinManOn(position.Play(move), now)) return std::nullopt;
  return Tip{now == square ? Fact::kProtects : Fact::kRescues,
             Bitboard(square) | Bitboard(capture.from()), ManOn(position, square)};
}

bool TacticMayStand(const Game& game, Move answer, Move threat, const RunSearch& search) {
  const Position after = game.position().Play(answer);
  if (!IsLegal(after, threat)) return false;
  const std::optional<Line> line = SearchAfter(game, answer, {threat}, search);
  return !line || NetGain(after, line->moves) >= kLeastTacticGain;
}

}  // namespace

std::optional<Line> FindThreat(const Game& game, SearchLimits limits, const RunSearch& search) {
  if (game.position().in_check()) return std::nullopt;
  const Game passed(game.position().Pass(), game.ruleset());
  if (CountLegalMoves(passed.position()) == 0) return std::nullopt;
  limits.nodes = std::min(limits.nodes.value_or(kThreatNodes), kThreatNodes);
  Line best = search(passed, {.limits = limits}).lines.front();
  std::vector<Move> captures = WinningCaptures(passed.position());
  if (best.score.is_mate() || captures.empty() || std::ranges::count(captures, best.moves[0]) > 0) {
    return best;
  }
  Line capture = search(passed, {.limits = limits, .search_moves = std::move(captures)}).lines[0];
  return NetGain(passed.position(), capture.moves) > 0 ? capture : best;
}

std::optional<Tip> FindParry(const Game& game, const Line& line, int depth,
                             const std::optional<Line>& threat, const RunSearch& search) {
  const Position& position = game.position();
  if (position.in_check()) {
    return Tip{Fact::kEscapesCheck, position.checkers() | Bitboard(position.king(position.turn())),
               ManOn(position, position.checkers().First())};
  }
  const Move move = line.moves.front();
  if (!threat || IsMated(threat->score) || IsMated(line.score) || line.score <= -threat->score ||
      CountLegalMoves(position.Play(move)) == 0) {
    return std::nullopt;
  }
  // A check only puts a threat off, unless it also deals with one of the men in it.
  const Move first = threat->moves.front();
  if (position.GivesCheck(move) && move.to() != first.from() && move.from() != first.to()) {
    return std::nullopt;
  }
  if (threat->score.is_win()) return FindMateStopped(game, move, depth, *threat, search);

  const Position passed = position.Pass();
  const int at_stake = NetGain(passed, threat->moves);
  if (at_stake <= 0 || -NetGain(position, line.moves) >= std::max(at_stake, kLeastTacticGain)) {
    return std::nullopt;
  }
  if (passed.IsCapture(first) && ExchangeGains(passed, first, 1)) {
    return FindManSaved(position, line, first);
  }
  if (at_stake < kLeastTacticGain || TacticMayStand(game, move, first, search)) return std::nullopt;
  return ThreatStopped(Fact::kStopsTactic, position, first);
}

}  // namespace matas
