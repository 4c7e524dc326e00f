// Which keys are down. An editor reports presses only, so the system is asked about the rest.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ngrid {

// What a key types, numbered as in X11. A Latin-1 character stands for itself.
using Keysym = std::uint32_t;

// A key has a code, whose meaning only its keyboard knows.
class Keyboard {
 public:
  virtual ~Keyboard() = default;

  // The codes of the keys that are down, or nothing if the system has stopped answering.
  virtual std::optional<std::vector<int>> keys_down() = 0;
  // What a key that is down can type, shifted or not.
  virtual std::vector<Keysym> symbols(int code) = 0;
};

// Each of these returns null where that system is not to be had.
std::unique_ptr<Keyboard> open_x11_keyboard(const std::string& display);
std::unique_ptr<Keyboard> open_gtk_keyboard();
std::unique_ptr<Keyboard> open_mac_keyboard();
std::unique_ptr<Keyboard> open_windows_keyboard();

// A key that types no character, with its codes on the systems whose codes are fixed.
struct NamedKey {
  std::string_view name;
  Keysym symbol;
  int mac_code;
  int windows_code;
};
std::span<const NamedKey> named_keys();

// The key among `down` that made an event, or nothing if it is up again. `name` is the event's
// character, or its name in Emacs. Systems number other scripts and rare keys each in their own
// way, so such an event is given to the first key that is not `taken` and is not a modifier.
std::optional<int> find_key(Keyboard& keyboard, std::span<const int> down, std::string_view name,
                            std::span<const int> taken);

}  // namespace ngrid
