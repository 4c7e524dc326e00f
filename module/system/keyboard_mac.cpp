// Asks macOS's Quartz Event Services.
#include "system/keyboard.hpp"
#include "system/shared_library.hpp"

namespace ngrid {
namespace {

class MacKeyboard final : public Keyboard {
 public:
  bool open() {
    const SharedLibrary quartz(
        "/System/Library/Frameworks/ApplicationServices.framework/ApplicationServices");
    return quartz.find("CGEventSourceKeyState", is_down_) &&
           quartz.find("CGEventCreateKeyboardEvent", make_event_) &&
           quartz.find("CGEventSetFlags", set_flags_) &&
           quartz.find("CGEventKeyboardGetUnicodeString", event_text_) &&
           quartz.find("CFRelease", release_);
  }

  std::optional<std::vector<int>> keys_down() override {
    std::vector<int> codes;
    for (std::uint16_t code = 0; code < 128; ++code) {
      const bool modifier = code >= 0x36 && code <= 0x3f;
      if (!modifier && is_down_(kCombinedSessionState, code)) codes.push_back(code);
    }
    return codes;
  }

  std::vector<Keysym> symbols(int code) override {
    for (const NamedKey& key : named_keys()) {
      if (key.mac_code == code) return {key.symbol};
    }
    return {character(code, 0), character(code, kShiftFlag)};
  }

 private:
  static constexpr std::int32_t kCombinedSessionState = 0;
  static constexpr std::uint64_t kShiftFlag = 0x20000;

  // An event that is never posted tells what a key types in the current layout.
  Keysym character(int code, std::uint64_t flags) const {
    void* event = make_event_(nullptr, static_cast<std::uint16_t>(code), true);
    if (event == nullptr) return 0;
    std::uint16_t unit = 0;
    unsigned long length = 0;
    set_flags_(event, flags);
    event_text_(event, 1, &length, &unit);
    release_(event);
    return unit;
  }

  bool (*is_down_)(std::int32_t, std::uint16_t) = nullptr;
  void* (*make_event_)(void*, std::uint16_t, bool) = nullptr;
  void (*set_flags_)(void*, std::uint64_t) = nullptr;
  void (*event_text_)(void*, unsigned long, unsigned long*, std::uint16_t*) = nullptr;
  void (*release_)(const void*) = nullptr;
};

}  // namespace

std::unique_ptr<Keyboard> open_mac_keyboard() {
  auto keyboard = std::make_unique<MacKeyboard>();
  if (!keyboard->open()) return nullptr;
  return keyboard;
}

}  // namespace ngrid
