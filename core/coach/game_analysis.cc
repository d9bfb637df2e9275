#include "core/coach/game_analysis.h"

#include <algorithm>
#include <limits>
#include <span>
#include <utility>
#include <vector>

#include "core/board/legal_moves.h"
#include "core/coach/scores.h"
#include "core/rules/status.h"
#include "core/search/exchange.h"
#include "core/tactics/gain.h"
#include "core/tactics/material.h"

namespace matas {
namespace {

// The most moves of the game by which a position's worth is found. Two or three mostly settle it.
constexpr int kLookahead = 8;

// Losses of winning chances: one that would be a fault, and one that a second pass could not
// excuse if its cause is plain.
constexpr double kLeastDoubtfulLoss = 5;
constexpr double kLeastPlainLoss = 22;

// About one move in three needs a second pass, so the mean stays near `nodes_per_move`.
int64_t FirstPassNodes(int64_t nodes_per_move) { return nodes_per_move - nodes_per_move / 2; }
int64_t SecondPassNodes(int64_t nodes_per_move) {
  return 2 * std::min(nodes_per_move, std::numeric_limits<int64_t>::max() / 2);
}

// A draw that the players went past was none. One that stands at the end counts, claimed or not.
std::optional<Score> FinalScore(const Game& game) {
  if (IsCheckmate(game.position())) return Score::Checkmated();
  const GameStatus status = StatusOf(game);
  if (status.outcome || status.can_claim_repetition || status.can_claim_fifty_moves) {
    return Score(0);
  }
  return std::nullopt;
}

// Whether a mate, or a capture that is there to be made, accounts for the difference.
bool IsPlain(const Position& position, const Line& played, const Line& other) {
  const auto at_once = [](const std::optional<Gain>& gain, int ply) {
    return gain && gain->prize_ply == ply && gain->value > kPawnValue;
  };
  return played.score.is_mate() || other.score.is_mate() ||
         at_once(FindGain(position, played.moves, Opponent(position.turn())), 1) ||
         at_once(FindGain(position, other.moves, position.turn()), 0);
}

bool IsDoubtful(const Position& position, const Line& played, const Line& other) {
  const double loss = CappedWinPercent(other.score) - CappedWinPercent(played.score);
  if (loss >= kLeastPlainLoss && IsPlain(position, played, other)) return false;
  return loss >= kLeastDoubtfulLoss || DropsMaterial(position, played, other) ||
         HangsPiece(position, played, other);
}

// Whether `known` leaves the `searched` line by a better move that was found over the board.
bool GameImprovesOn(const Line& searched, const Line& known, std::span<const Move> game) {
  const auto [left, ours] = std::ranges::mismatch(searched.moves, known.moves);
  const auto followed = std::ranges::mismatch(known.moves, game).in1;
  if (left == searched.moves.end() || followed <= ours) return false;
  const bool by_mover = (ours - known.moves.begin()) % 2 == 0;
  return by_mover ? known.score > searched.score : known.score < searched.score;
}

// Far ahead, the engine may take a piece and later give as much back, as it wins anyway. That does
// not excuse a move that is clearly worse than the `best`.
void CutBeforeMaterialIsReturned(const Position& start, Line& played, Score best) {
  if (played.score.is_mate() || played.moves.size() < 2 ||
      played.score.engine_centipawns() > best.engine_centipawns() - kPawnValue) {
    return;
  }
  const std::vector<Position> positions = PositionsOf(start, played.moves);
  if (!ExchangeGains(positions[1], played.moves[1], kPieceForPawn)) return;
  for (size_t ply = 3; ply < played.moves.size(); ply += 2) {
    if (!positions[ply].in_check() &&
        !ExchangeGains(positions[ply], played.moves[ply], -kPawnValue)) {
      played.moves.resize(ply);
      return;
    }
  }
}

}  // namespace

GameAnalysis::GameAnalysis(Game game, int first_ply, int64_t nodes_per_move)
    : whole_(std::move(game)),
      so_far_(whole_.start(), whole_.ruleset(), whole_.moves().size()),
      nodes_per_move_(nodes_per_move) {
  for (const Move move : whole_.moves().first(first_ply)) so_far_.Play(move);
}

Comparison GameAnalysis::Compare(const RunSearch& search) {
  const int at = ply();
  const Move move = whole_.moves()[at];
  const Line here = Minimax(at, Pass::kSecond, search);
  const Line next = Minimax(at + 1, Pass::kSecond, search);
  Comparison result = {.played = AfterPlayedMove(at, next),
                       .best = here,
                       .runner_up = std::nullopt,
                       .before = here.score,
                       .after = -next.score,
                       .before_is_exact = IsExact(so_far_.position(), here.score),
                       .after_is_exact = next.moves.empty() ||
                                         IsExact(PlayOrPass(so_far_.position(), move), next.score)};
  if (move.is_none()) return result;

  if (Proved(at)) {
    result.played = FindProvedLine(so_far_, {&move, 1}, nodes_per_move_).value_or(result.played);
  } else if (const std::optional<Line>& other = Alternative(at, search)) {
    const bool looked_again =
        InDoubt(at, search) || IsDoubtful(so_far_.position(), result.played, *other);
    const Line& rival = looked_again ? SecondPass(at, search).first : *other;
    if (result.is_best() || result.played.score >= here.score) {
      result.best = result.played;
      result.runner_up = rival.score;
    } else {
      result.best = rival;
      if (looked_again) result.played = SecondPass(at, search).second;
      if (IsFarBehind(rival.score)) {
        PreferTakingAPiece(result.played, search);
        CutBeforeMaterialIsReturned(so_far_.position(), result.played, rival.score);
      }
    }
  }
  return result;
}

void GameAnalysis::Advance() {
  so_far_.Play(whole_.moves()[ply()]);
  if (!ahead_.empty()) ahead_.pop_front();
}

Game GameAnalysis::GameAt(int at) const {
  Game game = so_far_;
  for (const Move move : whole_.moves().subspan(ply(), at - ply())) game.Play(move);
  return game;
}

// A deque keeps references to earlier findings valid as it grows.
GameAnalysis::Findings& GameAnalysis::FindingsAt(int at) {
  while (std::ssize(ahead_) <= at - ply()) ahead_.emplace_back();
  return ahead_[at - ply()];
}

// It has no moves if the game ends there.
const std::optional<Line>& GameAnalysis::Proved(int at) {
  std::optional<std::optional<Line>>& proved = FindingsAt(at).proved;
  if (proved) return *proved;
  const Game game = GameAt(at);
  MoveList moves = LegalMoves(game.position());
  if (at == last_ply()) {
    if (const std::optional<Score> score = FinalScore(game))
      return proved.emplace(Line{{}, *score});
  } else if (Move* const played = std::ranges::find(moves, whole_.moves()[at]);
             played != moves.end()) {
    // Of equal mates, the player's is the best.
    std::rotate(moves.begin(), played, played + 1);
  }
  return proved.emplace(FindProvedLine(game, moves, nodes_per_move_));
}

const std::optional<Line>& GameAnalysis::Alternative(int at, const RunSearch& search) {
  std::optional<std::optional<Line>>& alternative = FindingsAt(at).alternative;
  if (alternative) return *alternative;
  const Game game = GameAt(at);
  std::vector<Move> others;
  for (const Move move : LegalMoves(game.position())) {
    if (move != whole_.moves()[at]) others.push_back(move);
  }
  if (others.empty()) return alternative.emplace();
  const SearchLimits limits = {.nodes = FirstPassNodes(nodes_per_move_)};
  return alternative.emplace(SearchBestLine(game, others, limits, search).lines.front());
}

const Line& GameAnalysis::Best(int at, const RunSearch& search) {
  std::optional<Line>& best = FindingsAt(at).best;
  if (best) return *best;
  const Game game = GameAt(at);
  const SearchLimits limits = {.nodes = nodes_per_move_};
  return best.emplace(
      SearchBestLine(game, LegalMoves(game.position()), limits, search).lines.front());
}

// The position has an alternative, and the move is no pass.
bool GameAnalysis::InDoubt(int at, const RunSearch& search) {
  std::optional<bool>& in_doubt = FindingsAt(at).in_doubt;
  if (!in_doubt) {
    const Line played = AfterPlayedMove(at, Minimax(at + 1, Pass::kFirst, search));
    in_doubt = IsDoubtful(GameAt(at).position(), played, *Alternative(at, search));
  }
  return *in_doubt;
}

const LinePair& GameAnalysis::SecondPass(int at, const RunSearch& search) {
  std::optional<LinePair>& lines = FindingsAt(at).second_pass;
  if (lines) return *lines;
  const Line& other = *Alternative(at, search);
  const Line played = AfterPlayedMove(at, Minimax(at + 1, Pass::kFirst, search));
  lines = SearchBoth(GameAt(at), other.moves.front(), played.moves.front(),
                     SecondPassNodes(nodes_per_move_), search);
  // A mate is proved, though this search may have missed it.
  if (other.score.is_mate()) lines->first = other;
  if (played.score.is_mate()) lines->second = played;
  if (GameImprovesOn(lines->second, played, whole_.moves().subspan(at))) lines->second = played;
  return *lines;
}

// Far ahead, the engine may leave a hanging piece for later, as it wins anyway. Where taking is
// about as good, that is the answer that a player would make, and that shows the fault.
void GameAnalysis::PreferTakingAPiece(Line& played, const RunSearch& search) const {
  if (played.score.is_mate() || played.moves.size() < 2) return;
  const Game game = GameAt(ply() + 1);
  std::vector<Move> captures = WinningCaptures(game.position());
  std::erase_if(captures,
                [&](Move move) { return !ExchangeGains(game.position(), move, kPieceForPawn); });
  if (captures.empty() || std::ranges::count(captures, played.moves[1]) > 0) return;
  const SearchLimits limits = {.nodes = FirstPassNodes(nodes_per_move_)};
  const Line taken =
      AfterPlayedMove(ply(), SearchBestLine(game, captures, limits, search).lines.front());
  if (!taken.score.is_mate() &&
      taken.score.engine_centipawns() <= played.score.engine_centipawns() + kPawnValue) {
    played.moves = taken.moves;
  }
}

Line GameAnalysis::Minimax(int at, Pass pass, const RunSearch& search) {
  return AlphaBeta(at, Score::Checkmated(), -Score::Checkmated(), kLookahead, pass, search);
}

Line GameAnalysis::AlphaBeta(int at, Score alpha, Score beta, int plies_left, Pass pass,
                             const RunSearch& search) {
  if (const std::optional<Line>& proved = Proved(at)) return *proved;
  if (at == last_ply() || plies_left == 0) return Best(at, search);
  std::optional<Line> other = Alternative(at, search);
  if (whole_.moves()[at].is_none()) return *other;

  bool cleared = false;
  if (other && pass == Pass::kSecond && InDoubt(at, search)) {
    const auto& [rival, played] = SecondPass(at, search);
    other = rival;
    cleared = played.score >= rival.score;
  }
  if (other && !cleared) {
    if (other->score >= beta) return *other;
    alpha = std::max(alpha, other->score);
  }
  Line played = AfterPlayedMove(
      at, AlphaBeta(at + 1, ScoreAfter(beta), ScoreAfter(alpha), plies_left - 1, pass, search));
  // A mate is proved only if the other moves are mated too.
  const bool stands = !other || played.score > other->score || (cleared && !IsMated(played.score));
  return stands ? played : *other;
}

Line GameAnalysis::AfterPlayedMove(int at, Line rest) const {
  rest.moves.insert(rest.moves.begin(), whole_.moves()[at]);
  rest.score = ScoreBefore(rest.score);
  return rest;
}

}  // namespace matas
