#include <algorithm>
#include <optional>
#include <string_view>

#include "core/base/random.h"
#include "core/board/legal_moves.h"
#include "core/endings/known_result.h"
#include "core/endings/three_men.h"
#include "gtest/gtest.h"
#include "tests/support/chess.h"

namespace matas {
namespace {

std::optional<Position> ThreeMen(Piece piece, Square man, Square king, Square bare, Color turn) {
  if (man == king || man == bare || king == bare) return std::nullopt;
  Setup setup = {.turn = turn};
  setup.pieces[man.index()] = piece;
  setup.pieces[king.index()] = Piece{piece.color, Role::kKing};
  setup.pieces[bare.index()] = Piece{Opponent(piece.color), Role::kKing};
  const auto position = Position::FromSetup(setup);
  return position.ok() ? std::optional(*position) : std::nullopt;
}

// By one ply of the real moves.
std::optional<int> PliesToMateByLookingAhead(const Position& position, Color strong) {
  if (IsCheckmate(position)) return 0;
  std::optional<int> best;
  for (const Move move : LegalMoves(position)) {
    const std::optional<int> plies =
        position.IsCapture(move) ? std::nullopt : PliesToMate(position.Play(move));
    if (!plies && position.turn() != strong) return std::nullopt;
    if (plies && (!best || (position.turn() == strong) == (*plies + 1 < *best))) best = *plies + 1;
  }
  return best;
}

TEST(ThreeMen, EachResultFollowsFromTheNext) {
  Random random(3);
  int wins = 0;
  for (int i = 0; i < 30'000; ++i) {
    const Piece piece = {kColors[random.Below(2)], kRoles[random.Below(5)]};
    const Square man(random.Below(64));
    const Square king(random.Below(64));
    const Square bare(random.Below(64));
    const std::optional<Position> position = ThreeMen(piece, man, king, bare, kColors[i % 2]);
    if (!position) continue;
    ASSERT_EQ(PliesToMate(*position), PliesToMateByLookingAhead(*position, piece.color)) << i;
    wins += PliesToMate(*position) ? 1 : 0;
  }
  EXPECT_GT(wins, 10'000);
}

TEST(ThreeMen, TheLongestMatesAreThoseOfTheTextbooks) {
  const auto longest = [](Role role) {
    int plies = 0;
    for (const Square man : Bitboard::File(1) | Bitboard::File(2)) {
      for (const Square king : Bitboard::All()) {
        for (const Square bare : Bitboard::All()) {
          const auto position = ThreeMen({Color::kWhite, role}, man, king, bare, Color::kWhite);
          if (position) plies = std::max(plies, PliesToMate(*position).value_or(0));
        }
      }
    }
    return (plies + 1) / 2;
  };
  EXPECT_EQ(longest(Role::kQueen), 10);
  EXPECT_EQ(longest(Role::kRook), 16);
  EXPECT_EQ(longest(Role::kPawn), 28);
}

TEST(ThreeMen, TheOppositionDecides) {
  EXPECT_FALSE(PliesToMate(Fen("8/4k3/8/4K3/4P3/8/8/8 w")));
  EXPECT_TRUE(PliesToMate(Fen("8/4k3/8/4K3/4P3/8/8/8 b")));
}

TEST(ThreeMen, APawnMayHaveToBecomeARook) {
  EXPECT_EQ(PliesToMate(Fen("8/k1P5/2K5/8/8/8/8/8 w")), 3);
}

constexpr KnownResult kProvedDraw = {.proved = true};
constexpr KnownResult kTextbookDraw = {};

TEST(KnownResult, TheWrongBishopDrawsOnceTheKingHoldsTheCorner) {
  EXPECT_EQ(KnownResultOf(Fen("7k/8/8/7P/8/8/4B3/4K3 w")), kProvedDraw);
  EXPECT_EQ(KnownResultOf(Fen("4k3/4b3/p7/p7/8/8/8/1K6 b")), std::nullopt);  // The right bishop.
  EXPECT_EQ(KnownResultOf(Fen("4k3/3b4/p7/p7/8/8/8/1K6 b")), kProvedDraw);
  EXPECT_EQ(KnownResultOf(Fen("k7/8/8/7P/8/8/4B3/4K3 w")), std::nullopt);
  EXPECT_EQ(KnownResultOf(Fen("7k/8/8/6PP/8/8/4B3/4K3 w")), std::nullopt);
}

TEST(KnownResult, TextbookDraws) {
  for (const std::string_view fen :
       {"4k3/8/8/8/8/8/8/1N2K1N1 w", "4kb2/8/8/8/8/8/8/R3K3 w", "r3k3/8/8/8/8/8/8/4KN2 w",
        "1r2k3/8/8/8/8/8/8/R3K3 w", "2q1k3/8/8/8/8/8/8/3QK3 w", "4kn2/8/8/8/8/8/8/2B1K3 w",
        "1r2k3/8/8/8/8/8/8/R1B1K3 w", "r3k3/8/8/8/8/8/8/1NB1K3 w", "7K/8/8/8/8/4Q3/p7/1k6 w"}) {
    EXPECT_EQ(KnownResultOf(Fen(fen)), kTextbookDraw) << fen;
  }
}

TEST(KnownResult, TextbookWins) {
  for (const std::string_view fen : {"4k3/8/8/8/8/8/8/1NB1K3 w", "4k3/8/8/8/8/8/8/2B1KB2 w",
                                     "r3k3/8/8/8/8/8/8/3QK3 w", "4k3/8/8/8/8/8/P7/R3K3 w"}) {
    EXPECT_EQ(KnownResultOf(Fen(fen)), KnownResult{Color::kWhite}) << fen;
  }
}

TEST(KnownResult, LeavesTheRestToTheSearch) {
  for (const std::string_view fen :
       {"4kn2/8/8/8/8/8/8/2B1KB2 w", "4k3/p7/8/8/8/8/8/1N2K1N1 w", "1r2k3/8/8/8/8/8/P7/R3K3 w",
        "1r2k3/8/8/8/8/8/8/R3K2R w", "4kn2/8/8/8/8/8/8/R1B1K3 w", "7K/8/8/8/8/4Q3/1p6/2k5 b"}) {
    EXPECT_EQ(KnownResultOf(Fen(fen)), std::nullopt) << fen;
  }
}

}  // namespace
}  // namespace matas
