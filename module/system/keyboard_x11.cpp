// Asks the X server, on a connection of its own. XCB reports a lost connection by a null reply,
// where Xlib would call Emacs's handler, which ends the session.
#include <cstdlib>

#include "system/keyboard.hpp"
#include "system/shared_library.hpp"

namespace ngrid {
namespace {

class X11Keyboard final : public Keyboard {
 public:
  X11Keyboard() = default;
  X11Keyboard(const X11Keyboard&) = delete;
  X11Keyboard& operator=(const X11Keyboard&) = delete;
  ~X11Keyboard() override {
    if (connection_ != nullptr) disconnect_(connection_);
  }

  bool open(const std::string& display) {
    const SharedLibrary xcb("libxcb.so.1");
    void* (*connect)(const char*, int*) = nullptr;
    if (!(xcb.find("xcb_connect", connect) && xcb.find("xcb_disconnect", disconnect_) &&
          xcb.find("xcb_poll_for_event", next_event_) &&
          xcb.find("xcb_query_keymap", ask_keymap_) &&
          xcb.find("xcb_query_keymap_reply", keymap_) &&
          xcb.find("xcb_get_keyboard_mapping", ask_mapping_) &&
          xcb.find("xcb_get_keyboard_mapping_reply", mapping_))) {
      return false;
    }
    connection_ = connect(display.c_str(), nullptr);
    return true;
  }

  std::optional<std::vector<int>> keys_down() override {
    const Owned<Keymap> keymap(keymap_(connection_, ask_keymap_(connection_), nullptr));
    if (!keymap) return std::nullopt;
    // Every client is told of each change of layout, and those events would pile up.
    while (Owned<void>(next_event_(connection_))) {
    }
    std::vector<int> codes;
    for (int code = 0; code < 256; ++code) {
      if ((keymap->bits[code / 8] >> (code % 8) & 1) != 0) codes.push_back(code);
    }
    return codes;
  }

  std::vector<Keysym> symbols(int code) override {
    const Cookie question = ask_mapping_(connection_, static_cast<std::uint8_t>(code), 1);
    const Owned<Mapping> mapping(mapping_(connection_, question, nullptr));
    if (!mapping) return {};
    const auto* first = reinterpret_cast<const Keysym*>(mapping.get() + 1);
    return {first, first + mapping->length};
  }

 private:
  // The replies' layouts are fixed by the X protocol.
  struct Keymap {
    std::uint8_t header[8];
    std::uint8_t bits[32];
  };
  struct Mapping {
    std::uint32_t header;
    std::uint32_t length;
    std::uint8_t unused[24];
  };
  struct Cookie {
    unsigned sequence;
  };
  struct Free {
    void operator()(void* reply) const { std::free(reply); }
  };
  template <class Reply>
  using Owned = std::unique_ptr<Reply, Free>;

  void* connection_ = nullptr;
  void (*disconnect_)(void*) = nullptr;
  void* (*next_event_)(void*) = nullptr;
  Cookie (*ask_keymap_)(void*) = nullptr;
  Keymap* (*keymap_)(void*, Cookie, void**) = nullptr;
  Cookie (*ask_mapping_)(void*, std::uint8_t, std::uint8_t) = nullptr;
  Mapping* (*mapping_)(void*, Cookie, void**) = nullptr;
};

}  // namespace

std::unique_ptr<Keyboard> open_x11_keyboard(const std::string& display) {
  auto keyboard = std::make_unique<X11Keyboard>();
  if (!keyboard->open(display)) return nullptr;
  return keyboard;
}

}  // namespace ngrid
