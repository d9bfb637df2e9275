#include <algorithm>
#include <vector>

#include "core/board/legal_moves.h"
#include "core/notation/fen.h"
#include "gtest/gtest.h"
#include "tests/core/board/slow_model.h"
#include "tests/support/chess.h"

namespace matas {
namespace {

// Men thrown on the board, with every right claimed: pins, checks and castlings that play seldom
// has.
std::optional<Position> Scattered(Random& random) {
  Setup setup{.turn = kColors[random.Below(2)],
              .castling_rooks = Bitboard::All(),
              .variant = Variant::kChess960};
  const auto place = [&](Color color, Role role, int rank) {
    setup.pieces[Square(random.Below(8), rank).SeenBy(color).index()] = Piece{color, role};
  };
  for (const Color color : kColors) {
    for (int men = random.Below(7); men > 0; --men) {
      place(color, kRoles[1 + random.Below(4)], random.Below(8));
      place(color, Role::kPawn, random.Percent(50) ? 3 + random.Below(2) : 1 + random.Below(6));
    }
    place(color, Role::kRook, 0);
    place(color, Role::kKing, random.Percent(60) ? 0 : random.Below(8));
  }
  setup.en_passant = Square(random.Below(8), 5).SeenBy(setup.turn);
  const auto position = Position::FromSetup(setup);
  return position.ok() ? std::optional(*position) : std::nullopt;
}

const std::vector<Position>& Positions() {
  static const auto positions = [] {
    Random random(1);
    std::vector<Position> all;
    for (int count = 0; count < 40; ++count) {
      const Game game =
          RandomGame(random, count % 2 == 0 ? Variant::kStandard : Variant::kChess960, 150);
      all.push_back(game.start());
      for (const Move move : game.moves()) all.push_back(all.back().Play(move));
    }
    while (all.size() < 15'000) {
      if (const auto position = Scattered(random)) all.push_back(*position);
    }
    return all;
  }();
  return positions;
}

template <typename Moves>
std::vector<int> Sorted(const Moves& moves) {
  std::vector<int> codes;
  codes.reserve(moves.size());
  for (const Move move : moves) codes.push_back(move.bits());
  std::ranges::sort(codes);
  return codes;
}

TEST(BoardProperties, TheGeneratorAgreesWithTheSlowModel) {
  for (const Position& position : Positions()) {
    const std::vector<int> expected = Sorted(SlowLegalMoves(position.ToSetup()));
    ASSERT_EQ(Sorted(LegalMoves(position)), expected) << WriteFen(position);
    ASSERT_EQ(CountLegalMoves(position), std::ssize(expected)) << WriteFen(position);
  }
}

TEST(BoardProperties, NoisyAndQuietMovesMakeUpAllMoves) {
  for (const Position& position : Positions()) {
    MoveList moves;
    AddNoisyMoves(position, moves);
    const int noisy = moves.size();
    AddQuietMoves(position, moves);
    ASSERT_EQ(Sorted(moves), Sorted(LegalMoves(position))) << WriteFen(position);
    for (int i = 0; i < moves.size(); ++i) {
      ASSERT_EQ(position.IsCapture(moves[i]) || moves[i].is_promotion(), i < noisy);
    }
  }
}

TEST(BoardProperties, IsLegalAcceptsExactlyTheListedMoves) {
  for (size_t i = 0; i < Positions().size(); i += 40) {
    const Position& position = Positions()[i];
    std::vector<Move> accepted;
    for (const Square from : position.occupied()) {
      for (const Square to : Bitboard::All()) {
        std::vector forms = {Move(from, to), Move::EnPassant(from, to), Move::Castling(from, to)};
        for (const Role role : kPromotionRoles) forms.push_back(Move::Promotion(from, to, role));
        std::ranges::copy_if(forms, std::back_inserter(accepted),
                             [&](Move move) { return IsLegal(position, move); });
      }
    }
    ASSERT_EQ(Sorted(accepted), Sorted(LegalMoves(position))) << WriteFen(position);
  }
}

TEST(BoardProperties, APlayedPositionEqualsOneSetUpAfresh) {
  for (size_t i = 0; i < Positions().size(); i += 3) {
    const Position& before = Positions()[i];
    for (const Move move : LegalMoves(before)) {
      const Position played = before.Play(move);
      const Position fresh = *Position::FromSetup(played.ToSetup());
      ASSERT_TRUE(played.Repeats(fresh)) << WriteFen(played);
      ASSERT_EQ(played.hash(), fresh.hash()) << WriteFen(played);
      ASSERT_EQ(played.checkers(), fresh.checkers()) << WriteFen(played);
      ASSERT_EQ(before.GivesCheck(move), fresh.in_check()) << WriteFen(played);
    }
    if (!before.in_check()) {
      ASSERT_EQ(before.Pass().hash(), Position::FromSetup(before.Pass().ToSetup())->hash());
    }
  }
}

}  // namespace
}  // namespace matas
