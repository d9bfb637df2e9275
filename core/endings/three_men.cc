#include "core/endings/three_men.h"

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "core/base/invariant.h"
#include "core/board/attacks.h"

namespace matas {
namespace {

constexpr uint8_t kDrawn = 0xff;
// The longest mate, with a pawn, takes 28 moves.
constexpr int kMostPlies = 56;

// White has the third man. Mirroring keeps it on the files a to d.
struct Placement {
  static constexpr int kCount = 32 * 64 * 64;

  int index() const {
    const int mirror = man.file() < 4 ? 0 : 7;
    const int half_board = man.rank() * 4 + (man.file() ^ mirror);
    return (half_board * 64 + (king.index() ^ mirror)) * 64 + (bare_king.index() ^ mirror);
  }

  Square man;
  Square king;
  Square bare_king;
};

struct Table {
  std::vector<uint8_t> white_to_move = std::vector<uint8_t>(Placement::kCount, kDrawn);
  std::vector<uint8_t> black_to_move = std::vector<uint8_t>(Placement::kCount, kDrawn);
};

const Table& TableOf(Role role);

// Works back from the mates, a ply at a time. White wins as soon as one move leads to a loss for
// Black, and Black loses once the last of its moves has turned out to lead to a win for White.
class RetrogradeAnalysis {
 public:
  explicit RetrogradeAnalysis(Role role) : role_(role) {}

  Table Run() && {
    Bitboard squares =
        Bitboard::File(0) | Bitboard::File(1) | Bitboard::File(2) | Bitboard::File(3);
    if (role_ == Role::kPawn) squares -= Bitboard::Rank(0) | Bitboard::Rank(7);
    for (const Square man : squares) {
      for (const Square king : ~Bitboard(man)) Seed(man, king);
    }
    for (int plies = 0; plies <= kMostPlies; ++plies) {
      for (const Placement placement : found_[plies]) {
        plies % 2 == 0 ? RetractWhiteMoves(placement, plies) : RetractBlackMoves(placement, plies);
      }
    }
    return std::move(table_);
  }

 private:
  // The bare king does not block, since it cannot hide behind itself.
  Bitboard Attacked(Square man, Square king) const {
    return Attacks({Color::kWhite, role_}, man, Bitboard(king));
  }

  void Seed(Square man, Square king) {
    const Bitboard checks = Attacked(man, king);
    for (const Square bare_king : ~(KingAttacks(king) | Bitboard(king) | Bitboard(man))) {
      const Placement placement = {man, king, bare_king};
      // Taking the man counts as a move, and never turns out to lose.
      const int moves = (KingAttacks(bare_king) - KingAttacks(king) - checks).Count();
      escapes_[placement.index()] = moves;
      if (moves == 0 && checks.Has(bare_king)) RecordLoss(placement, 0);
      if (role_ == Role::kPawn && man.rank() == 6) SeedPromotions(placement);
    }
  }

  void SeedPromotions(Placement placement) {
    const Placement promoted = {placement.man + 8, placement.king, placement.bare_king};
    if (promoted.man == promoted.king || promoted.man == promoted.bare_king) return;
    for (const Role role : {Role::kQueen, Role::kRook}) {
      const int plies = TableOf(role).black_to_move[promoted.index()];
      if (plies != kDrawn) OfferWin(placement, plies + 1);
    }
  }

  void RecordLoss(Placement placement, int plies) {
    table_.black_to_move[placement.index()] = plies;
    found_.at(plies).push_back(placement);
  }

  void OfferWin(Placement placement, int plies) {
    uint8_t& known = table_.white_to_move[placement.index()];
    if (plies >= known || Attacked(placement.man, placement.king).Has(placement.bare_king)) return;
    known = plies;
    found_.at(plies).push_back(placement);
  }

  Bitboard Origins(Square man, Bitboard kings) const {
    if (role_ != Role::kPawn) return Attacks({Color::kWhite, role_}, man, kings) - kings;
    const Bitboard one_back = Bitboard(man).Shifted(-8) - kings - Bitboard::Rank(0);
    return one_back | ((one_back.Shifted(-8) & Bitboard::Rank(1)) - kings);
  }

  void RetractWhiteMoves(Placement lost, int plies) {
    const auto [man, king, bare_king] = lost;
    for (const Square from : KingAttacks(king) - KingAttacks(bare_king) - Bitboard(man)) {
      OfferWin({man, from, bare_king}, plies + 1);
    }
    for (const Square from : Origins(man, Bitboard(king) | Bitboard(bare_king))) {
      OfferWin({from, king, bare_king}, plies + 1);
    }
  }

  void RetractBlackMoves(Placement won, int plies) {
    // A win by promotion may since have been bettered.
    if (table_.white_to_move[won.index()] != plies) return;
    const auto [man, king, bare_king] = won;
    for (const Square from : KingAttacks(bare_king) - KingAttacks(king) - Bitboard(man)) {
      const Placement earlier = {man, king, from};
      if (--escapes_[earlier.index()] == 0) RecordLoss(earlier, plies + 1);
    }
  }

  const Role role_;
  Table table_;
  // The bare king's moves that are not yet known to lose.
  std::vector<uint8_t> escapes_ = std::vector<uint8_t>(Placement::kCount);
  std::array<std::vector<Placement>, kMostPlies + 1> found_;  // By plies to mate.
};

template <Role kRole>
const Table& LazyTable() {
  static const Table& table = *new Table(RetrogradeAnalysis(kRole).Run());
  return table;
}

const Table& TableOf(Role role) {
  if (role == Role::kPawn) return LazyTable<Role::kPawn>();
  return role == Role::kRook ? LazyTable<Role::kRook>() : LazyTable<Role::kQueen>();
}

}  // namespace

std::optional<int> PliesToMate(const Position& position) {
  MATAS_INVARIANT(position.occupied().Count() == 3);
  const Square man = (position.occupied() - position.pieces(Role::kKing)).First();
  const auto [side, role] = *position.PieceAt(man);
  if (role == Role::kKnight || role == Role::kBishop) return std::nullopt;
  const Placement placement = {man.SeenBy(side), position.king(side).SeenBy(side),
                               position.king(Opponent(side)).SeenBy(side)};
  const Table& table = TableOf(role);
  const int plies =
      (position.turn() == side ? table.white_to_move : table.black_to_move)[placement.index()];
  return plies == kDrawn ? std::nullopt : std::optional(plies);
}

}  // namespace matas
