#include "world/lettering.hpp"

#include "base/random.hpp"
#include "base/utf8.hpp"
#include "catch.hpp"

using namespace ngrid;

namespace {

using Rows = std::vector<std::string>;

int columns_of(char32_t character) {
  if (character == U'\u0301') return 0;
  return character >= U'\u3000' ? 2 : 1;
}

Layer empty_layer(Size size) { return {Grid(size, kEmpty), std::make_shared<Tileset>()}; }

// An empty cell is two dots.
Rows rows_of(const Layer& layer) {
  Rows rows(layer.cells.height());
  for (int y = 0; y < layer.cells.height(); ++y) {
    for (const Cell cell : layer.cells.row(y)) {
      rows[y] += cell == kEmpty ? ".." : encode_utf8(layer.tiles->label(cell).text);
    }
  }
  return rows;
}

Rows drawn(std::u32string_view text, const TextBox& box) {
  Layer layer = empty_layer({4, 2});
  draw_text(layer, text, box, columns_of);
  return rows_of(layer);
}

}  // namespace

TEST_CASE("Text has two columns to a cell, and is aligned in its box") {
  CHECK(drawn(U"abc", {{0, 0}, 4}) == Rows{"abc ....", "........"});
  CHECK(drawn(U"ab\nabcd", {{0, 0}, 4, Align::kCenter}) == Rows{".. ab ..", "..abcd.."});
  CHECK(drawn(U"abc", {{1, 1}, 3, Align::kRight}) == Rows{"........", ".... abc"});
}

TEST_CASE("Lines wrap at a space, or else inside a word") {
  CHECK(drawn(U"ab cdef", {{0, 0}, 3}) == Rows{"ab......", "cdef...."});
  CHECK(drawn(U"abcdef gh", {{0, 0}, 3}) == Rows{"abcdef..", "gh......"});
  CHECK(drawn(U"abcdefgh", {{0, 0}, 3}) == Rows{"abcdef..", "gh......"});
}

TEST_CASE("A wide letter has a cell to itself, and a mark stays with its letter") {
  CHECK(drawn(U"a蛇b", {{0, 0}, 4}) == Rows{"a 蛇b ..", "........"});
  CHECK(drawn(U"\u0301e\u0301f", {{0, 0}, 4}) == Rows{"e\u0301f......", "........"});
}

TEST_CASE("CRLF, a BOM and control characters do no harm") {
  CHECK(drawn(U"\ufeffa\tb\r\nc\x9b"
              U"d\r\n",
              {{0, 0}, 4}) == Rows{"a b ....", "c d ...."});
}

TEST_CASE("Text is clipped, and its lines are still counted") {
  Layer layer = empty_layer({2, 1});
  CHECK(draw_text(layer, U"one\n\nabcdefgh\nfour", {{-1, -2}, 9}, columns_of) == 4);
  CHECK(rows_of(layer) == Rows{"cdef"});
  CHECK(draw_text(layer, U"", {{0, 0}, 2}, columns_of) == 0);
  for (const int width : {-(1 << 24), 0}) {
    CHECK(draw_text(layer, U"ab蛇", {{1 << 24, 1 << 24}, width, Align::kRight}, columns_of) == 3);
  }
  CHECK(rows_of(layer) == Rows{"cdef"});
}

TEST_CASE("A heap of marks gives a label that a snapshot can hold") {
  Layer layer = empty_layer({1, 1});
  const std::u32string heaped = U"e" + std::u32string(500, U'\u0301');
  draw_text(layer, heaped + heaped, {{0, 0}, 1}, columns_of);
  const std::u32string& text = layer.tiles->label(layer.cells[{0, 0}]).text;
  CHECK(text.size() <= Label::kLongest);
  CHECK(std::count(text.begin(), text.end(), U'e') == 2);
}

TEST_CASE("Any text stays in its box, fills whole cells, and keeps its letters in order") {
  constexpr std::u32string_view kAlphabet = U"abcdé蛇  \n";
  const auto is_blank = [](char32_t letter) { return letter == U' ' || letter == U'\n'; };
  Random random(1);
  for (int round = 0; round < 500; ++round) {
    std::u32string text(random.below(30), 0);
    for (char32_t& letter : text) letter = kAlphabet[random.below(kAlphabet.size())];
    const TextBox box{{2, 0}, random.between(1, 6), static_cast<Align>(random.below(3))};
    Layer layer = empty_layer({10, 30});
    const int lines = draw_text(layer, text, box, columns_of);
    std::u32string shown;
    for (int index = 0; index < 300; ++index) {
      const Point at{index % 10, index / 10};
      if (layer.cells[at] == kEmpty) continue;
      REQUIRE(Size{box.width, lines}.contains(at - box.origin));
      const std::u32string& cell = layer.tiles->label(layer.cells[at]).text;
      // A lone letter that is centred may have its cell to itself.
      const bool lone = text.size() == 1 && box.align == Align::kCenter && cell.size() == 1;
      REQUIRE((lone || cell == U"蛇" ||
               (cell.size() == 2 && cell.find(U'蛇') == std::u32string::npos)));
      shown += cell;
    }
    std::erase_if(text, is_blank);
    std::erase_if(shown, is_blank);
    REQUIRE(encode_utf8(shown) == encode_utf8(text));
  }
}
