#ifndef TESTS_CORE_SEARCH_CHECKS_H_
#define TESTS_CORE_SEARCH_CHECKS_H_

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "absl/crc/crc32c.h"
#include "absl/strings/str_cat.h"
#include "core/board/legal_moves.h"
#include "core/search/landmarks.h"
#include "core/search/memory.h"
#include "core/search/searcher.h"

// What the search's tests and its fuzzer share.
namespace matas {

// Equal for results that a caller could not tell apart, their memory aside.
inline std::string Everything(const SearchResult& result) {
  std::string text = absl::StrCat(result.depth, " ", result.nodes);
  for (const Line& line : result.lines) {
    absl::StrAppend(&text, " ", line.score.centipawns());
    for (const Move move : line.moves) absl::StrAppend(&text, " ", move.bits());
  }
  return text;
}

inline bool IsLegalLine(Position position, std::span<const Move> moves) {
  for (const Move move : moves) {
    if (!IsLegal(position, move)) return false;
    position = position.Play(move);
  }
  return !moves.empty();
}

// By trying everything: does the side that moves last of `plies` give mate by then?
inline bool MateIsForced(const Position& position, int plies) {
  if (plies == 0) return IsCheckmate(position);
  const MoveList moves = LegalMoves(position);
  const auto mates = [&](Move move) { return MateIsForced(position.Play(move), plies - 1); };
  if (plies % 2 == 1) return std::ranges::any_of(moves, mates);
  return moves.empty() ? position.in_check() : std::ranges::all_of(moves, mates);
}

// Any bytes at all, under this engine's version and a valid checksum.
inline std::string ForgedMemory(std::string_view records) {
  std::string memory = absl::StrCat(kEngineVersion, "\n", records);
  const auto checksum = static_cast<uint32_t>(absl::ComputeCrc32c(memory));
  for (int shift = 0; shift < 32; shift += 8) memory += static_cast<char>(checksum >> shift);
  return memory;
}

// A memory with landmarks for the positions one and two plies on. Their hashes are true, so that a
// search finds them, and the rest is taken from `noise` for as long as that lasts.
inline std::string ForgedLandmarks(const Position& root, std::string_view noise) {
  std::string records;
  for (const size_t size : {CorrectionHistory::kSize, MoveHistory::kSize}) {
    for (size_t index = 0; index < size; index += 255) records += {'\xff', '\0'};
  }
  const auto add = [&](const Position& position) {
    const uint32_t hash = TranspositionTable::Abridged(position.hash());
    const size_t rest = kLandmarkBytes - sizeof hash;
    if (noise.size() < rest) return;
    records.append(reinterpret_cast<const char*>(&hash), sizeof hash).append(noise.substr(0, rest));
    noise.remove_prefix(rest);
  };
  for (const Move move : LegalMoves(root)) add(root.Play(move));
  for (const Move move : LegalMoves(root)) {
    const Position position = root.Play(move);
    for (const Move reply : LegalMoves(position)) add(position.Play(reply));
  }
  return ForgedMemory(records);
}

}  // namespace matas

#endif  // TESTS_CORE_SEARCH_CHECKS_H_
