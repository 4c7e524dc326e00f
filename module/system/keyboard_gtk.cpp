// Wayland lets no client ask about keys, so this watches the events that GTK gives to Emacs.
#include <array>
#include <cstddef>

#include "system/keyboard.hpp"
#include "system/shared_library.hpp"

namespace ngrid {
namespace {

class GtkKeyboard final : public Keyboard {
 public:
  GtkKeyboard() = default;
  GtkKeyboard(const GtkKeyboard&) = delete;
  GtkKeyboard& operator=(const GtkKeyboard&) = delete;
  ~GtkKeyboard() override {
    for (const Hook& hook : hooks_) {
      if (hook.id != 0) remove_hook_(hook.signal, hook.id);
    }
  }

  bool open() {
    const SharedLibrary program(nullptr);
    std::size_t (*widget_type)() = nullptr;
    unsigned (*find_signal)(const char*, std::size_t) = nullptr;
    unsigned long (*add_hook)(unsigned, std::uint32_t, Callback*, void*, void*) = nullptr;
    if (!(program.find("gtk_widget_get_type", widget_type) &&
          program.find("g_signal_lookup", find_signal) &&
          program.find("g_signal_add_emission_hook", add_hook) &&
          program.find("g_signal_remove_emission_hook", remove_hook_) &&
          program.find("g_value_get_boxed", unbox_) &&
          program.find("gdk_event_get_keycode", event_code_) &&
          program.find("gdk_event_get_keyval", event_symbol_))) {
      return false;
    }
    for (Hook& hook : hooks_) {
      hook.signal = find_signal(hook.name, widget_type());
      if (hook.signal == 0) return false;
      hook.id = add_hook(hook.signal, 0, hook.callback, this, nullptr);
    }
    return true;
  }

  std::optional<std::vector<int>> keys_down() override {
    std::vector<int> codes;
    for (int code = 0; code < kCodes; ++code) {
      if (typed_[code] != 0) codes.push_back(code);
    }
    return codes;
  }

  std::vector<Keysym> symbols(int code) override { return {typed_.at(code)}; }

 private:
  // Linux's key codes end at 767, and GTK adds 8.
  static constexpr int kCodes = 776;

  // The layout of a GValue.
  struct Argument {
    std::size_t type;
    std::uint64_t data[2];
  };
  // A hook that returns true stays.
  using Callback = int(void* hint, unsigned count, const Argument* arguments, void* self);
  struct Hook {
    const char* name;
    Callback* callback;
    unsigned signal = 0;
    unsigned long id = 0;
  };

  template <bool kDown>
  static int on_key(void* /*hint*/, unsigned /*count*/, const Argument* arguments, void* self) {
    auto& keyboard = *static_cast<GtkKeyboard*>(self);
    const void* event = keyboard.unbox_(&arguments[1]);
    std::uint16_t code = 0;
    Keysym symbol = 0;
    if (keyboard.event_code_(event, &code) != 0 && code < kCodes) {
      if (kDown) keyboard.event_symbol_(event, &symbol);
      keyboard.typed_[code] = symbol;
    }
    return 1;
  }

  // The releases will go to another window.
  static int on_focus_out(void* /*hint*/, unsigned /*count*/, const Argument* /*arguments*/,
                          void* self) {
    static_cast<GtkKeyboard*>(self)->typed_.fill(0);
    return 1;
  }

  std::array<Hook, 3> hooks_{{{"key-press-event", on_key<true>},
                              {"key-release-event", on_key<false>},
                              {"focus-out-event", on_focus_out}}};
  // For each key that is down, what it typed.
  std::array<Keysym, kCodes> typed_{};
  void (*remove_hook_)(unsigned, unsigned long) = nullptr;
  void* (*unbox_)(const Argument*) = nullptr;
  int (*event_code_)(const void*, std::uint16_t*) = nullptr;
  int (*event_symbol_)(const void*, Keysym*) = nullptr;
};

}  // namespace

std::unique_ptr<Keyboard> open_gtk_keyboard() {
  auto keyboard = std::make_unique<GtkKeyboard>();
  if (!keyboard->open()) return nullptr;
  return keyboard;
}

}  // namespace ngrid
