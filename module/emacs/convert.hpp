// Conversions between Lisp values and C++ types.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "base/geometry.hpp"
#include "emacs/env.hpp"

namespace ngrid::emacs {

template <>
struct Convert<Value> {
  static Value from(Env& /*env*/, Value value) { return value; }
  static Value to(Env& /*env*/, Value value) { return value; }
};

template <>
struct Convert<bool> {
  static bool from(Env& env, Value value) { return !env.is_nil(value); }
  static Value to(Env& env, bool value) { return value ? env.intern("t") : env.nil(); }
};

template <>
struct Convert<std::int64_t> {
  static std::int64_t from(Env& env, Value value) {
    return env.extracted(&emacs_env::extract_integer, value, "a whole number");
  }
  static Value to(Env& env, std::int64_t value) {
    return env.checked(&emacs_env::make_integer, value);
  }
};

// Small enough that sums of a few cannot overflow, and that counting up to one is quick.
template <>
struct Convert<int> {
  static constexpr int kLargest = 1 << 24;
  static int from(Env& env, Value value) {
    const std::int64_t number = env.as<std::int64_t>(value);
    if (number < -kLargest || number > kLargest) refuse(number);
    return static_cast<int>(number);
  }
  static Value to(Env& env, int value) { return env.make(std::int64_t{value}); }
  [[noreturn]] static void refuse(std::int64_t number);
};

// From any Lisp number.
template <>
struct Convert<double> {
  static double from(Env& env, Value value);
  static Value to(Env& env, double value) { return env.checked(&emacs_env::make_float, value); }
};

// UTF-8 text. A unibyte string comes as its bytes.
template <>
struct Convert<std::string> {
  static std::string from(Env& env, Value value);
  static Value to(Env& env, const std::string& text);
};

// Goes to Lisp as a unibyte string.
struct Bytes {
  std::string_view bytes;
};
template <>
struct Convert<Bytes> {
  static Value to(Env& env, Bytes value);
};

// (X . Y)
template <>
struct Convert<Point> {
  static Point from(Env& env, Value value);
  static Value to(Env& env, Point at);
};

// (WIDTH . HEIGHT)
template <>
struct Convert<Size> {
  static Size from(Env& env, Value value);
  static Value to(Env& env, Size size);
};

// Nil is the absent value.
template <class T>
struct Convert<std::optional<T>> {
  static std::optional<T> from(Env& env, Value value) {
    if (env.is_nil(value)) return std::nullopt;
    return env.as<T>(value);
  }
  static Value to(Env& env, const std::optional<T>& value) {
    return value ? env.make(*value) : env.nil();
  }
};

// The elements of a list, vector or string.
std::vector<Value> elements(Env& env, Value sequence);

// From any sequence; to a list.
template <class T>
struct Convert<std::vector<T>> {
  static std::vector<T> from(Env& env, Value sequence) {
    std::vector<T> items;
    for (Value element : elements(env, sequence)) items.push_back(env.as<T>(element));
    return items;
  }
  static Value to(Env& env, const std::vector<T>& items) {
    std::vector<Value> values;
    values.reserve(items.size());
    for (const T& item : items) values.push_back(env.make(item));
    return env.apply(env.intern("list"), values);
  }
};

// A value as Lisp prints it, cut short, for messages.
std::string describe(Env& env, Value value);

// Give a type a name here to pass it as a user pointer: a binding returns a unique_ptr to make
// one, and takes a reference to use one.
template <class T>
inline constexpr const char* kHandleName = nullptr;

template <class T>
  requires(kHandleName<T> != nullptr)
struct Convert<T> {
  static void finalize(void* object) noexcept { delete static_cast<T*>(object); }

  // User pointers carry no type, so the finalizer tells whose they are.
  static T& from(Env& env, Value value) {
    if (env.checked(&emacs_env::get_user_finalizer, value) != &finalize) {
      throw Error("This object is not ngrid's ", kHandleName<T>);
    }
    return *static_cast<T*>(env.checked(&emacs_env::get_user_ptr, value));
  }
};

template <class T>
struct Convert<std::unique_ptr<T>> {
  static Value to(Env& env, std::unique_ptr<T> object) {
    Value handle = env.checked(&emacs_env::make_user_ptr, &Convert<T>::finalize, object.get());
    static_cast<void>(object.release());
    return handle;
  }
};

}  // namespace ngrid::emacs
