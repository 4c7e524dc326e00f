#include "system/keyboard.hpp"

#include <map>

#include "catch.hpp"

namespace ngrid {
namespace {

enum : int { kShift = 50, kD = 40, kSlash = 61, kRight = 114, kKeypad4 = 83 };

// A Latin and a Cyrillic layout, as X11 lists them.
class ListedKeyboard final : public Keyboard {
 public:
  std::optional<std::vector<int>> keys_down() override { return std::nullopt; }
  std::vector<Keysym> symbols(int code) override { return layout_.at(code); }

 private:
  std::map<int, std::vector<Keysym>> layout_{{kShift, {0xffe1, 0}},
                                             {kD, {'d', 'D', 0x6d7, 0x6f7}},
                                             {kSlash, {'/', '?'}},
                                             {kRight, {0xff53}},
                                             {kKeypad4, {0xff96, 0xffb4}}};
};

int key_of(const std::vector<int>& down, std::string_view name,
           const std::vector<int>& taken = {}) {
  ListedKeyboard keyboard;
  return find_key(keyboard, down, name, taken).value_or(-1);
}

TEST_CASE("An event goes to the key that types it, whatever else is down") {
  const std::vector<int> down{kShift, kD, kSlash, kRight};
  CHECK(key_of(down, "d") == kD);
  CHECK(key_of(down, "D") == kD);
  CHECK(key_of(down, "?") == kSlash);
  CHECK(key_of(down, "right", {kRight}) == kRight);
}

TEST_CASE("An event whose key is up again gets no other key") {
  CHECK(key_of({kShift, kD}, "right") == -1);
  CHECK(key_of({kRight}, " ") == -1);
}

TEST_CASE("An event of another script gets a free key that is not a modifier") {
  CHECK(key_of({kShift, kRight, kD}, "в", {kRight}) == kD);
  CHECK(key_of({kShift, kRight}, "в", {kRight}) == -1);
  CHECK(key_of({kKeypad4}, "kp-4") == kKeypad4);
}

TEST_CASE("A keyboard that cannot be reached says so") {
  const auto keyboard = open_x11_keyboard("not a display");
  CHECK((!keyboard || !keyboard->keys_down()));
  CHECK(open_gtk_keyboard() == nullptr);
}

}  // namespace
}  // namespace ngrid
