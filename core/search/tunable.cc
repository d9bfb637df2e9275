#include "core/search/tunable.h"

#include <vector>

namespace matas {

#ifdef MATAS_TUNING
namespace {

std::vector<Tunable>& List() {
  static std::vector<Tunable> list;
  return list;
}

}  // namespace

bool AddTunable(Tunable tunable) {
  List().push_back(tunable);
  return true;
}

std::span<const Tunable> Tunables() { return List(); }
#else
std::span<const Tunable> Tunables() { return {}; }
#endif

}  // namespace matas
