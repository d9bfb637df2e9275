#include "core/tactics/tactic.h"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "core/tactics/material.h"

namespace matas {
namespace {

// `taken` is what the loser has just taken on the square of the winner's first move.
Tactic WinningTactic(const Position& position, std::span<const Move> line, Gain gain,
                     std::optional<Role> taken) {
  line = line.first(gain.plies);
  Tactic tactic = {position,
                   {line.begin(), line.end()},
                   std::move(gain),
                   FindPatterns(position, line, position.turn())};
  std::erase_if(tactic.patterns, [&](const Pattern& pattern) {
    return pattern.motif == Motif::kHangingPiece && taken &&
           MaterialValue(*taken) >= MaterialValue(pattern.target.role);
  });
  return tactic;
}

}  // namespace

std::vector<Motif> Tactic::Motifs() const {
  std::vector<Motif> motifs;
  for (const Pattern& pattern : patterns) {
    if (std::ranges::count(motifs, pattern.motif) == 0) motifs.push_back(pattern.motif);
  }
  return motifs;
}

std::optional<Pattern> Tactic::MainPattern() const {
  // A mate is explained by its last move, and a gain by the move that prepares it or makes it.
  const int point = gain ? gain->prize_ply : static_cast<int>(moves.size()) - 1;
  for (const int ply : {gain ? point - 2 : point, point}) {
    for (const Pattern& pattern : patterns) {
      if (pattern.ply == ply && (pattern.motif != Motif::kHangingPiece || ply == point)) {
        return pattern;
      }
    }
  }
  return std::nullopt;
}

int Tactic::PlyWhenPrizeHangs() const {
  const std::vector<Position> positions = PositionsOf(start, moves);
  int ply = gain->prize_ply;
  const Move capture = moves[ply];
  const Position& last = positions[ply];
  const auto hangs_in = [&](const Position& position) {
    return position.PieceAt(capture.from()) == last.PieceAt(capture.from()) &&
           std::ranges::count(WinningCaptures(position), capture) > 0 &&
           position.Captured(capture) == last.Captured(capture);
  };
  while (ply >= 2 && hangs_in(positions[ply - 2])) ply -= 2;
  return ply;
}

std::optional<Tactic> FindWin(const Game& game, std::span<const Move> line) {
  const Position& position = game.position();
  std::optional<Gain> gain = FindGain(position, line, position.turn());
  if (!gain) return std::nullopt;
  return WinningTactic(position, line, *std::move(gain), JustTakenOn(game, line.front().to()));
}

bool TakesBack(const Game& game, const Tactic& tactic) {
  const Move move = tactic.moves.front();
  const std::optional<Role> lost = JustTakenOn(game, move.to());
  return lost && !move.is_promotion() && tactic.gain->prize_ply == 0 &&
         (*lost != Role::kPawn || tactic.start.RoleAt(move.to()) == Role::kPawn);
}

std::optional<Tactic> FindPunishment(const Position& position, std::span<const Move> line) {
  std::optional<Gain> gain = FindGain(position, line, Opponent(position.turn()));
  if (!gain) return std::nullopt;
  --gain->plies;
  --gain->prize_ply;
  const Move move = line[0];
  std::optional<Role> taken;
  if (!move.is_none() && position.IsCapture(move) && move.to() == line[1].to()) {
    taken = position.RoleAt(move.captured_square());
  }
  return WinningTactic(PlayOrPass(position, move), line.subspan(1), *std::move(gain), taken);
}

Tactic MatingTactic(const Position& position, std::span<const Move> line) {
  line = line.first(std::min<size_t>(line.size(), kMostTacticPlies));
  return {position,
          {line.begin(), line.end()},
          std::nullopt,
          FindPatterns(position, line, position.turn())};
}

bool OffersMaterial(const Position& position, Move move, int value) {
  return !ExchangeGains(position, move, 1 - value);
}

}  // namespace matas
