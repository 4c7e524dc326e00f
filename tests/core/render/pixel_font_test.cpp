#include <set>

#include "catch.hpp"
#include "stages.hpp"

using namespace ngrid;
using namespace ngrid::test;

namespace {

std::string written(std::u32string_view text, int size) {
  const PixelFont font(size);
  Art art({font.width_of(text) + 1, font.line_height()}, kBlack);
  font.draw(art, text, {}, kWhite, 255);
  return drawing_of(art);
}

}  // namespace

TEST_CASE("Each letter of Latin-1 has a picture of its own, which fits its line") {
  for (const int size : {0, 1}) {
    std::set<std::string> seen{written(U"蛇", size)};
    for (char32_t code = U'!'; code <= 0xff; ++code) {
      if ((code > U'~' && code <= 0xa0) || code == 0xad) continue;
      CAPTURE(size, int(code));
      CHECK(PixelFont::has_all({&code, 1}));
      CHECK(seen.insert(written({&code, 1}, size)).second);
    }
  }
  CHECK_FALSE(PixelFont::has_all(U"a蛇"));
}

TEST_CASE("A larger size is the usual font with larger pixels") {
  Art small({20, 11}, kBlack);
  Art large({60, 33}, kBlack);
  PixelFont(1).draw(small, U"Ég.", {}, kWhite, 255);
  PixelFont(3).draw(large, U"Ég.", {}, kWhite, 255);
  CHECK(drawing_of(enlarged(small, 3)) == drawing_of(large));
  CHECK(PixelFont(3).width_of(U"Ég.") == 39);
}

TEST_CASE("In cells, m and W have three stems wherever there is room") {
  const auto has_stems = [](const Art& art) {
    return drawing_of(art).find("wkwkw") != std::string::npos;
  };
  CHECK(has_stems(letter_art(U"m", kWhite, kBlack, 8).value()));
  CHECK(has_stems(letter_art(U"W ", kWhite, kBlack, 16).value()));
  CHECK(letter_art(U"Wm", kWhite, kBlack, 48).value().size() == Size{12, 12});
  CHECK_FALSE(letter_art(U"abc", kWhite, kBlack, 16));
  CHECK_FALSE(letter_art(U"蛇", kWhite, kBlack, 16));

  TestStage test({3, 1}, 8);
  draw_text(test.map, U" mi", {{0, 0}, 3}, kTestColumns);
  CHECK(drawing_of(test.picture()).find("kwwwwkkkkkkk") != std::string::npos);
}

TEST_CASE("Wide words in small cells keep a space between them") {
  Art art({40, 8}, kBlack);
  draw_cramped(art, U" mm mm", {}, 8, kWhite);
  CHECK(drawing_of(art.cut({0, 5, 30, 1})) == "kkwkwkwkwkwkwkkkkwkwkwkwkwkwkk");
}
