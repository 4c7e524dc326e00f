#include "world/options.hpp"

#include "base/error.hpp"
#include "base/random.hpp"
#include "catch.hpp"

using namespace ngrid;

namespace {

constexpr int kGlyph = 0;
constexpr int kColorTty = 3;

Choice always(Datum datum) { return {0b111111, datum}; }

}  // namespace

TEST_CASE("In each chain the first choice with the mode and a value wins") {
  Random random(1);
  for (int round = 0; round < 1000; ++round) {
    const int mode = random.below(6);
    DisplayOption option;
    std::vector<std::optional<int>> expected;
    for (std::vector<Choice>* chain : {&option.glyphs, &option.faces, &option.colors}) {
      chain->resize(random.below(5));
      expected.emplace_back();
      for (int index = std::ssize(*chain) - 1; index >= 0; --index) {
        const auto modes = random.below<std::uint8_t>(64);
        const bool has_value = random.below(3) > 0;
        (*chain)[index] = {modes, has_value ? Datum::kOther : Datum::kAbsent};
        if (has_value && (modes & (1 << mode)) != 0) expected.back() = index;
      }
    }
    const Resolution winners = resolve(0, option, mode);
    REQUIRE(std::vector{winners.glyph, winners.face, winners.color} == expected);
  }
}

TEST_CASE("A missing image gives way to the next character of that mode, if there is one") {
  std::vector glyphs{always(Datum::kMissingImage), always(Datum::kColorize),
                     Choice{1 << kColorTty, Datum::kCharacter}};
  CHECK_FALSE(resolve(0, {glyphs, {}, {}}, kGlyph).glyph);
  glyphs.push_back(always(Datum::kCharacter));
  CHECK(resolve(0, {glyphs, {}, {}}, kGlyph).glyph == 3);
}

TEST_CASE("Winners that cannot be shown are refused, by tile, part and display") {
  CHECK_THROWS_WITH(resolve(7, {{always(Datum::kColorize)}, {}, {}}, kGlyph),
                    "Tile 7: colorize needs a colour [R G B] for the glyph display");
  CHECK_THROWS_WITH(
      resolve(2, {{}, {always(Datum::kColorTtyFace)}, {always(Datum::kRgb)}}, kColorTty),
      "Tile 2: the face needs the name of a colour for the color-tty display");
  CHECK_THROWS_AS(resolve(0, {{}, {always(Datum::kColorXFace)}, {always(Datum::kColorName)}}, 1),
                  Error);
  CHECK(resolve(0, {{always(Datum::kColorize)}, {}, {always(Datum::kRgb)}}, kGlyph).color == 0);
  CHECK(resolve(0, {{}, {always(Datum::kColorTtyFace)}, {}}, kColorTty).face == 0);
}

TEST_CASE("A chain that breaks off matters only if nothing before it wins") {
  for (const auto part : {&DisplayOption::glyphs, &DisplayOption::faces, &DisplayOption::colors}) {
    DisplayOption option;
    option.*part = {{1 << kGlyph, Datum::kOther}, always(Datum::kMalformed)};
    CHECK_NOTHROW(resolve(0, option, kGlyph));
    CHECK_THROWS_AS(resolve(0, option, kColorTty), Error);
  }
}
