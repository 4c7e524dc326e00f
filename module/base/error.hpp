#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>

namespace ngrid {

// A refusal that the user can act on. Its message joins the strings and numbers it is given.
class Error : public std::runtime_error {
 public:
  template <class... Parts>
  explicit Error(const Parts&... parts) : std::runtime_error(join(parts...)) {}

 private:
  template <class... Parts>
  static std::string join(const Parts&... parts) {
    std::string message;
    (append(message, parts), ...);
    return message;
  }
  static void append(std::string& message, std::string_view text) { message += text; }
  template <class Number>
    requires std::is_integral_v<Number>
  static void append(std::string& message, Number number) {
    message += std::to_string(number);
  }
};

}  // namespace ngrid
