#ifndef CORE_BOARD_BITBOARD_H_
#define CORE_BOARD_BITBOARD_H_

#include <bit>
#include <cstdint>

#include "core/base/invariant.h"
#include "core/board/square.h"

namespace matas {

// A set of squares. `a - b` is the difference, and a loop visits the squares from a1 to h8.
class Bitboard {
 public:
  class Iterator {
   public:
    explicit constexpr Iterator(uint64_t rest) : rest_(rest) {}
    constexpr Square operator*() const { return Bitboard(rest_).First(); }
    constexpr Iterator& operator++() {
      rest_ &= rest_ - 1;
      return *this;
    }
    friend constexpr bool operator==(Iterator, Iterator) = default;

   private:
    uint64_t rest_;
  };

  constexpr Bitboard() = default;
  explicit constexpr Bitboard(uint64_t bits) : bits_(bits) {}
  explicit constexpr Bitboard(Square square) : bits_(uint64_t{1} << square.index()) {}

  static constexpr Bitboard All() { return ~Bitboard(); }
  static constexpr Bitboard File(int file) { return Bitboard(0x0101010101010101U << file); }
  static constexpr Bitboard Rank(int rank) { return Bitboard(uint64_t{0xff} << (8 * rank)); }
  static constexpr Bitboard LightSquares() { return Bitboard(0x55aa55aa55aa55aaU); }

  constexpr uint64_t bits() const { return bits_; }
  explicit constexpr operator bool() const { return bits_ != 0; }
  constexpr bool Has(Square square) const { return (bits_ >> square.index() & 1) != 0; }
  constexpr bool HasSeveral() const { return (bits_ & (bits_ - 1)) != 0; }
  constexpr int Count() const { return std::popcount(bits_); }

  // The set must not be empty.
  constexpr Square First() const {
    MATAS_INVARIANT(bits_ != 0);
    return Square(__builtin_ctzll(bits_));
  }
  constexpr Square Last() const {
    MATAS_INVARIANT(bits_ != 0);
    return Square(63 - __builtin_clzll(bits_));
  }

  // Every square moved by one king step (8 is up, 1 is right); those that leave the board are lost.
  constexpr Bitboard Shifted(int step) const {
    const int sideways = step & 7;
    const Bitboard staying = sideways == 1   ? *this - File(7)
                             : sideways == 7 ? *this - File(0)
                                             : *this;
    return Bitboard(step > 0 ? staying.bits_ << step : staying.bits_ >> -step);
  }

  constexpr Iterator begin() const { return Iterator(bits_); }
  static constexpr Iterator end() { return Iterator(0); }

  constexpr Bitboard operator~() const { return Bitboard(~bits_); }
  constexpr Bitboard operator&(Bitboard other) const { return Bitboard(bits_ & other.bits_); }
  constexpr Bitboard operator|(Bitboard other) const { return Bitboard(bits_ | other.bits_); }
  constexpr Bitboard operator^(Bitboard other) const { return Bitboard(bits_ ^ other.bits_); }
  constexpr Bitboard operator-(Bitboard other) const { return Bitboard(bits_ & ~other.bits_); }
  constexpr Bitboard& operator&=(Bitboard other) { return *this = *this & other; }
  constexpr Bitboard& operator|=(Bitboard other) { return *this = *this | other; }
  constexpr Bitboard& operator^=(Bitboard other) { return *this = *this ^ other; }
  constexpr Bitboard& operator-=(Bitboard other) { return *this = *this - other; }
  friend constexpr bool operator==(Bitboard, Bitboard) = default;

 private:
  uint64_t bits_ = 0;
};

}  // namespace matas

#endif  // CORE_BOARD_BITBOARD_H_
