#include "emacs/env.hpp"

#include <cstring>
#include <exception>
#include <new>
#include <string_view>

#include "emacs/convert.hpp"

namespace ngrid::emacs {
namespace {

using CanvasData = std::uint32_t* (*)(emacs_env*, emacs_value);

// A module that was built with an older header, as a prebuilt one is, still finds the function: it
// is the only one that follows those of Emacs 28. An environment of another size is not trusted,
// since the interface may change before Emacs 32 is released.
template <class RawEnv>
CanvasData find_canvas_data(RawEnv* raw) {
  if constexpr (requires { raw->canvas_data; }) {
    return std::cmp_greater_equal(raw->size, sizeof(RawEnv)) ? raw->canvas_data : nullptr;
  } else {
    CanvasData function = nullptr;
    if (std::cmp_equal(raw->size, sizeof(emacs_env_28) + sizeof(function))) {
      std::memcpy(static_cast<void*>(&function),
                  reinterpret_cast<const char*>(raw) + sizeof(emacs_env_28), sizeof(function));
    }
    return function;
  }
}

}  // namespace

bool Env::supports_canvas() const { return find_canvas_data(raw_) != nullptr; }

std::span<std::uint32_t> Env::get_canvas_pixels(Value spec) {
  static auto* const count_pixels = keep(intern("ngrid--count-canvas-pixels"));
  // Other code can change a spec, and Emacs then resizes its buffer.
  const auto pixel_count = static_cast<std::size_t>(as<std::int64_t>(call(count_pixels, spec)));
  std::uint32_t* pixels = find_canvas_data(raw_)(raw_, spec);
  check();
  return {pixels, pixels != nullptr ? pixel_count : 0};
}

void Env::refuse_type(Value value, const char* wanted) {
  raw_->non_local_exit_clear(raw_);
  std::array arguments{
      value, checked(&emacs_env::make_string, wanted, std::ssize(std::string_view(wanted)))};
  apply(intern("ngrid--refuse-type"), arguments);
  throw PendingExit{};
}

void Env::signal_current_exception() noexcept {
  try {
    throw;
  } catch (const PendingExit&) {
    return;
  } catch (const std::bad_alloc&) {
    signal("There is not enough memory");
  } catch (const std::exception& error) {
    signal(error.what());
  }
}

// Unchecked calls suit here: after one fails the rest do nothing, and its signal stays pending.
void Env::signal(const char* message) noexcept {
  // A message may quote a file name, which need not be valid UTF-8.
  const auto length = static_cast<std::ptrdiff_t>(std::strlen(message));
  std::array bytes{raw_->make_unibyte_string(raw_, message, length), raw_->intern(raw_, "utf-8")};
  Value text = raw_->funcall(raw_, raw_->intern(raw_, "decode-coding-string"), 2, bytes.data());
  raw_->non_local_exit_signal(raw_, raw_->intern(raw_, "ngrid-error"),
                              raw_->funcall(raw_, raw_->intern(raw_, "list"), 1, &text));
}

}  // namespace ngrid::emacs
