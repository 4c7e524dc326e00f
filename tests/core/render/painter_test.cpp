#include "render/painter.hpp"

#include "base/utf8.hpp"
#include "catch.hpp"
#include "drawings.hpp"
#include "maps.hpp"
#include "render/pixel_font.hpp"

using namespace ngrid;
using namespace ngrid::test;

namespace {

int columns_of(char32_t character) { return character >= U'\u3000' ? 2 : 1; }

// A map, with a layer of items and a fixed panel above it.
struct Setting {
  explicit Setting(Size size) {
    for (Layer* layer : {&map, &items, &panel}) *layer = {Grid(size, kEmpty), stage.tiles, true};
    panel.fixed = true;
  }

  Painting paint(Painter& painter, Rect view) const {
    static const Columns columns = columns_of;
    return painter.paint(stage, std::array{&map, &items, &panel}, view, columns);
  }

  Look corner(bool for_terminal) const {
    Painter painter = for_terminal ? Painter(TerminalColors()) : Painter(8);
    const LookId look = paint(painter, {0, 0, 1, 1}).looks.at(0);
    return painter.palette()[look];
  }

  Stage stage;
  Layer map;
  Layer items;
  Layer panel;
};

// One pixel of a view of 2x2 art, worked out with no palette.
Color plain_pixel(const Setting& scene, Rect view, Point cell, Point pixel) {
  Color color = kBlack;
  const auto cover = [&](const Layer& layer, Point at) {
    if (layer.cells[at] == kEmpty) return;
    const Color top = scene.stage.tiles->appearance(layer.cells[at]).art[pixel];
    if (top.visible()) color = top;
  };
  const Point at = cell + view.origin();
  const Fog::State state = scene.stage.fog[at];
  if (state != Fog::kUnseen) cover(scene.map, at);
  if (state == Fog::kRemembered) color = color.toward(kBlack, 140);
  if (state == Fog::kVisible) cover(scene.items, at);
  cover(scene.panel, cell);
  return color.toward(scene.stage.tint.color, scene.stage.tint.amount);
}

Cell random_tile(Random& random) { return kFirstNamed + random.below(4U); }

Tile random_art_tile(Random& random) {
  Art art({2, 2});
  for (int at = 0; at < 4; ++at) art[{at % 2, at / 2}] = kColors.at(random.below(4));
  return {{U"  ", kWhite, {}}, art};
}

void change_something(Setting& scene, Random& random) {
  Stage& stage = scene.stage;
  std::vector<Point> sight(20);
  for (Point& at : sight) at = random_point(scene.map.cells, random);
  for (Layer* layer : {&scene.map, &scene.map, &scene.items, &scene.panel}) {
    const Cell cell = random.below(2) == 0 ? kEmpty : random_tile(random);
    layer->cells.set(random_point(layer->cells, random), cell);
  }
  const int change = random.below(20);
  const Cell tile = random_tile(random);
  if (change == 0) stage.tiles->define(tile, random_art_tile(random));
  if (change == 1) stage.tiles->show_as(tile, random_tile(random));
  if (change == 2) stage.tint = {kColors.at(random.between(1, 5)), random.below(3) * 100};
  if (change == 3) stage.fog.lift();
  if (change > 15) stage.fog.reveal(scene.map.cells.size(), sight);
  stage.camera.jump({sight[0].x * kFineOne, sight[0].y * kFineOne});
}

}  // namespace

TEST_CASE("Through any changes, a painter's pixels are those of plain painting") {
  Random random(1);
  Setting scene({7, 6});
  for (Cell tile = 0; tile < 4; ++tile) {
    scene.stage.tiles->define(kFirstNamed + tile, random_art_tile(random));
  }
  Painter painter(8);
  for (int round = 0; round < 600; ++round) {
    change_something(scene, random);
    const Rect view = scene.stage.view_of({7, 6}, {random.between(1, 8), random.between(1, 7)});
    const Painting frame = scene.paint(painter, view);
    int wrong = 0;
    for (const Point cell : points_of(Grid(view.size(), 0))) {
      const Art art =
          painter.palette()[frame.looks.at(view.size().index(cell))].art.resized({2, 2});
      for (const Point pixel : {Point{0, 0}, {1, 0}, {0, 1}, {1, 1}}) {
        wrong += int{art[pixel] != plain_pixel(scene, view, cell, pixel)};
      }
    }
    CAPTURE(round);
    REQUIRE(wrong == 0);
  }
}

TEST_CASE("On a terminal a cell is two columns of the top text, on the top paper") {
  Setting scene({1, 1});
  const auto text_with = [&](const char32_t* text) {
    scene.items.cells.set({0, 0}, scene.stage.tiles->intern({text, kRed, {}}));
    return encode_utf8(scene.corner(true).text);
  };
  scene.map.cells.set({0, 0}, scene.stage.tiles->intern({U"##", kWhite, kBlue}));
  CHECK(text_with(U"a") == "a ");
  CHECK(text_with(U"蛇") == "蛇");
  CHECK(text_with(U"a蛇") == "a ");
  CHECK(scene.corner(true).shows == Shows::kText);
  CHECK(scene.corner(true).style == style_of(kRed, kBlue));
}

TEST_CASE("In a window ASCII is drawn, and other text and images are left to the editor") {
  Setting scene({1, 1});
  scene.stage.tiles->define(kFirstNamed, {{U"  ", kWhite, kBlue}});
  scene.stage.tiles->define(kFirstNamed + 1, {{U"im", kWhite, {}}, {}, -3});
  scene.map.cells.set({0, 0}, kFirstNamed);
  scene.items.cells.set({0, 0}, 'A');
  CHECK(drawing_of(scene.corner(false).art) ==
        drawing_of(letter_art(U"A", kWhite, kBlue, 8).value()));
  scene.items.cells.set({0, 0}, U'蛇');
  CHECK(scene.corner(false).shows == Shows::kBoxed);
  CHECK(scene.corner(false).style == style_of(kWhite, kBlue));
  scene.items.cells.set({0, 0}, kFirstNamed + 1);
  CHECK((scene.corner(false).shows == Shows::kObject && scene.corner(false).style == -3));
  CHECK(encode_utf8(scene.corner(true).text) == "im");
}

TEST_CASE("Layers may be smaller than the view") {
  Setting scene({3, 2});
  scene.items.cells.reset({1, 1}, 'a');
  scene.panel.cells.reset({0, 0}, 'b');
  Painter painter{TerminalColors()};
  const Painting frame = scene.paint(painter, {0, 0, 3, 2});
  CHECK(std::count(frame.looks.begin(), frame.looks.end(), frame.looks.back()) == 5);
  CHECK(scene.paint(painter, {}).looks.empty());
}

TEST_CASE("Ever new colours do not make the palette grow without end") {
  Setting scene({50, 20});
  Painter painter{TerminalColors()};
  std::uint32_t paper = 0;
  for (int round = 0; round < 30; ++round) {
    for (const Point at : points_of(scene.map.cells)) {
      scene.map.cells.set(at, scene.stage.tiles->intern({U" ", kWhite, Color::from_rgb(++paper)}));
    }
    const LookId last = scene.paint(painter, {0, 0, 50, 20}).looks.back();
    REQUIRE(painter.palette()[last].style ==
            style_of(Color::from_rgb(paper), Color::from_rgb(paper)));
    REQUIRE(painter.palette().size() < 22'000);
  }
}
