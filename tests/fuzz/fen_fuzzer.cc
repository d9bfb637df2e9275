// The input is a FEN. It is read in both variants, and whatever is admitted must be safe to play.

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/board/legal_moves.h"
#include "core/notation/fen.h"
#include "core/reach/reach.h"
#include "core/reach/static_proof.h"
#include "service/text/describe.h"
#include "tests/fuzz/require.h"

namespace matas {
namespace {

void RequireRoundTrip(const Position& position) {
  const std::string fen = WriteFen(position);
  const auto again = ReadFen(fen, position.variant());
  Require(again.ok(), "a written FEN can be read", fen);
  Require(again->Repeats(position) && again->hash() == position.hash() &&
              again->checkers() == position.checkers() && WriteFen(*again) == fen,
          "a written FEN gives the same position", fen);
}

void Fuzz(std::string_view text, Variant variant) {
  const auto position = ReadFen(text, variant);
  if (!position.ok()) {
    RequireDescribable(position.error());
    return;
  }
  RequireRoundTrip(*position);
  const MoveList moves = LegalMoves(*position);
  Require(moves.size() == CountLegalMoves(*position), "counting moves agrees with listing them");
  const bool hopeless = LacksMatingReach(Reach(*position), position->turn());
  for (const Move move : moves) {
    const Position next = position->Play(move);
    Require(IsLegal(*position, move), "a listed move is legal");
    Require(position->GivesCheck(move) == next.in_check(), "a check is foreseen");
    Require(!hopeless || !IsCheckmate(next), "a hopeless side has no mate");
    RequireRoundTrip(next);
  }
}

}  // namespace
}  // namespace matas

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  matas::Fuzz(text, matas::Variant::kStandard);
  matas::Fuzz(text, matas::Variant::kChess960);
  return 0;
}
