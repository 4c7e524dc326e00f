#include "render/thumbnail.hpp"

#include "catch.hpp"

namespace ngrid {
namespace {

TEST_CASE("A thumbnail keeps its shape, and averages what it cannot show") {
  Art art({2, 2}, Color::from_rgb(0x202020));
  art[{0, 0}] = Color::from_rgb(0x60a020);
  TerminalColors every;
  CHECK(thumbnail(art, {3, 1}, every) == "\x0b\x0b\x12\x30\x40\x20\x0b\x0b\x12");
  CHECK(thumbnail(art, {1, 3}, every) == thumbnail(art, {3, 1}, every));
  TerminalColors two({Color::from_rgb(0x303030), Color::from_rgb(0xffffff)});
  CHECK(thumbnail(art, {1, 1}, two) == "000");
}

}  // namespace
}  // namespace ngrid
