#include "core/coach/best_line.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "core/board/legal_moves.h"
#include "core/coach/scores.h"
#include "core/endings/known_result.h"
#include "core/endings/three_men.h"
#include "core/tactics/claimable_draws.h"
#include "core/tactics/gain.h"
#include "core/tactics/material.h"
#include "core/tactics/short_mate.h"

namespace matas {
namespace {

// With this few men a search sees to the end, so it is read as a win, a draw or a loss.
constexpr int kFewMen = 4;
constexpr Score kLeastWinWithFewMen = Centipawns(300);
constexpr Score kKnownWin = Centipawns(500);
// Only a bare king is valued so highly, so the search has seen the last piece fall.
constexpr Score kBeyondTextbookDraw = Centipawns(620);

int Men(const Position& position) { return position.occupied().Count(); }

// For the side to move, with two or three men.
Score TableScore(const Position& position) {
  const std::optional<int> plies = Men(position) == 3 ? PliesToMate(position) : std::nullopt;
  if (!plies) return Score(0);
  return *plies % 2 == 1 ? MateIn(*plies) : -MateIn(*plies);
}

void ContinueByTable(Position position, std::vector<Move>& line) {
  while (std::ssize(line) <= kMostTacticPlies && CountLegalMoves(position) > 0) {
    line.push_back(std::ranges::min(LegalMoves(position), {},
                                    [&](Move move) { return TableScore(position.Play(move)); }));
    position = position.Play(line.back());
  }
}

// The line of a move that leads to a proved result.
std::optional<Line> TableLine(const Position& position, Move move, const ClaimableDraws& draws) {
  const Position next = position.Play(move);
  const std::optional<KnownResult> result = KnownResultOf(next);
  if (!result || !result->proved) return std::nullopt;
  Line line = {{move}, Score(0)};
  if (!result->winner) return line;

  const Score score = TableScore(next);
  const auto draws_at_once = [&](Move reply) { return draws.Reach(next.Play(reply)); };
  if (!IsCheckmate(next) &&
      (draws.Reach(next) || (result->winner == position.turn() &&
                             std::ranges::any_of(LegalMoves(next), draws_at_once)))) {
    return line;
  }
  if (!draws.LeaveTimeFor(next, score.plies_to_mate())) {
    // A pawn can start the count afresh, which the table does not weigh.
    return next.pieces(Role::kPawn) ? std::nullopt : std::optional(line);
  }
  line.score = ScoreBefore(score);
  ContinueByTable(next, line.moves);
  return line;
}

// The first proved result along the line, or else the textbook's once the captures are over.
std::optional<KnownResult> ResultOfLine(const Position& start, std::span<const Move> line) {
  const std::vector<Position> positions = PositionsOf(start, line);
  std::optional<KnownResult> result;
  for (const Position& position : std::span(positions).subspan(1)) {
    result = KnownResultOf(position);
    if (result && result->proved) return result;
  }
  return WinningCaptures(positions.back()).empty() ? result : std::nullopt;
}

Score KnownScore(const Position& position, const Line& line) {
  const Score score = line.score;
  if (score.is_mate() || score == Score(0)) return score;
  const Color ahead = score > Score(0) ? position.turn() : Opponent(position.turn());
  if (CannotForceWin(position, ahead)) return Score(0);
  if (Men(position) > kFewMen + 1 && !KnownResultOf(position)) return score;

  const Score size = std::max(score, -score);
  const std::optional<KnownResult> result = ResultOfLine(position, line.moves);
  if (!result) return IsKnownEnding(position) && size < kLeastWinWithFewMen ? Score(0) : score;
  if (!result->winner) return result->proved || size < kBeyondTextbookDraw ? Score(0) : score;
  return result->winner == position.turn() ? std::max(score, kKnownWin)
                                           : std::min(score, -kKnownWin);
}

// The line of a move that allows a short mate.
std::optional<Line> FindMateAfter(const Position& position, Move move, const ClaimableDraws& draws,
                                  int64_t effort) {
  const Position next = position.Play(move);
  std::vector<Move> line = FindShortMate(next, LegalMoves(next), draws, effort);
  if (line.empty() || draws.Reach(next)) return std::nullopt;
  line.insert(line.begin(), move);
  const Score score = -MateIn(static_cast<int>(line.size()));
  return Line{std::move(line), score};
}

void KeepBetter(std::optional<Line>& best, Line line) {
  if (!best || line.score > best->score) best = std::move(line);
}

}  // namespace

std::optional<Line> FindProvedLine(const Game& game, std::span<const Move> moves, int64_t effort) {
  const Position& position = game.position();
  const ClaimableDraws draws(game);
  if (Men(position) > 3) {
    std::vector<Move> mate = FindShortMate(position, moves, draws, effort);
    if (mate.empty()) return std::nullopt;
    const Score score = MateIn(static_cast<int>(mate.size()));
    return Line{std::move(mate), score};
  }
  std::optional<Line> best;
  bool all_proved = true;
  for (const Move move : moves) {
    std::optional<Line> line = TableLine(position, move, draws);
    all_proved = all_proved && line;
    if (line) KeepBetter(best, *std::move(line));
  }
  return best && (best->score.is_win() || (all_proved && IsMated(best->score))) ? best
                                                                                : std::nullopt;
}

SearchResult SearchBestLine(const Game& game, std::span<const Move> moves,
                            const SearchLimits& limits, const RunSearch& search) {
  const ClaimableDraws draws(game);
  std::optional<Line> best;
  std::vector<Move> drawing;
  std::vector<Move> unproved;
  for (const Move move : moves) {
    std::optional<Line> line = TableLine(game.position(), move, draws);
    if (!line) {
      unproved.push_back(move);
      continue;
    }
    if (line->score == Score(0)) drawing.push_back(move);
    KeepBetter(best, *std::move(line));
  }
  SearchResult result = {.depth = kMaxPly, .stop_reason = StopReason::kSolved};
  // Far behind, the search may pass over a short mate. Its move is then set aside.
  while (!unproved.empty()) {
    result = search(game, {.limits = limits, .search_moves = unproved});
    Line found = std::move(result.lines.front());
    found.score = KnownScore(game.position(), found);
    const std::optional<Line> mated = found.score.is_mate()
                                          ? std::nullopt
                                          : FindMateAfter(game.position(), found.moves[0], draws,
                                                          limits.nodes.value_or(kMateEffort));
    if (!best || mated.value_or(found).score >= best->score) best = mated.value_or(found);
    if (!mated || result.stop_reason == StopReason::kInterrupted) break;
    std::erase(unproved, found.moves[0]);
  }
  if (moves.size() > 1 && unproved.empty() && best->score == Score(0)) {
    // Among moves that all draw, the search still finds the most natural.
    result = search(game, {.limits = limits, .search_moves = std::move(drawing)});
    best->moves = std::move(result.lines.front().moves);
  }
  result.lines = {*std::move(best)};
  return result;
}

LinePair SearchBoth(const Game& game, Move first, Move second, int64_t nodes,
                    const RunSearch& search) {
  std::vector<Line> lines =
      search(game, {.limits = {.nodes = nodes}, .line_count = 2, .search_moves = {first, second}})
          .lines;
  if (lines[0].moves.front() != first) std::swap(lines[0], lines[1]);
  const ClaimableDraws draws(game);
  for (Line& line : lines) {
    line.score = KnownScore(game.position(), line);
    line = TableLine(game.position(), line.moves.front(), draws).value_or(line);
  }
  return {std::move(lines[0]), std::move(lines[1])};
}

bool IsKnownEnding(const Position& position) {
  return Men(position) <= kFewMen || KnownResultOf(position);
}

bool IsExact(const Position& position, Score score) {
  return score.is_mate() ||
         (score == Score(0) && KnownResultOf(position) == KnownResult{.proved = true});
}

}  // namespace matas
