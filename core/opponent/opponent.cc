#include "core/opponent/opponent.h"

#include <algorithm>

#include "core/base/random.h"
#include "core/opponent/basics.h"
#include "core/opponent/candidates.h"
#include "core/opponent/manners.h"
#include "core/opponent/player_view.h"
#include "core/opponent/search_allowance.h"

namespace matas::opponent {
namespace {

constexpr int kOpeningMoves = 4;
// Even a beginner has been shown how to begin.
constexpr int kLeastOpeningFocus = 90;

// Enough to mate with a queen or a rook well within fifty moves.
constexpr int kNodesToMateBareKing = 2'000;
// A game is not given up, nor drawn, before a search this long agrees.
constexpr int kNodesToEndGame = 3'000;
constexpr int kLeastDepthToEndGame = 2;
// What the model costs, in nodes of search.
constexpr int kModelWork = 500;

bool IsOpening(const Position& position) {
  return position.fullmove_number() <= kOpeningMoves && HasNearlyAllMen(position);
}

bool HuntsBareKing(const Position& position) {
  return !position.pieces(Opponent(position.turn())).HasSeveral() && position.straight_sliders();
}

Strength StrengthIn(const Position& position, Strength strength) {
  if (IsOpening(position)) {
    strength.focus = std::max(strength.focus, kLeastOpeningFocus);
    strength.plays_best = false;
  }
  if (strength.mates_bare_king && HuntsBareKing(position)) {
    strength.nodes = std::max(strength.nodes, kNodesToMateBareKing);
    strength.plays_best = true;
  }
  return strength;
}

// Sets `resigns` and `accepts_draw`, given the analysis.
void ConsiderEnding(const Game& game, const Request& request, SearchAllowance& allowance,
                    Reply& reply) {
  const auto decide = [&](const SearchResult& result) {
    const Score score = result.lines.front().score;
    reply.resigns = Resigns(game, request.strength.rating, score);
    reply.accepts_draw = request.draw_offered && AcceptsDraw(game.position(), score);
    return result.depth >= kLeastDepthToEndGame || score.is_mate();
  };
  bool sure = decide(reply.analysis);
  if ((reply.resigns || request.draw_offered) && request.strength.nodes < kNodesToEndGame) {
    sure = decide(allowance.Search(kNodesToEndGame));
  }
  if (!sure) reply.resigns = reply.accepts_draw = false;
  if (reply.accepts_draw) reply.resigns = false;
}

}  // namespace

Reply Play(const Game& game, const Request& request, const RunSearch& search) {
  const Position& position = game.position();
  const Strength strength = StrengthIn(position, request.strength);
  SearchAllowance allowance(game, request.search, search);
  Reply reply{};
  reply.analysis = allowance.Search(strength.nodes);
  const Move best = reply.analysis.lines.front().moves.front();

  std::vector<CandidateMove> candidates =
      CandidatesOf(game, request.search.search_moves, strength.rating);
  if (!strength.plays_best) SearchCandidates(best, strength, allowance, candidates);
  if (strength.knows_basics) KeepToBasics(game, best, candidates);
  reply.chances = ChancesOf(candidates, strength);

  // The move number lets a player who comes back to a position choose afresh.
  Random random((Random(request.seed).Next() ^ position.hash()) + position.fullmove_number());
  reply.move = strength.plays_best ? best : Sample(reply.chances, random);
  reply.think_time = ThinkTime(position, reply.chances, request.clock, random);
  ConsiderEnding(game, request, allowance, reply);

  if (request.search.line_count > 1) {
    reply.analysis = allowance.Search(strength.nodes, request.search.line_count);
  }
  allowance.Total(reply.analysis);
  return reply;
}

int64_t UsualWork(const Strength& strength, int line_count) {
  return kModelWork + strength.nodes * (line_count > 1 ? 2 : 1) +
         (strength.plays_best ? 0 : strength.check_nodes);
}

}  // namespace matas::opponent
