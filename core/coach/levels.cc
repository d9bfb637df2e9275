#include "core/coach/levels.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>

#include "core/base/invariant.h"
#include "core/board/legal_moves.h"
#include "core/coach/material.h"
#include "core/coach/short_sight.h"
#include "core/coach/temperament.h"

namespace matas {
namespace {

// Calibrated with tools/match/ladder.
constexpr std::array<Style, kHighestLevel> kStyles = {{
    {.nodes = 500, .sight = 1, .oversight = 90, .looseness = 500, .knows_basics = false},
    {.nodes = 500, .sight = 1, .oversight = 70, .looseness = 400, .knows_basics = false},
    {.nodes = 500, .sight = 1, .oversight = 50, .looseness = 330, .knows_basics = false},
    {.nodes = 500, .sight = 1, .oversight = 35, .looseness = 270, .knows_basics = false},
    {.nodes = 500, .sight = 1, .oversight = 30, .looseness = 230},
    {.nodes = 500, .sight = 1, .oversight = 20, .looseness = 170},
    {.nodes = 500, .sight = 2, .oversight = 16, .looseness = 150},
    {.nodes = 500, .sight = 2, .oversight = 10, .looseness = 100},
    {.nodes = 500, .sight = 2, .oversight = 5, .looseness = 60},
    {.nodes = 500, .sight = 3, .oversight = 3, .looseness = 40},
    {.nodes = 2'500, .looseness = 50},
    {.nodes = 4'500, .looseness = 40},
    {.nodes = 8'000, .looseness = 30},
    {.nodes = 14'000, .looseness = 20},
    {.nodes = 10'000},
    {.nodes = 18'000},
    {.nodes = 32'000},
    {.nodes = 60'000},
    {.nodes = 120'000},
    {.nodes = 250'000},
}};

// How many of the engine's lines a loose judgement chooses among.
constexpr int kCandidates = 4;
// Enough to mate with a queen or a rook well within fifty moves.
constexpr int kNodesToMateBareKing = 2'000;

bool HuntsBareKing(const Position& position) {
  return !position.pieces(Opponent(position.turn())).HasSeveral() &&
         (position.straight_sliders() & position.pieces(position.turn()));
}

bool IsObvious(const Position& position, Move best) {
  return CapturesQueen(position, best) || IsCheckmate(position.Play(best));
}

Move Favourite(std::span<const Line> lines, const Temperament& temperament) {
  // Mates differ by too little to survive a liking, and a longer one might never arrive.
  if (lines.front().score.is_mate()) return lines.front().moves.front();
  const auto appeal = [&](const Line& line) {
    return line.score.centipawns() + temperament.Liking(line.moves.front());
  };
  return std::ranges::max_element(lines, {}, appeal)->moves.front();
}

Move Choose(const Game& game, const SearchRequest& request, std::span<const Line> lines,
            const Style& style, const Temperament& temperament) {
  const Move best = lines.front().moves.front();
  if (style.knows_basics && IsObvious(game.position(), best)) return best;
  if (style.sight == 0) return Favourite(lines, temperament);
  const int plies = std::min(style.sight, request.limits.depth.value_or(style.sight));
  return ChooseWithShortSight(game, request.search_moves, plies, temperament);
}

}  // namespace

const Style& StyleOfLevel(int level) {
  MATAS_INVARIANT(level >= kLowestLevel && level <= kHighestLevel);
  return kStyles[level - kLowestLevel];
}

StyledMove PlayInStyle(const Game& game, SearchRequest request, const Style& style, uint64_t seed,
                       const RunSearch& search) {
  const Style used = style.knows_basics && HuntsBareKing(game.position())
                         ? Style{.nodes = std::max(style.nodes, kNodesToMateBareKing)}
                         : style;
  const Temperament temperament(used, game.position(), seed);
  const int wanted_lines = std::max(request.line_count, 1);
  request.limits.nodes = std::min<int64_t>(request.limits.nodes.value_or(used.nodes), used.nodes);
  request.line_count = used.sight == 0 && temperament.looseness() > 0 ? kCandidates : 1;

  StyledMove styled = {.move = Move::None(), .analysis = search(game, request)};
  SearchResult& analysis = styled.analysis;
  styled.move = Choose(game, request, analysis.lines, used, temperament);

  if (wanted_lines > request.line_count) {
    const int64_t nodes_for_move = analysis.nodes;
    request.line_count = wanted_lines;
    analysis = search(game, request);
    analysis.nodes += nodes_for_move;
  } else if (analysis.lines.size() > static_cast<size_t>(wanted_lines)) {
    analysis.lines.erase(analysis.lines.begin() + wanted_lines, analysis.lines.end());
  }
  return styled;
}

}  // namespace matas
