#include <array>
#include <charconv>
#include <string>

#include "core/board/attacks.h"
#include "core/notation/fen.h"
#include "core/notation/square_name.h"

namespace matas {
namespace {

// Each of these writes at `out` and returns the end of what it wrote.

char* WritePlacement(const Position& position, char* out) {
  for (int rank = 7; rank >= 0; --rank) {
    int file = 0;
    for (const Square square : position.occupied() & Bitboard::Rank(rank)) {
      if (square.file() > file) *out++ = static_cast<char>('0' + square.file() - file);
      const bool white = position.pieces(Color::kWhite).Has(square);
      const char* const letters = white ? "PNBRQK" : "pnbrqk";
      *out++ = letters[Index(position.RoleAt(square))];
      file = square.file() + 1;
    }
    if (file < 8) *out++ = static_cast<char>('0' + 8 - file);
    if (rank > 0) *out++ = '/';
  }
  return out;
}

// X-FEN names a rook by its file only when another stands further out.
char CastlingLetter(const Position& position, Color color, Square rook) {
  const Bitboard rooks = position.pieces(color, Role::kRook) & Bitboard::Rank(rook.rank());
  const bool kingside = rook > position.king(color);
  const bool outermost = rook == (kingside ? rooks.Last() : rooks.First());
  const int side = kingside ? 'k' - 'a' : 'q' - 'a';
  return static_cast<char>((color == Color::kWhite ? 'A' : 'a') + (outermost ? side : rook.file()));
}

char* WriteCastlingRights(const Position& position, char* out) {
  if (!position.castling_rooks()) *out++ = '-';
  for (const Color color : kColors) {
    const Bitboard rooks = position.castling_rooks() & position.pieces(color);
    if (rooks) *out++ = CastlingLetter(position, color, rooks.Last());
    if (rooks.HasSeveral()) *out++ = CastlingLetter(position, color, rooks.First());
  }
  return out;
}

char* WriteEnPassant(const Position& position, char* out) {
  const Bitboard target = position.en_passant_target();
  for (const char character : target ? SquareName(target.First()) : "-") *out++ = character;
  return out;
}

}  // namespace

std::string WriteFen(const Position& position) {
  constexpr int kCounterDigits = 10;
  std::array<char, 128> buffer;  // 71 for the placement, and at most 32 for the rest.
  char* out = WritePlacement(position, buffer.data());
  *out++ = ' ';
  *out++ = position.turn() == Color::kWhite ? 'w' : 'b';
  *out++ = ' ';
  out = WriteCastlingRights(position, out);
  *out++ = ' ';
  out = WriteEnPassant(position, out);
  for (const int counter : {position.halfmove_clock(), position.fullmove_number()}) {
    *out++ = ' ';
    out = std::to_chars(out, out + kCounterDigits, counter).ptr;
  }
  return {buffer.data(), out};
}

}  // namespace matas
