#include "render/terminal_colors.hpp"

#include "base/random.hpp"
#include "catch.hpp"

using namespace ngrid;

namespace {

std::vector<Color> eight_colors() {
  std::vector<Color> colors;
  for (const int rgb : {0, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5}) {
    colors.push_back(Color::from_rgb(rgb));
  }
  return colors;
}

std::vector<Color> cube_and_greys() {
  std::vector<Color> colors;
  colors.reserve(240);
  const auto level = [](int step) { return step == 0 ? 0 : 55 + 40 * step; };
  for (int i = 0; i < 216; ++i) {
    colors.push_back(Color::from_rgb(level(i / 36) << 16 | level(i / 6 % 6) << 8 | level(i % 6)));
  }
  for (int i = 0; i < 24; ++i) colors.push_back(Color::from_rgb((8 + 10 * i) * 0x010101));
  return colors;
}

}  // namespace

TEST_CASE("Dark stays dark, grey stays grey, and blue stays blue") {
  TerminalColors few(eight_colors());
  TerminalColors many(cube_and_greys());
  for (const int dark : {0x10182c, 0x0b0b12, 0x14141f, 0x201018}) {
    CHECK(few.nearest(Color::from_rgb(dark)) == kBlack);
    const Color shown = many.nearest(Color::from_rgb(dark));
    CHECK((shown.red == shown.blue && shown.blue < 0x30));
  }
  for (int level = 0; level < 256; ++level) {
    const Color shown = few.nearest(Color::from_rgb(level * 0x010101));
    REQUIRE((shown.red == shown.green && shown.green == shown.blue));
  }
  CHECK(many.nearest(Color::from_rgb(0x29366f)).rgb() == 0x000087);
  for (const Color color : cube_and_greys()) REQUIRE(many.nearest(color) == color);
  CHECK(TerminalColors().nearest(Color::from_rgb(0x123457)).rgb() == 0x123457);
}

TEST_CASE("Text never takes the colour of its ground") {
  Random random(1);
  for (const auto& colors : {eight_colors(), cube_and_greys(), std::vector{kBlack, kWhite}}) {
    TerminalColors terminal(colors);
    for (int round = 0; round < 300; ++round) {
      const Color paper = Color::from_rgb(random.below(1 << 24));
      const Label shown = terminal.adapted(
          {U"ab", paper.toward(paper.brightness() < 128 ? kWhite : kBlack, 60), paper});
      REQUIRE(shown.ink != shown.paper);
    }
  }
}

TEST_CASE("With no colours, a floor, a dim wall and a bright wall all differ") {
  TerminalColors terminal({kBlack, kWhite});
  const auto shown = [&](int rgb) {
    return terminal.adapted({U"  ", kWhite, Color::from_rgb(rgb)});
  };
  CHECK((shown(0x10182c).blank() && shown(0x10182c).paper == kBlack));
  CHECK_FALSE(shown(0x505050).blank());
  CHECK(shown(0x7482b4).paper == kWhite);
}
