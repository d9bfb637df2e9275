#ifndef CORE_BASE_RESULT_H_
#define CORE_BASE_RESULT_H_

#include <utility>
#include <variant>

namespace matas {

// A value, or the typed error that prevented it. Reading the side that is absent ends the process.
template <typename Value, typename Error>
class [[nodiscard]] Result {
 public:
  // Implicit, so that a function can return either side.
  Result(Value value) : state_(std::in_place_index<0>, std::move(value)) {}  // NOLINT
  Result(Error error) : state_(std::in_place_index<1>, std::move(error)) {}  // NOLINT

  bool ok() const { return state_.index() == 0; }
  const Error& error() const { return std::get<1>(state_); }

  const Value& operator*() const& { return std::get<0>(state_); }
  Value& operator*() & { return std::get<0>(state_); }
  Value operator*() && { return std::get<0>(std::move(state_)); }
  const Value* operator->() const { return &**this; }
  Value* operator->() { return &**this; }

 private:
  std::variant<Value, Error> state_;
};

}  // namespace matas

#endif  // CORE_BASE_RESULT_H_
