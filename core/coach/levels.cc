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
    {.nodes = 500, .sight = 1, .oversight = 105, .looseness = 560, .knows_basics = false},
    {.nodes = 500, .sight = 1, .oversight = 80, .looseness = 450, .knows_basics = false},
    {.nodes = 500, .sight = 1, .oversight = 66, .looseness = 385, .knows_basics = false},
    {.nodes = 500, .sight = 1, .oversight = 51, .looseness = 335, .knows_basics = false},
    {.nodes = 500, .sight = 1, .oversight = 42, .looseness = 300},
    {.nodes = 500, .sight = 1, .oversight = 31, .looseness = 235},
    {.nodes = 500, .sight = 1, .oversight = 22, .looseness = 180},
    {.nodes = 500, .sight = 2, .oversight = 17, .looseness = 155},
    {.nodes = 500, .sight = 2, .oversight = 11, .looseness = 105},
    {.nodes = 500, .sight = 2, .oversight = 6, .looseness = 65},
    {.nodes = 500, .sight = 3, .oversight = 5, .looseness = 55},
    {.nodes = 1'900, .looseness = 55},
    {.nodes = 3'400, .looseness = 42},
    {.nodes = 6'800, .looseness = 30},
    {.nodes = 12'000, .looseness = 20},
    {.nodes = 7'000},
    {.nodes = 15'000},
    {.nodes = 34'000},
    {.nodes = 80'000},
    {.nodes = 200'000},
}};

// How many of the engine's lines a loose judgement chooses among.
constexpr int kCandidates = 4;
// Enough to mate with a queen or a rook well within fifty moves.
constexpr int kNodesToMateBareKing = 2'000;

bool HuntsBareKing(const Position& position) {
  return !position.pieces(Opponent(position.turn())).HasSeveral() &&
         (position.straight_sliders() & position.pieces(position.turn()));
}

bool IsObvious(const Game& game, Move best) {
  const Position& position = game.position();
  return CapturesQueen(position, best) || JustTakenOn(game, best.to()) == Role::kQueen ||
         IsCheckmate(position.Play(best));
}

Move Favourite(const Position& position, std::span<const Line> lines,
               const Temperament& temperament) {
  // Mates differ by too little to survive a liking, and a longer one might never arrive.
  if (lines.front().score.is_mate()) return lines.front().moves.front();
  const auto appeal = [&](const Line& line) {
    const Move move = line.moves.front();
    return line.score.centipawns() + temperament.Liking(move) + EagernessFor(position, move);
  };
  return std::ranges::max_element(lines, {}, appeal)->moves.front();
}

Move Choose(const Game& game, const SearchRequest& request, std::span<const Line> lines,
            const Style& style, const Temperament& temperament) {
  const Move best = lines.front().moves.front();
  if (style.knows_basics && IsObvious(game, best)) return best;
  if (style.sight == 0) return Favourite(game.position(), lines, temperament);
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
