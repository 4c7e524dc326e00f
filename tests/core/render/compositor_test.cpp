#include "base/random.hpp"
#include "catch.hpp"
#include "stages.hpp"

using namespace ngrid;
using namespace ngrid::test;

namespace {

Art random_art(Random& random, Size size) {
  Art art(size);
  for (int i = 0; i < size.width * size.height; ++i) {
    art[{i % size.width, i / size.width}] = kColors.at(random.below(5));
  }
  return art;
}

int floored(int at, int step) { return (at - (at % step + step) % step) / step; }

// With four pixels to a cell. The place is one of the layer's pixels.
Color plain_layer_pixel(const Layer& layer, Point at) {
  Point cell{floored(at.x, 4), floored(at.y, 4)};
  const Point within{at.x - 4 * cell.x, at.y - 4 * cell.y};
  const auto [width, height] = layer.cells.size();
  if (layer.repeats_across) cell.x -= floored(cell.x, width) * width;
  if (layer.repeats_down) cell.y -= floored(cell.y, height) * height;
  if (!layer.cells.contains(cell) || layer.cells[cell] == kEmpty) return {};
  return layer.tiles->appearance(layer.cells[cell]).art[within];
}

Color plain_sprite_pixel(const Stage& stage, const Figure& figure, Point at) {
  const Art art = stage.tiles->appearance(figure.tile).art;
  at = at - Point{figure.at.x / (kFineOne / 4), figure.at.y / (kFineOne / 4)};
  if (!art.size().contains(at)) return {};
  return art[{figure.mirror ? art.size().width - 1 - at.x : at.x,
              figure.flip ? art.size().height - 1 - at.y : at.y}];
}

std::string drawing_with(Figure figure, std::string_view art = "r", Size size = {4, 4}) {
  TestStage test(size, 1);
  if (figure.kind == Figure::kSprite) figure.tile = test.define(art_of(art));
  test.stage.scene.add(figure);
  return drawing_of(test.picture());
}

}  // namespace

TEST_CASE("Layers at their own rates, and sprites between them, are as plain painting has them") {
  Random random(1);
  TestStage test({12, 9}, 4);
  Stage& stage = test.stage;
  Layer far{Grid({3, 2}, kEmpty), stage.tiles, true, false, 1, spot_of(0.5, 0), true, true, true};
  Layer near{Grid({5, 9}, kEmpty), stage.tiles, true, false, 2, spot_of(2, 1), true};
  Layer status{Grid({2, 2}, kEmpty), stage.tiles, true, true, 3};
  test.map.name = 4;
  test.layers = {&test.map, &far, &near, &status};
  for (int i = 0; i < 4; ++i) test.define(random_art(random, {4, 4}));
  for (const Size size : {Size{1, 3}, {8, 2}, {16, 5}}) test.define(random_art(random, size));
  test.map.cells.clear(kFirstNamed);
  Projector projector({Surface::Kind::kPicture, {}, spot_of(5, 3.5), 4 * kFineOne});
  for (int round = 0; round < 200; ++round) {
    for (Layer* layer : {&test.map, &far, &near, &status}) {
      layer->cells.plot({random.below(12), random.below(layer->cells.height())},
                        kFirstNamed + random.below(4));
    }
    const Point corner{2 * random.below(14), random.below(22)};
    stage.camera.jump(spot_of(corner.x / 4.0 + 2.5, corner.y / 4.0 + 1.75));
    stage.scene.clear();
    for (int i = 0; i < 30; ++i) {
      stage.scene.add({.fixed = random.below(3) == 0,
                       .mirror = random.below(2) == 0,
                       .flip = random.below(2) == 0,
                       .at = spot_of(random.between(-16, 48) / 4.0, random.between(-8, 36) / 4.0),
                       .tile = kFirstNamed + random.below(7),
                       .layer = random.below(5U)});
    }
    const Art picture = *projector.project(stage, test.layers, kTestColumns).picture;
    REQUIRE(picture.size() == Size{20, 14});
    Art expected(picture.size(), kBlack);
    for (int i = 0; i < 20 * 14; ++i) {
      const Point at{i % 20, i / 20};
      const auto cover = [&](Color color) {
        expected[at] = color.visible() ? color : expected[at];
      };
      const auto cover_with_sprites = [&](Cell layer, std::optional<bool> fixed_on_top) {
        for (const Figure& figure : stage.scene.figures) {
          if (figure.layer != Figure::kOnTop ? figure.layer == layer
                                             : figure.fixed == fixed_on_top) {
            cover(plain_sprite_pixel(stage, figure, figure.fixed ? at : at + corner));
          }
        }
      };
      cover(plain_layer_pixel(far, at + Point{corner.x / 2, 0}));
      cover_with_sprites(far.name, {});
      cover(plain_layer_pixel(test.map, at + corner));
      cover_with_sprites(test.map.name, {});
      cover(plain_layer_pixel(near, at + Point{corner.x * 2, corner.y}));
      cover_with_sprites(near.name, false);
      cover(plain_layer_pixel(status, at));
      cover_with_sprites(status.name, {});
      cover_with_sprites(Figure::kOnTop, true);
    }
    REQUIRE(drawing_of(picture) == drawing_of(expected));
  }
}

