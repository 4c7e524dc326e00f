#include "system/keyboard.hpp"

#include <algorithm>
#include <array>

namespace ngrid {
namespace {

constexpr auto kNamedKeys = std::to_array<NamedKey>({
    {"left", 0xff51, 0x7b, 0x25},
    {"up", 0xff52, 0x7e, 0x26},
    {"right", 0xff53, 0x7c, 0x27},
    {"down", 0xff54, 0x7d, 0x28},
    {"backspace", 0xff08, 0x33, 0x08},
    {"tab", 0xff09, 0x30, 0x09},
    {"return", 0xff0d, 0x24, 0x0d},
    {"escape", 0xff1b, 0x35, 0x1b},
    {"home", 0xff50, 0x73, 0x24},
    {"prior", 0xff55, 0x74, 0x21},
    {"next", 0xff56, 0x79, 0x22},
    {"end", 0xff57, 0x77, 0x23},
    {"delete", 0xffff, 0x75, 0x2e},
});

Keysym lower_keysym(Keysym symbol) {
  return symbol >= 'A' && symbol <= 'Z' ? symbol + ('a' - 'A') : symbol;
}

std::optional<Keysym> keysym_named(std::string_view name) {
  if (name.size() == 1 && name[0] >= ' ' && name[0] <= '~') return lower_keysym(name[0]);
  for (const NamedKey& key : kNamedKeys) {
    if (key.name == name) return key.symbol;
  }
  return std::nullopt;
}

// Shift to Hyper; the keys that choose a level or a layout; Mode_switch and Num_Lock.
bool is_modifier_keysym(Keysym symbol) {
  return (symbol >= 0xffe1 && symbol <= 0xffee) || (symbol >= 0xfe01 && symbol <= 0xfe13) ||
         symbol == 0xff7e || symbol == 0xff7f;
}

}  // namespace

std::span<const NamedKey> named_keys() { return kNamedKeys; }

std::optional<int> find_key(Keyboard& keyboard, std::span<const int> down, std::string_view name,
                            std::span<const int> taken) {
  const std::optional<Keysym> wanted = keysym_named(name);
  for (const int code : down) {
    if (!wanted && std::find(taken.begin(), taken.end(), code) != taken.end()) continue;
    for (const Keysym symbol : keyboard.symbols(code)) {
      if (is_modifier_keysym(symbol)) break;
      if (!wanted || lower_keysym(symbol) == *wanted) return code;
    }
  }
  return std::nullopt;
}

}  // namespace ngrid
