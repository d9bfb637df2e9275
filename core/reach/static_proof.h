#ifndef CORE_REACH_STATIC_PROOF_H_
#define CORE_REACH_STATIC_PROOF_H_

#include "core/board/piece.h"
#include "core/board/position.h"
#include "core/reach/reach.h"

// Proofs, without playing a move, that `winner` can never mate. True is a proof and false says
// nothing.
namespace matas {

// By the kinds of men on the board. The position must not be checkmate already.
bool LacksMatingMaterial(const Position& position, Color winner);

// By where the men can ever go.
bool LacksMatingReach(const Reach& reach, Color winner);

}  // namespace matas

#endif  // CORE_REACH_STATIC_PROOF_H_
