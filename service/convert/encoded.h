#ifndef SERVICE_CONVERT_ENCODED_H_
#define SERVICE_CONVERT_ENCODED_H_

#include "core/board/position.h"
#include "core/notation/piece_letters.h"
#include "core/rules/game.h"
#include "google/protobuf/unknown_field_set.h"

// As output.h, but straight to protobuf's wire format. The lists in ApplyMove's reply have some 250
// tiny strings, and building, checking and freeing them costs as much as all the chess.
//
// Each adds its bytes to a reply's unknown fields under the number of a known `field`, which the
// client then parses as usual.

namespace matas {

void EncodeGame(const Game& game, int field, google::protobuf::UnknownFieldSet& out);

// Sorted by their UCI.
void EncodeLegalMoves(const Position& position, PieceLetters letters, int field,
                      google::protobuf::UnknownFieldSet& out);

}  // namespace matas

#endif  // SERVICE_CONVERT_ENCODED_H_
