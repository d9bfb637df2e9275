#include "core/notation/read_move.h"

#include <optional>
#include <string>
#include <string_view>

#include "core/board/attacks.h"
#include "core/board/legal_moves.h"
#include "core/notation/characters.h"

namespace matas {
namespace {

// Programs send little else than "e2e4", so that needs no pattern.
Move PlainUciMove(std::string_view text) {
  if (text.size() != 4 || !Square::Exists(text[0] - 'a', text[1] - '1') ||
      !Square::Exists(text[2] - 'a', text[3] - '1')) {
    return Move::None();
  }
  return {Square(text[0] - 'a', text[1] - '1'), Square(text[2] - 'a', text[3] - '1')};
}

// Most of a PGN file is "e4", "Nf3" and "Nxf3" that only one piece could mean, and those need no
// pattern either. The move may be illegal.
Move PlainSanMove(const Position& position, std::string_view text, PieceLetters letters) {
  if (text.size() < 2 || text.size() > 4) return Move::None();
  const int file = text[text.size() - 2] - 'a';
  const int rank = text.back() - '1';
  if (!Square::Exists(file, rank)) return Move::None();
  const Square to(file, rank);
  const Color us = position.turn();
  Bitboard origins;
  if (text.size() == 2) {
    const Bitboard behind = Bitboard(to).Shifted(-Forward(us));
    origins = position.pieces(us, Role::kPawn) &
              (behind | (behind - position.occupied()).Shifted(-Forward(us)));
  } else if (IsUpper(text.front()) && (text.size() == 3 || text[1] == 'x')) {
    const Role role = RoleOfLetter(text.front(), letters).value_or(Role::kPawn);
    if (role == Role::kPawn) return Move::None();
    origins = position.pieces(us, role) & Attacks({us, role}, to, position.occupied());
  }
  return !origins || origins.HasSeveral() ? Move::None() : Move(origins.First(), to);
}

CastlingAttempt AttemptOn(const Position& position, Wing wing, Bitboard rooks) {
  const Square king = position.king(position.turn());
  for (const Square rook : rooks& position.castling_rooks() & position.pieces(position.turn())) {
    if ((rook > king) == (wing == Wing::kKingside)) return {wing, Move::Castling(king, rook)};
  }
  return {wing, std::nullopt};
}

}  // namespace

std::optional<CastlingAttempt> AsCastling(const Position& position, const MovePattern& pattern) {
  if (pattern.castling) return AttemptOn(position, *pattern.castling, Bitboard::All());

  const Color us = position.turn();
  const Square king = position.king(us);
  const Square to = pattern.to;
  const bool standard = position.variant() == Variant::kStandard;
  if (pattern.role.value_or(Role::kKing) != Role::kKing || !pattern.origins.Has(king) ||
      king.rank() != BackRank(us) || to.rank() != king.rank() || (standard && king.file() != 4)) {
    return std::nullopt;
  }
  const Wing wing = to > king ? Wing::kKingside : Wing::kQueenside;
  const bool onto_rook = position.pieces(us, Role::kRook).Has(to) &&
                         pattern.origins == Bitboard(king) &&
                         (!standard || to.file() == 0 || to.file() == 7);
  // A target one step away is an ordinary move.
  const bool onto_target = to.file() == (wing == Wing::kKingside ? 6 : 2) && Distance(king, to) > 1;
  if (!onto_rook && !onto_target) return std::nullopt;
  return AttemptOn(position, wing, onto_target ? Bitboard::All() : Bitboard(to));
}

Move MoveFrom(const Position& position, const MovePattern& pattern, Square from) {
  if (pattern.promotion) return Move::Promotion(from, pattern.to, *pattern.promotion);
  const bool en_passant = position.en_passant_target().Has(pattern.to) &&
                          position.RoleAt(from) == Role::kPawn &&
                          PawnAttacks(position.turn(), from).Has(pattern.to);
  return en_passant ? Move::EnPassant(from, pattern.to) : Move(from, pattern.to);
}

PatternMatch Match(const Position& position, const MovePattern& pattern) {
  if (pattern.promotion == Role::kKing || pattern.promotion == Role::kPawn) return {};
  if (const std::optional<CastlingAttempt> attempt = AsCastling(position, pattern)) {
    if (pattern.promotion || !attempt->move || !IsLegal(position, *attempt->move)) return {};
    return {Bitboard(attempt->move->from()), *attempt->move};
  }
  const Color us = position.turn();
  Bitboard candidates = pattern.origins & position.pieces(us);
  if (pattern.role) {
    candidates &= position.pieces(*pattern.role);
    if (pattern.role != Role::kPawn) {
      candidates &= Attacks({us, *pattern.role}, pattern.to, position.occupied());
    }
  }
  PatternMatch match;
  for (const Square from : candidates) {
    const Move move = MoveFrom(position, pattern, from);
    if (IsLegal(position, move)) match = {match.origins | Bitboard(from), move};
  }
  return match;
}

namespace {

// "bxc8" from a player with such a pawn move is unfinished, rather than a move of the bishop.
bool LacksOnlyPromotion(const Position& position, MovePattern pattern) {
  pattern.promotion = pattern.promotion.value_or(Role::kQueen);
  return static_cast<bool>(Match(position, pattern).origins);
}

}  // namespace

std::optional<Move> ReadMove(const Position& position, std::string_view text,
                             PieceLetters letters) {
  Move plain = PlainUciMove(text);
  if (plain.is_none()) plain = PlainSanMove(position, text, letters);
  if (!plain.is_none() && IsLegal(position, plain)) return plain;

  const MoveReadings readings(text, letters);
  std::optional<Move> found;
  for (const MovePattern& pattern : readings.patterns()) {
    const PatternMatch match = Match(position, pattern);
    if (!match.origins) {
      if (readings.prefers_first() && LacksOnlyPromotion(position, pattern)) return std::nullopt;
      continue;
    }
    if (found || match.origins.HasSeveral()) return std::nullopt;
    found = match.move;
    if (readings.prefers_first()) break;
  }
  return found;
}

bool IsPass(std::string_view text) {
  std::u32string plain;
  while (!text.empty() && plain.size() <= 4) {
    if (const char32_t character = TakePlainCharacter(text); character != ' ') plain += character;
  }
  return plain == U"0000" || plain == U"--";
}

}  // namespace matas
