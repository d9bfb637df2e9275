#ifndef TESTS_SERVICE_RUNTIME_EVENTUALLY_H_
#define TESTS_SERVICE_RUNTIME_EVENTUALLY_H_

#include <chrono>
#include <thread>

namespace matas {

// Whether the condition comes to hold. No test is timed: the limit only turns a hang into a
// failure.
template <typename Condition>
bool Eventually(Condition holds) {
  const auto until = std::chrono::steady_clock::now() + std::chrono::seconds(60);
  while (!holds()) {
    if (std::chrono::steady_clock::now() > until) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  return true;
}

}  // namespace matas

#endif  // TESTS_SERVICE_RUNTIME_EVENTUALLY_H_
