#ifndef CORE_BOARD_GENERATOR_H_
#define CORE_BOARD_GENERATOR_H_

#include <cstdint>

#include "core/board/attacks.h"
#include "core/board/bitboard.h"
#include "core/board/board.h"
#include "core/board/castling.h"
#include "core/board/move.h"
#include "core/board/piece.h"
#include "core/board/square.h"

namespace matas {

// Noisy moves are captures and promotions; quiet moves are the rest.
enum class MoveSet : uint8_t { kAll, kNoisy, kQuiet };

// The one generator of legal moves. It hands them to a sink a set at a time, so that a sink may
// list them, count them or play them:
//
//   sink.PieceMoves(role, from, targets)
//   sink.PawnMoves(step, targets)     each from `target - step`
//   sink.Promotions(step, targets)    likewise, four moves a target
//   sink.SpecialMove(role, move)      castling and en passant
template <Color kUs, MoveSet kSet, typename Sink>
class Generator {
 public:
  [[gnu::always_inline]] static void Run(const Board& board, Sink& sink) {
    Generator generator(board, sink);
    generator.FindChecksAndPins();
    generator.AddKingMoves();
    generator.AddPawnMoves();
    generator.AddPieceMoves();
  }

 private:
  static constexpr Color kThem = Opponent(kUs);
  static constexpr int kUp = Forward(kUs);
  static constexpr Bitboard kLastRank = Bitboard::Rank(BackRank(kThem));
  static constexpr Bitboard kThirdRank = Bitboard::Rank(Square(0, 2).SeenBy(kUs).rank());

  Generator(const Board& board, Sink& sink)
      : board_(board), sink_(sink), occupied_(board.occupied()), king_(board.king(kUs)) {}

  Bitboard Ours(Role role) const { return board_.pieces(kUs, role); }

  Bitboard WantedTargets() const {
    if constexpr (kSet == MoveSet::kNoisy) return board_.pieces(kThem);
    if constexpr (kSet == MoveSet::kQuiet) return ~occupied_;
    return ~board_.pieces(kUs);
  }

  [[gnu::always_inline]] void FindChecksAndPins() {
    const Bitboard theirs = board_.pieces(kThem);
    for (const Square checker : theirs&((PawnAttacks(kUs, king_) & board_.pieces(Role::kPawn)) |
                                        (KnightAttacks(king_) & board_.pieces(Role::kKnight)))) {
      answers_ &= Bitboard(checker);
    }
    diagonal_pins_ = TraceSliders(theirs & board_.diagonal_sliders() & BishopRays(king_));
    straight_pins_ = TraceSliders(theirs & board_.straight_sliders() & RookRays(king_));
  }

  // Records the checks among sliders in line with the king, and returns the lines that have one
  // piece in the way. If that piece is theirs, none of ours is on the line to be held by it.
  [[gnu::always_inline]] Bitboard TraceSliders(Bitboard sliders) {
    Bitboard pins;
    for (const Square slider : sliders) {
      const Bitboard between = Between(king_, slider);
      const Bitboard blockers = between & occupied_;
      if (!blockers) {
        answers_ &= between | Bitboard(slider);
      } else if (!blockers.HasSeveral()) {
        pins |= between | Bitboard(slider);
      }
    }
    return pins;
  }

  // Holds those of `squares` that the king may not enter. Few pieces are even in line with one.
  [[gnu::always_inline]] Bitboard Guarded(Bitboard squares) const {
    Bitboard knights;
    Bitboard diagonal;
    Bitboard straight;
    for (const Square square : squares) {
      knights |= KnightAttacks(square);
      diagonal |= BishopRays(square);
      straight |= RookRays(square);
    }
    const Bitboard theirs = board_.pieces(kThem);
    const Bitboard blockers = occupied_ ^ Bitboard(king_);
    Bitboard attacked =
        PawnAttacks(kThem, board_.pieces(kThem, Role::kPawn)) | KingAttacks(board_.king(kThem));
    for (const Square from : knights & theirs & board_.pieces(Role::kKnight)) {
      attacked |= KnightAttacks(from);
    }
    for (const Square from : diagonal & theirs & board_.diagonal_sliders()) {
      attacked |= BishopAttacks(from, blockers);
    }
    for (const Square from : straight & theirs & board_.straight_sliders()) {
      attacked |= RookAttacks(from, blockers);
    }
    return attacked;
  }

  [[gnu::always_inline]] void AddKingMoves() {
    const Bitboard steps = KingAttacks(king_) & WantedTargets();
    Bitboard rooks;
    Bitboard wanted = steps;
    if (kSet != MoveSet::kNoisy && answers_ == Bitboard::All()) {
      // A pinned rook, possible in Chess960, shields the square where the king would land.
      for (const Square rook : (board_.castling_rooks() & board_.pieces(kUs)) - straight_pins_) {
        if (Between(king_, rook) & occupied_) continue;
        const Castling castling(Move::Castling(king_, rook));
        if (castling.MustBeEmpty() & occupied_) continue;
        rooks |= Bitboard(rook);
        wanted |= castling.KingPath();
      }
    }
    if (!wanted) return;

    const Bitboard attacked = Guarded(wanted);
    sink_.PieceMoves(Role::kKing, king_, steps - attacked);
    for (const Square rook : rooks) {
      const Move move = Move::Castling(king_, rook);
      if (!(Castling(move).KingPath() & attacked)) sink_.SpecialMove(Role::kKing, move);
    }
  }