TEST_CASE("Sprites turn and grow about their centres") {
  const Spot at = spot_of(1, 1);
  CHECK(drawing_with({.at = at, .turn = kFineOne / 4}, "rg b.") == "kkkk kbrk kkgk kkkk");
  CHECK(drawing_with({.at = at, .turn = -kFineOne / 2}, "rg b.") == "kkkk kkbk kgrk kkkk");
  CHECK(drawing_with({.at = spot_of(0, 1), .turn = kFineOne / 4}, "rgb") == "krkk kgkk kbkk kkkk");
  CHECK(drawing_with({.at = at, .size = spot_of(2, 2)}, "rg b.") == "rrgg rrgg bbkk bbkk");
  CHECK(drawing_with({.at = at, .tint = {kWhite, 255}}, "rg b.") == "kkkk kwwk kwkk kkkk");
  CHECK(drawing_with({.at = at, .turn = kFineOne / 8}, "rrr rrr rrr", {5, 5}) ==
        "kkrkk krrrk rrrrr krrrk kkrkk");
}

TEST_CASE("Shapes cover each of their pixels once") {
  const Tint red{kRed};
  CHECK(drawing_with({.kind = Figure::kLine, .size = spot_of(3, 3), .tint = red}) ==
        "rkkk krkk kkrk kkkr");
  CHECK(drawing_with(
            {.kind = Figure::kRectangle, .filled = false, .size = spot_of(3, 4), .tint = red}) ==
        "rrrk rkrk rkrk rrrk");
  for (const auto kind : {Figure::kRectangle, Figure::kCircle}) {
    for (const bool filled : {false, true}) {
      TestStage test({9, 9}, 1);
      test.stage.scene.add({.kind = kind,
                            .filled = filled,
                            .opacity = 100,
                            .at = spot_of(4, 4),
                            .size = spot_of(3, 3),
                            .tint = red});
      const Art picture = test.picture();
      for (const Color pixel : picture.pixels()) REQUIRE((pixel.red == 0 || pixel.red == 100));
      CHECK(picture.mean_color().red > 0);
    }
  }
}

TEST_CASE("Figures of any place and size are clipped, on every surface") {
  Random random(2);
  const std::array<Fine, 7> lengths{-kFarthestFine, -kFineOne,    0, 1, kFineOne,
                                    99 * kFineOne,  kFarthestFine};
  const auto any = [&] { return Spot{lengths.at(random.below(7)), lengths.at(random.below(7))}; };
  for (int round = 0; round < 400; ++round) {
    TestStage test({3, 2}, random.below(2) * random.between(1, 20));
    const Figure figure{.kind = Figure::Kind(random.below(6)),
                        .filled = random.below(2) == 0,
                        .at = any(),
                        .size = any(),
                        .turn = any().x,
                        .tile = test.define(art_of("rg")),
                        .tint = {kRed, 9}};
    if (figure.kind == Figure::kText) {
      test.stage.scene.add(
          figure, {U"é 蛇\nx", random.below(33), Align(random.below(3)), std::abs(any().x)});
    } else {
      test.stage.scene.add(figure);
    }
    const auto kind = Surface::Kind(random.below(4));
    Projector projector(test.surface(kind, {3, 2}, random.between(1, 40)));
    const Projection projection = projector.project(test.stage, test.layers, kTestColumns);
    REQUIRE((projection.picture != nullptr ? projection.picture->opaque()
                                           : projection.painting.looks.size() == 6));
  }
}

TEST_CASE("Fog hides sprites, but not those that are fixed to the view") {
  TestStage test({3, 1}, 1);
  test.map.cells.clear(test.define(art_of("w")));
  test.stage.fog.reveal({3, 1}, std::vector<Point>{{1, 0}});
  test.stage.fog.reveal({3, 1}, std::vector<Point>{{0, 0}});
  test.stage.scene.add({.tile = test.define(art_of("rrr"))});
  CHECK(test.picture().pixels() ==
        std::vector{kRed, kWhite.toward(kBlack, kRememberedDimming), kBlack});
  test.stage.scene.figures[0].fixed = true;
  CHECK(drawing_of(test.picture()) == "rrr");
}

TEST_CASE("A frame that would take many seconds is refused") {
  TestStage test({64, 64}, 64);
  for (int i = 0; i < 20; ++i) {
    test.stage.scene.add({.kind = Figure::kRectangle, .size = spot_of(64, 64), .tint = {kRed}});
  }
  CHECK_THROWS_AS(test.picture(), Error);
}
