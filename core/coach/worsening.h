#ifndef CORE_COACH_WORSENING_H_
#define CORE_COACH_WORSENING_H_

#include "core/board/position.h"
#include "core/coach/comparison.h"
#include "core/coach/remark.h"

namespace matas {

// How a fault changes the result, where that is known. Otherwise kNone.
Remark::Detail ChangeOfResult(const Position& position, const Comparison& comparison);

// What is wrong with a fault that has nothing to do with mate or material.
Remark DescribeWorsening(const Position& position, const Comparison& comparison);

}  // namespace matas

#endif  // CORE_COACH_WORSENING_H_
