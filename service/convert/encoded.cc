#include "service/convert/encoded.h"

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

#include "core/base/invariant.h"
#include "core/board/legal_moves.h"
#include "service/convert/fields.h"

namespace matas {
namespace {

// No FEN reaches this, and no other value comes near it.
constexpr int kOneByteLimit = 128;

// Writes fields whose tags, numbers and lengths take one byte each.
class Encoder {
 public:
  explicit Encoder(char* buffer) : start_(buffer), next_(buffer) {}
  std::string_view bytes() const { return {start_, next_}; }

 protected:
  template <int kField>
  void Number(int value) {
    Head<kField>(/*wire_type=*/0, value);
  }

  template <int kField>
  void Text(std::string_view text) {
    Head<kField>(/*wire_type=*/2, static_cast<int>(text.size()));
    char* next = next_;
    for (const char byte : text) *next++ = byte;
    next_ = next;
  }

 private:
  template <int kField>
  void Head(int wire_type, int value) {
    static_assert(kField << 3 < kOneByteLimit);
    MATAS_INVARIANT(value >= 0 && value < kOneByteLimit);
    *next_++ = static_cast<char>(kField << 3 | wire_type);
    *next_++ = static_cast<char>(value);
  }

  char* const start_;
  char* next_;
};

class MoveEncoder : public Encoder {
 public:
  using Encoder::Encoder;
  using M = v1::Move;

  // Thirteen fields, of which none is longer than a MoveText.
  static constexpr size_t kMaxBytes = 13 * (2 + sizeof(MoveText));

  void set_uci(std::string_view text) { Text<M::kUciFieldNumber>(text); }
  void set_san(std::string_view text) { Text<M::kSanFieldNumber>(text); }
  void set_localized_san(std::string_view text) { Text<M::kLocalizedSanFieldNumber>(text); }
  void set_from_square(std::string_view name) { Text<M::kFromSquareFieldNumber>(name); }
  void set_to_square(std::string_view name) { Text<M::kToSquareFieldNumber>(name); }
  void set_piece(v1::Role role) { Number<M::kPieceFieldNumber>(role); }
  void set_promotion(v1::Role role) { Number<M::kPromotionFieldNumber>(role); }
  void set_captured(v1::Role role) { Number<M::kCapturedFieldNumber>(role); }
  void set_captured_square(std::string_view name) { Text<M::kCapturedSquareFieldNumber>(name); }
  void set_rook_from_square(std::string_view name) { Text<M::kRookFromSquareFieldNumber>(name); }
  void set_rook_to_square(std::string_view name) { Text<M::kRookToSquareFieldNumber>(name); }
  void set_gives_check(bool yes) { Number<M::kGivesCheckFieldNumber>(yes ? 1 : 0); }
  void set_gives_checkmate(bool yes) { Number<M::kGivesCheckmateFieldNumber>(yes ? 1 : 0); }
};

class GameEncoder : public Encoder {
 public:
  using Encoder::Encoder;
  using G = v1::Game;

  static size_t MaxBytes(const Game& game) {
    return (2 + kOneByteLimit) + game.moves().size() * (2 + std::string_view("e7e8q").size()) + 4;
  }

  void set_start_fen(std::string_view fen) { Text<G::kStartFenFieldNumber>(fen); }
  void add_moves(std::string_view uci) { Text<G::kMovesFieldNumber>(uci); }
  void set_variant(v1::Variant variant) { Number<G::kVariantFieldNumber>(variant); }
  void set_ruleset(v1::Ruleset ruleset) { Number<G::kRulesetFieldNumber>(ruleset); }
};

}  // namespace

void EncodeGame(const Game& game, int field, google::protobuf::UnknownFieldSet& out) {
  std::string buffer(GameEncoder::MaxBytes(game), '\0');
  GameEncoder encoder(buffer.data());
  SetGameFields(game, encoder);
  buffer.resize(encoder.bytes().size());
  out.AddLengthDelimited(field, std::move(buffer));
}

void EncodeLegalMoves(const Position& position, PieceLetters letters, int field,
                      google::protobuf::UnknownFieldSet& out) {
  std::array<char, MoveEncoder::kMaxBytes> buffer = {};
  for (const Move move : SortedByUci(LegalMoves(position), position.variant())) {
    MoveEncoder encoder(buffer.data());
    SetMoveFields(position, move, letters, encoder);
    out.AddLengthDelimited(field, encoder.bytes());
  }
}

}  // namespace matas
