// The Emacs environment, with Lisp signals turned into C++ exceptions.
#pragma once

#include <emacs-module.h>

#include <array>
#include <cstdint>
#include <span>
#include <type_traits>
#include <utility>

namespace ngrid::emacs {

using Value = emacs_value;

// A signal or throw is pending in Emacs. It goes on once the native function has unwound.
struct PendingExit {};

// How a type comes from Lisp (`from`) and goes to it (`to`). See convert.hpp.
template <class T>
struct Convert;

class Env {
 public:
  explicit Env(emacs_env* raw) : raw_(raw) {}

  // Calls a member of emacs_env, and throws if that signalled.
  template <class Member, class... Arguments>
  auto checked(Member member, Arguments... arguments) {
    const auto result = (raw_->*member)(raw_, arguments...);
    check();
    return result;
  }

  Value intern(const char* name) { return checked(&emacs_env::intern, name); }
  // A reference that stays valid for the life of the process.
  Value keep(Value value) { return checked(&emacs_env::make_global_ref, value); }
  Value nil() {
    static auto* const kept = keep(intern("nil"));
    return kept;
  }
  bool is_nil(Value value) { return !raw_->is_not_nil(raw_, value); }
  bool eq(Value one, Value other) { return raw_->eq(raw_, one, other); }
  Value type_of(Value value) { return checked(&emacs_env::type_of, value); }
  bool is_integer(Value value) {
    static auto* const integer = keep(intern("integer"));
    return eq(type_of(value), integer);
  }

  template <class T>
  decltype(auto) as(Value value) {
    return Convert<T>::from(*this, value);
  }
  template <class T>
  Value make(T&& value) {
    return Convert<std::decay_t<T>>::to(*this, std::forward<T>(value));
  }

  Value apply(Value function, std::span<Value> arguments) {
    return checked(&emacs_env::funcall, function, std::ssize(arguments), arguments.data());
  }
  template <class... Arguments>
  Value call(Value function, Arguments&&... arguments) {
    std::array<Value, sizeof...(arguments)> values{make(std::forward<Arguments>(arguments))...};
    return apply(function, values);
  }
  template <class... Arguments>
  Value call(const char* function, Arguments&&... arguments) {
    return call(intern(function), std::forward<Arguments>(arguments)...);
  }
  template <class... Arguments>
  bool holds(const char* predicate, Arguments&&... arguments) {
    return !is_nil(call(predicate, std::forward<Arguments>(arguments)...));
  }

  // As `checked`, for a member that reads `value`. If it cannot, says that `wanted` was needed.
  template <class Member>
  auto extracted(Member member, Value value, const char* wanted) {
    const auto result = (raw_->*member)(raw_, value);
    if (raw_->non_local_exit_check(raw_) != emacs_funcall_exit_return) refuse_type(value, wanted);
    return result;
  }
  [[noreturn]] void refuse_type(Value value, const char* wanted);

  // Whether this Emacs gives modules the pixels of a canvas image.
  bool supports_canvas() const;
  // The ARGB32 buffer of the canvas `spec`, which is valid until the next call into Lisp.
  std::span<std::uint32_t> get_canvas_pixels(Value spec);

  // Throws if the user has pressed C-g.
  void poll_quit() { checked(&emacs_env::process_input); }

  // Makes the exception being handled into the pending Lisp signal.
  void signal_current_exception() noexcept;

 private:
  void check() {
    if (raw_->non_local_exit_check(raw_) != emacs_funcall_exit_return) throw PendingExit{};
  }
  void signal(const char* message) noexcept;

  emacs_env* raw_;
};

}  // namespace ngrid::emacs
