#include "core/coach/remarks.h"

#include <algorithm>
#include <optional>
#include <span>
#include <utility>

#include "core/board/legal_moves.h"
#include "core/coach/best_line.h"
#include "core/coach/ideas.h"
#include "core/coach/judgement.h"
#include "core/coach/scores.h"
#include "core/coach/worsening.h"
#include "core/search/exchange.h"
#include "core/tactics/gain.h"
#include "core/tactics/short_mate.h"

namespace matas {
namespace {

using Detail = Remark::Detail;
using Found = std::optional<Remark>;

constexpr int kLeastSacrifice = 2 * kPawnValue;
// Every other move must be a blunder.
constexpr double kLeastMarginOfOnlyMove = 15;

Remark RemarkOn(RemarkKind kind, Tactic tactic) {
  const Bitboard squares = SquaresOf(tactic);
  return {.kind = kind, .squares = squares, .tactic = std::move(tactic)};
}

Found FindStalemate(const Position& after) {
  if (after.in_check() || CountLegalMoves(after) > 0) return std::nullopt;
  return Remark{RemarkKind::kStalemates, Bitboard(after.king(after.turn()))};
}

Found FindMateAllowed(const Position& after, const Comparison& comparison) {
  const Line& played = comparison.played;
  if (!IsMated(played.score) || played.moves.size() < 2) return std::nullopt;
  Remark remark =
      RemarkOn(RemarkKind::kAllowsMate, MatingTactic(after, std::span(played.moves).subspan(1)));
  remark.mate_in = -played.score.mate_in();
  return remark;
}

Found FindMateMissed(const Position& position, const Comparison& comparison) {
  const Line& best = comparison.best;
  if (!best.score.is_win() || (comparison.played.score.is_win() && !MissesShortMate(comparison))) {
    return std::nullopt;
  }
  Remark remark = RemarkOn(RemarkKind::kMissesMate, MatingTactic(position, best.moves));
  remark.mate_in = best.score.mate_in();
  return remark;
}

// Not what the best move loses as well.
Found FindMaterialLost(const Position& position, const Comparison& comparison) {
  if (comparison.played.score.is_win()) return std::nullopt;
  std::optional<Tactic> tactic = FindPunishment(position, comparison.played.moves);
  const Line& best = comparison.best;
  if (!tactic || NetGain(position, comparison.played.moves) >= 0) return std::nullopt;
  if (!best.score.is_win() && tactic->gain->value <= -NetGain(position, best.moves) &&
      !DropsMaterial(position, comparison.played, best)) {
    return std::nullopt;
  }
  return RemarkOn(RemarkKind::kLosesMaterial, *std::move(tactic));
}

// Where the best move takes the same man, that capture does not make up for what is lost next.
Found FindLossAfterSharedCapture(const Game& game, const Comparison& comparison) {
  const std::vector<Move>& line = comparison.played.moves;
  if (line.size() < 2 || line[0].is_none() || line[0].to() != comparison.best.moves[0].to() ||
      line[1].to() == line[0].to() ||
      MaterialDropped(game.position(), comparison.played, comparison.best) < 2 * kPawnValue) {
    return std::nullopt;
  }
  Game next = game;
  next.Play(line[0]);
  std::optional<Tactic> tactic = FindWin(next, std::span(line).subspan(1));
  if (!tactic) return std::nullopt;
  return RemarkOn(RemarkKind::kLosesMaterial, *std::move(tactic));
}

bool TakesThePrize(const Position& position, Move move, const Tactic& tactic) {
  const Gain& gain = *tactic.gain;
  return !move.is_none() && gain.won.size() == 1 && position.Captured(move) == gain.won[0] &&
         move.to() == tactic.moves[gain.prize_ply].to() && ExchangeGains(position, move, 1);
}

// Not what the played move wins as well.
Found FindMaterialMissed(const Game& game, const Comparison& comparison) {
  if (comparison.best.score.is_mate()) return std::nullopt;
  std::optional<Tactic> tactic = FindWin(game, comparison.best.moves);
  if (!tactic || tactic->gain->value <= NetGain(game.position(), comparison.played.moves) ||
      TakesThePrize(game.position(), comparison.played.moves.front(), *tactic)) {
    return std::nullopt;
  }
  const Detail detail = TakesBack(game, *tactic) ? Detail::kTakingBack : Detail::kNone;
  Remark remark = RemarkOn(RemarkKind::kMissesMaterial, *std::move(tactic));
  remark.detail = detail;
  return remark;
}

// How much a cause explains. A short mate is the whole story and a long one little of it. A man
// lost is felt more than a man not won, and a capture at once more than a later one.
int Weight(const Remark& remark) {
  constexpr int kDecisive = 100 * kPawnValue;
  if (remark.kind == RemarkKind::kStalemates) return 2 * kDecisive;
  if (const std::optional<Gain>& gain = remark.tactic->gain) {
    const int value = gain->prize_ply == 0 ? gain->value : gain->value / 2;
    return remark.kind == RemarkKind::kLosesMaterial ? value : value * 3 / 4;
  }
  return remark.mate_in <= kShortMate + 1 ? kDecisive - remark.mate_in : 2 * kPawnValue;
}

// Taking what is there to be taken is no feat, but seeing that its defender is pinned is one.
bool IsPlainCapture(const Position& position, Move move) {
  if (!position.IsCapture(move) || !ExchangeGains(position, move, 0)) return false;
  if (MaterialGain(position, move) >= MaterialValue(position.RoleAt(move.from()))) return true;
  const Position after = position.Play(move);
  const Bitboard defenders = after.Attackers(move.to(), after.turn(), after.occupied());
  const MoveList replies = LegalMoves(after);
  return !(defenders - after.pieces(Role::kKing)) ||
         std::ranges::find(replies, move.to(), &Move::to) != replies.end();
}

}  // namespace

std::vector<Remark> FindCauses(const Game& game, const Comparison& comparison) {
  const Position& position = game.position();
  const Position after = PlayOrPass(position, comparison.played.moves.front());
  std::vector<Remark> causes;
  const auto add = [&](Found remark) {
    if (remark) causes.push_back(*std::move(remark));
  };
  add(FindStalemate(after));
  const Found mate_allowed = FindMateAllowed(after, comparison);
  add(mate_allowed);
  add(FindMateMissed(position, comparison));
  if (!mate_allowed || mate_allowed->mate_in > kShortMate) {
    add(FindMaterialLost(position, comparison));
    add(FindMaterialMissed(game, comparison));
  }
  if (causes.empty()) add(FindLossAfterSharedCapture(game, comparison));
  if (causes.empty()) return {DescribeWorsening(position, comparison)};

  std::ranges::stable_sort(causes, std::ranges::greater(), Weight);
  // Nobody can follow a long mate, but anyone can follow that the result has changed.
  for (Remark& cause : causes) {
    if (cause.mate_in > kShortMate + 1) cause.detail = ChangeOfResult(position, comparison);
  }
  return causes;
}

std::vector<Remark> FindMerits(const Game& game, const Comparison& comparison) {
  const Position& position = game.position();
  const Line& line = comparison.played;
  const Move move = line.moves.front();
  if (move.is_none()) return {};
  if (CountLegalMoves(position) == 1) return {{RemarkKind::kForced, SquaresOf(move)}};

  std::vector<Remark> merits;
  const std::optional<Tip> exchange = FindExchange(position, line);
  if (exchange && exchange->fact == Tip::Fact::kSacrifices &&
      OffersMaterial(position, move, kLeastSacrifice) && !move.is_promotion() &&
      (comparison.is_best() || line.score.is_win())) {
    merits.push_back({.kind = RemarkKind::kSacrifice,
                      .squares = SquaresOf(move),
                      .man = {position.RoleAt(move.from()), move.to()}});
  }
  if (comparison.runner_up && !IsPlainCapture(position, move) &&
      CappedWinPercent(line.score) - CappedWinPercent(*comparison.runner_up) >=
          kLeastMarginOfOnlyMove) {
    merits.push_back({RemarkKind::kOnlyGoodMove, SquaresOf(move)});
  }
  return merits;
}

}  // namespace matas
