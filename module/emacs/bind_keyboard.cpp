// Which keys are down, and the watchdog of a terminal that reports them.
#include "emacs/module.hpp"
#include "system/keyboard.hpp"
#include "system/terminal_watchdog.hpp"

namespace ngrid::emacs {

// A handle is empty if the system has no such thing. Lisp also empties one when it has finished,
// and so need not wait for a collection.
struct OpenKeyboard {
  std::unique_ptr<Keyboard> keyboard;
};
struct OpenWatchdog {
  std::unique_ptr<TerminalWatchdog> watchdog;
};

template <>
inline constexpr const char* kHandleName<OpenKeyboard> = "keyboard";
template <>
inline constexpr const char* kHandleName<OpenWatchdog> = "watchdog";

namespace {

std::unique_ptr<Keyboard> open_keyboard(const std::string& system, const std::string& display) {
  if (system == "x") return open_x11_keyboard(display);
  if (system == "pgtk") return open_gtk_keyboard();
  if (system == "ns" || system == "mac") return open_mac_keyboard();
  if (system == "w32") return open_windows_keyboard();
  return nullptr;
}

void bind_keyboard(Module& module) {
  module.define(
      "ngrid--open-keyboard",
      "Return the keyboard of the window SYSTEM's DISPLAY.\n\n"
      "(fn SYSTEM DISPLAY)",
      [](const std::string& system, const std::string& display) {
        return std::make_unique<OpenKeyboard>(OpenKeyboard{open_keyboard(system, display)});
      });
  module.define("ngrid--close-keyboard", "Let go of KEYBOARD.\n\n(fn KEYBOARD)",
                [](OpenKeyboard& open) { open.keyboard.reset(); });
  module.define("ngrid--keys-down",
                "Return the codes of the keys that are down, or t if KEYBOARD is lost.\n\n"
                "(fn KEYBOARD)",
                [](Env& env, OpenKeyboard& open) {
                  const auto down = open.keyboard ? open.keyboard->keys_down() : std::nullopt;
                  return down ? env.make(*down) : env.make(true);
                });
  module.define("ngrid--find-key",
                "Return the code among DOWN that typed NAME, or nil.\n"
                "TAKEN are the codes of other keys.\n\n(fn KEYBOARD DOWN NAME TAKEN)",
                [](OpenKeyboard& open, const std::vector<int>& down, const std::string& name,
                   const std::vector<int>& taken) {
                  return open.keyboard ? find_key(*open.keyboard, down, name, taken) : std::nullopt;
                });
  module.define("ngrid--open-watchdog",
                "Return a watchdog that writes BYTES to DEVICE when it is not fed.\n\n"
                "(fn DEVICE BYTES MILLISECONDS)",
                [](const std::string& device, const std::string& bytes, int patience) {
                  return std::make_unique<OpenWatchdog>(OpenWatchdog{
                      watch_terminal(device, bytes, std::chrono::milliseconds(patience))});
                });
  module.define("ngrid--close-watchdog", "End WATCHDOG.\n\n(fn WATCHDOG)",
                [](OpenWatchdog& open) { open.watchdog.reset(); });
  module.define("ngrid--feed-watchdog",
                "Feed WATCHDOG, and return t if it has written since last fed.\n\n(fn WATCHDOG)",
                [](OpenWatchdog& open) { return open.watchdog && open.watchdog->feed(); });
}

const Bindings kKeyboardBindings(bind_keyboard);

}  // namespace
}  // namespace ngrid::emacs
