#include "display/text_frame.hpp"

#include "catch.hpp"

namespace ngrid {
namespace {

TEST_CASE("Text becomes rows, in which a marked newline is a cell") {
  TextLooks looks;
  looks.define(U'\n', {Shows::kPicture, Art::flat(kWhite)});
  const GridText grid{U"a\nb  \nc", 1, {{2, 4, GridText::kOwn}}};
  LookRows frame;
  CHECK(looks.fill(grid, frame) == std::vector<Cell>{'b'});
  looks.define(U'b', {});
  CHECK(looks.fill(grid, frame).empty());
  REQUIRE(frame.rows.size() == 2);
  CHECK(frame.rows[0].length == 5);
  CHECK(frame.looks[0] == Palette::kBufferLook);
  CHECK(frame.looks[1] == 1);
  CHECK(looks.widest().tiles == 1);
  CHECK(looks.widest().letters == 2);
}

TEST_CASE("A row counts as text until it has had a tile, even once the looks are cleared") {
  TextLooks looks;
  const auto show_text = [&](const std::u32string& text) {
    looks.define(U'#', {Shows::kPicture, Art::flat(kWhite)});
    looks.define(U'.', {});
    LookRows frame;
    looks.fill({text, 1, {{1, 3, GridText::kOwn}, {4, 6, GridText::kOwn}, {7, 9, GridText::kOwn}}},
               frame);
    looks.clear_looks();
    // The fourth row is in no frame.
    return looks.count_text_rows(1, 3, 4);
  };
  CHECK(show_text(U"#.\n..\n..\n") == 2);
  CHECK(show_text(U"..\n.#\n..\n") == 1);
}

TEST_CASE("Painted rows are pictures, unless they have other text or the cursor") {
  TextLooks looks;
  const GridText grid{
      U"  \n x\n  ",
      1,
      {{1, 3, GridText::kPainted}, {4, 5, GridText::kPainted}, {7, 9, GridText::kPainted}},
      std::string(9, '\xc8'),
      8};
  LookRows frame;
  const Cell key = TextLooks::painted_key(U' ', 200);
  CHECK(looks.fill(grid, frame) == std::vector{key});
  looks.define(key, {Shows::kText, Art(), U" ", -1}, Art::flat(kWhite));
  looks.fill(grid, frame);
  CHECK(looks.palette().shows(frame.looks[0]) == Shows::kPicture);
  CHECK(looks.palette().shows(frame.looks[3]) == Shows::kText);
  CHECK(looks.palette().shows(frame.looks[6]) == Shows::kText);
}

TEST_CASE("Plain text is covered only where it touches a coloured cell") {
  TextLooks looks;
  looks.define(TextLooks::painted_key(U'.', TextLooks::kNoPaint), {Shows::kText, Art(), U"."});
  looks.define(U'#', {Shows::kText, Art(), U"#", -1});
  const GridText grid{
      U"..x.#", 1, {{1, 3, GridText::kUnset}, {4, 5, GridText::kUnset}, {5, 6, GridText::kOwn}}};
  LookRows frame;
  looks.fill(grid, frame);
  CHECK(frame.looks == std::vector<LookId>{0, 0, 0, 1, 2});
}

}  // namespace
}  // namespace ngrid
