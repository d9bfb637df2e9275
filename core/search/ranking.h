#ifndef CORE_SEARCH_RANKING_H_
#define CORE_SEARCH_RANKING_H_

#include <algorithm>
#include <array>
#include <limits>

#include "core/board/move_list.h"
#include "hwy/highway.h"

namespace matas {

// Gives the places of a list's moves, from the highest score down. Most nodes want only the first
// few, so nothing is sorted.
class Ranking {
 public:
  // `score_of(place)` must fit 23 bits.
  template <typename ScoreOf>
  void Begin(int size, ScoreOf score_of) {
    size_ = left_ = size;
    int best = kTaken;
    for (int place = 0; place < size; ++place) {
      ranks_[place] = score_of(place) * kPlaces + place;
      best = std::max(best, ranks_[place]);
    }
    std::fill_n(&ranks_[size], kBlock, kTaken);
    first_ = best;
  }

  bool empty() const { return left_ == 0; }

  int TakeBest() {
    const int place = (left_-- == size_ ? first_ : HighestRank()) & (kPlaces - 1);
    ranks_[place] = kTaken;
    return place;
  }

 private:
  static constexpr int kPlaces = 512;
  static constexpr int kBlock = 8;
  static constexpr int kTaken = std::numeric_limits<int>::min();
  static_assert(MoveList::kCapacity <= kPlaces);

  // Whole blocks are read each time, so that the loop's length can be predicted.
  int HighestRank() const {
    namespace hn = hwy::HWY_NAMESPACE;
    constexpr hn::Full128<int> kFour;
    auto highest = hn::Set(kFour, kTaken);
    for (int i = 0; i < size_; i += kBlock) {
      highest = hn::Max(highest, hn::Max(hn::LoadU(kFour, &ranks_[i]),
                                         hn::LoadU(kFour, &ranks_[i + kBlock / 2])));
    }
    return hn::ReduceMax(kFour, highest);
  }

  int size_ = 0;
  int left_ = 0;
  int first_ = 0;
  std::array<int, MoveList::kCapacity + kBlock> ranks_;  // A move's score, above its place.
};

}  // namespace matas

#endif  // CORE_SEARCH_RANKING_H_
