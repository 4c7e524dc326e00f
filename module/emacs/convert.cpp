#include "emacs/convert.hpp"

namespace ngrid::emacs {

void Convert<int>::refuse(std::int64_t number) {
  throw Error(number, " is out of range: the limit is ", kLargest, " either side of zero");
}

double Convert<double>::from(Env& env, Value value) {
  if (env.is_integer(value)) value = env.call("float", value);
  return env.extracted(&emacs_env::extract_float, value, "a number");
}

std::string Convert<std::string>::from(Env& env, Value value) {
  std::ptrdiff_t size = 0;
  env.checked(&emacs_env::copy_string_contents, value, static_cast<char*>(nullptr), &size);
  std::string text(size - 1, '\0');
  env.checked(&emacs_env::copy_string_contents, value, text.data(), &size);
  return text;
}

Value Convert<std::string>::to(Env& env, const std::string& text) {
  return env.checked(&emacs_env::make_string, text.c_str(), std::ssize(text));
}

Value Convert<Bytes>::to(Env& env, Bytes value) {
  const char* start = value.bytes.empty() ? "" : value.bytes.data();
  return env.checked(&emacs_env::make_unibyte_string, start, std::ssize(value.bytes));
}

Point Convert<Point>::from(Env& env, Value value) {
  Value x = env.call("car-safe", value);
  Value y = env.call("cdr-safe", value);
  if (!env.is_integer(x) || !env.is_integer(y)) {
    env.refuse_type(value, "a pair of whole numbers, as in (3 . 4)");
  }
  return {env.as<int>(x), env.as<int>(y)};
}

Value Convert<Point>::to(Env& env, Point at) {
  static auto* const cons = env.keep(env.intern("cons"));
  return env.call(cons, at.x, at.y);
}

Size Convert<Size>::from(Env& env, Value value) {
  const Point corner = env.as<Point>(value);
  return {corner.x, corner.y};
}

Value Convert<Size>::to(Env& env, Size size) { return env.make(Point{size.width, size.height}); }

std::vector<Value> elements(Env& env, Value sequence) {
  Value vector = env.call("vconcat", sequence);
  std::vector<Value> values(env.checked(&emacs_env::vec_size, vector));
  for (std::ptrdiff_t i = 0; i < std::ssize(values); ++i) {
    values[i] = env.checked(&emacs_env::vec_get, vector, i);
  }
  return values;
}

std::string describe(Env& env, Value value) {
  return env.as<std::string>(env.call("ngrid--describe", value));
}

}  // namespace ngrid::emacs
