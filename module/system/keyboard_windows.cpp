// Asks Windows, by virtual-key code.
#include "system/keyboard.hpp"

#ifdef _WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>
#endif

namespace ngrid {

#ifdef _WIN32

namespace {

class WindowsKeyboard final : public Keyboard {
 public:
  std::optional<std::vector<int>> keys_down() override {
    std::vector<int> codes;
    // The codes before Backspace are the mouse's.
    for (int code = VK_BACK; code < 0xff; ++code) {
      if (!is_modifier(code) && GetAsyncKeyState(code) < 0) codes.push_back(code);
    }
    return codes;
  }

  std::vector<Keysym> symbols(int code) override {
    for (const NamedKey& key : named_keys()) {
      if (key.windows_code == code) return {key.symbol};
    }
    std::vector<Keysym> typed{0};
    for (wchar_t character = L' '; character <= L'~'; ++character) {
      if (LOBYTE(VkKeyScanW(character)) == code) typed.push_back(character);
    }
    return typed;
  }

 private:
  static bool is_modifier(int code) {
    return (code >= VK_SHIFT && code <= VK_MENU) || (code >= VK_LSHIFT && code <= VK_RMENU) ||
           code == VK_LWIN || code == VK_RWIN || code == VK_CAPITAL || code == VK_NUMLOCK;
  }
};

}  // namespace

std::unique_ptr<Keyboard> open_windows_keyboard() { return std::make_unique<WindowsKeyboard>(); }

#else

std::unique_ptr<Keyboard> open_windows_keyboard() { return nullptr; }

#endif

}  // namespace ngrid
