#include "tools/match/referee.h"

#include <cstdlib>
#include <optional>
#include <utility>

#include "absl/strings/str_cat.h"
#include "core/notation/fen.h"
#include "core/notation/read_move.h"
#include "core/notation/write_move.h"
#include "core/rules/status.h"

namespace matas {
namespace {

class Adjudicator {
 public:
  // White's half points, if the game is as good as over.
  std::optional<int> Hear(const EngineProcess::Answer& answer, const Game& game) {
    if (answer.reports.empty()) return std::nullopt;
    const EngineProcess::Report& last = answer.reports.back();
    const int sign = game.position().turn() == Color::kWhite ? 1 : -1;
    const int for_white = sign * last.score * (last.is_mate ? kWon : 1);
    white_winning_ = for_white >= kWon ? white_winning_ + 1 : 0;
    black_winning_ = for_white <= -kWon ? black_winning_ + 1 : 0;
    level_ = std::abs(for_white) <= kLevel && game.moves().size() >= kFirstDrawPly ? level_ + 1 : 0;
    if (white_winning_ >= kWinPlies) return 2;
    if (black_winning_ >= kWinPlies) return 0;
    if (level_ >= kDrawPlies) return 1;
    return std::nullopt;
  }

 private:
  static constexpr int kWon = 400;
  static constexpr int kWinPlies = 6;
  static constexpr int kLevel = 12;
  static constexpr int kDrawPlies = 10;
  static constexpr size_t kFirstDrawPly = 60;

  int white_winning_ = 0;
  int black_winning_ = 0;
  int level_ = 0;
};

}  // namespace

absl::StatusOr<PlayedGame> PlayGame(const Position& start, const std::array<Player, 2>& players,
                                    bool adjudicate) {
  for (const Player& player : players) {
    if (absl::Status status = player.engine->NewGame(); !status.ok()) return status;
  }
  Game game(start);
  Adjudicator adjudicator;
  std::string description = absl::StrCat("fen ", WriteFen(start));
  while (true) {
    if (const auto outcome = StatusOf(game).outcome) {
      if (!outcome->winner) return PlayedGame{std::move(game), 1};
      return PlayedGame{std::move(game), outcome->winner == Color::kWhite ? 2 : 0};
    }
    const Player& player = players[Index(game.position().turn())];
    const auto answer = player.engine->Go(description, player.limits);
    if (!answer.ok()) return answer.status();
    const std::optional<Move> move = ReadMove(game.position(), answer->best_move);
    if (!move) {
      return absl::InternalError(
          absl::StrCat(player.name, " plays ", answer->best_move, " after ", description));
    }
    const std::optional<int> verdict = adjudicator.Hear(*answer, game);
    absl::StrAppend(&description, game.moves().empty() ? " moves " : " ",
                    WriteUci(*move, start.variant()).view());
    game.Play(*move);
    if (adjudicate && verdict) return PlayedGame{std::move(game), *verdict};
  }
}

}  // namespace matas