  // Moves `pawns` by `step`; those on `pins` must stay on them.
  static Bitboard Advance(Bitboard pawns, int step, Bitboard pins) {
    return (pawns - pins).Shifted(step) | ((pawns & pins).Shifted(step) & pins);
  }

  [[gnu::always_inline]] void AddPawnMoves() {
    const Bitboard pawns = Ours(Role::kPawn);
    const Bitboard victims = board_.pieces(kThem) & answers_;
    const Bitboard left = Advance(pawns - straight_pins_, kUp - 1, diagonal_pins_) & victims;
    const Bitboard right = Advance(pawns - straight_pins_, kUp + 1, diagonal_pins_) & victims;
    const Bitboard ahead = Advance(pawns - diagonal_pins_, kUp, straight_pins_) - occupied_;

    if constexpr (kSet != MoveSet::kNoisy) {
      sink_.PawnMoves(kUp, (ahead & answers_) - kLastRank);
      sink_.PawnMoves(2 * kUp, ((ahead & kThirdRank).Shifted(kUp) & answers_) - occupied_);
    }
    if constexpr (kSet != MoveSet::kQuiet) {
      sink_.PawnMoves(kUp - 1, left - kLastRank);
      sink_.PawnMoves(kUp + 1, right - kLastRank);
      if ((left | right | ahead) & kLastRank) {
        sink_.Promotions(kUp - 1, left & kLastRank);
        sink_.Promotions(kUp + 1, right & kLastRank);
        sink_.Promotions(kUp, ahead & answers_ & kLastRank);
      }
      for (const Square from : board_.EnPassantCapturers(kUs)) {
        sink_.SpecialMove(Role::kPawn, Move::EnPassant(from, board_.en_passant_target().First()));
      }
    }
  }

  [[gnu::always_inline]] void AddPieceMoves() {
    const Bitboard targets = WantedTargets() & answers_;
    const Bitboard pinned = diagonal_pins_ | straight_pins_;
    AddMovesOf<Role::kKnight>(Ours(Role::kKnight) - pinned, targets);

    // Sliders that their own men hem in need no lookup. A step that wraps round only costs one.
    const Bitboard ours = board_.pieces(kUs);
    const uint64_t open = (~ours).bits();
    const uint64_t beside_open = open << 1 | open >> 1;
    const Bitboard free_diagonally = Bitboard(beside_open << 8 | beside_open >> 8) - pinned;
    const Bitboard free_straight = Bitboard(beside_open | open << 8 | open >> 8) - pinned;
    AddMovesOf<Role::kBishop>(Ours(Role::kBishop) & free_diagonally, targets);
    AddMovesOf<Role::kRook>(Ours(Role::kRook) & free_straight, targets);
    AddMovesOf<Role::kQueen>(Ours(Role::kQueen) & (free_diagonally | free_straight), targets);

    for (const Square from : ours&((board_.diagonal_sliders() & diagonal_pins_) |
                                   (board_.straight_sliders() & straight_pins_))) {
      const bool diagonal = diagonal_pins_.Has(from);
      const Bitboard along = diagonal ? BishopAttacks(from, occupied_) & diagonal_pins_
                                      : RookAttacks(from, occupied_) & straight_pins_;
      const Role lesser = diagonal ? Role::kBishop : Role::kRook;
      sink_.PieceMoves(Ours(Role::kQueen).Has(from) ? Role::kQueen : lesser, from, along & targets);
    }
  }

  template <Role kRole>
  [[gnu::always_inline]] void AddMovesOf(Bitboard pieces, Bitboard targets) {
    for (const Square from : pieces) {
      sink_.PieceMoves(kRole, from, Attacks({kUs, kRole}, from, occupied_) & targets);
    }
  }

  const Board& board_;
  Sink& sink_;
  const Bitboard occupied_;
  const Square king_;
  Bitboard answers_ = Bitboard::All();  // Where a piece meets every check: nowhere, if double.
  Bitboard diagonal_pins_;              // Lines from the king up to and including the pinners.
  Bitboard straight_pins_;
};

// A sink that calls `visit(role, move)` for each move.
template <typename Visit>
struct EachMove {
  [[gnu::always_inline]] void PieceMoves(Role role, Square from, Bitboard targets) {
    for (const Square to : targets) visit(role, Move(from, to));
  }
  [[gnu::always_inline]] void PawnMoves(int step, Bitboard targets) {
    for (const Square to : targets) visit(Role::kPawn, Move(to - step, to));
  }
  [[gnu::always_inline]] void Promotions(int step, Bitboard targets) {
    for (const Square to : targets) {
      for (const Role role : kPromotionRoles) {
        visit(Role::kPawn, Move::Promotion(to - step, to, role));
      }
    }
  }
  [[gnu::always_inline]] void SpecialMove(Role role, Move move) { visit(role, move); }

  Visit visit;
};

// A sink that counts moves without making them.
struct MoveCounter {
  void PieceMoves(Role /*role*/, Square /*from*/, Bitboard targets) { count += targets.Count(); }
  void PawnMoves(int /*step*/, Bitboard targets) { count += targets.Count(); }
  void Promotions(int /*step*/, Bitboard targets) { count += 4 * targets.Count(); }
  void SpecialMove(Role /*role*/, Move /*move*/) { ++count; }

  int count = 0;
};

}  // namespace matas

#endif  // CORE_BOARD_GENERATOR_H_
