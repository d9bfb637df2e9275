#ifndef CORE_SEARCH_EXCHANGE_H_
#define CORE_SEARCH_EXCHANGE_H_

#include "core/board/move.h"
#include "core/board/piece_values.h"
#include "core/board/position.h"

namespace matas {

// Static exchange evaluation: whether a legal move gains at least `threshold` once both sides have
// captured on its square for as long as it pays. No man captures if a slider would then have its
// king in check, as in a pin or a discovered check.
bool ExchangeGains(const Position& position, Move move, int threshold);

}  // namespace matas

#endif  // CORE_SEARCH_EXCHANGE_H_
