#include "base/random.hpp"
#include "catch.hpp"
#include "stages.hpp"

using namespace ngrid;
using namespace ngrid::test;
using Rows = std::vector<std::string>;
using Kind = Surface::Kind;

namespace {

Panel menu_of(int count, int highlight) {
  Panel panel{7, {}, highlight};
  for (int i = 0; i < count; ++i) panel.lines.push_back({decode_utf8("item " + std::to_string(i))});
  return panel;
}

}  // namespace

TEST_CASE("Half blocks show two pixels, and real letters") {
  TestStage test({6, 4}, 1);
  test.stage.scene.add({.tile = test.define(art_of("rg rb"))});
  test.stage.scene.add({.kind = Figure::kText, .at = spot_of(1, -3), .tint = {kWhite}},
                       {U"e\u0301ab"});
  Projector projector(test.surface(Kind::kHalfBlocks, {6, 2}, 1));
  const Projection shown = projector.project(test.stage, test.layers, kTestColumns);
  CHECK(rows_of(shown) == Rows{" ▀    ", " e\u0301ab  "});
  CHECK((*shown.palette)[shown.painting.looks[0]].style == style_of(kRed, kRed));
  CHECK((*shown.palette)[shown.painting.looks[1]].style == style_of(kGreen, kBlue));
}

TEST_CASE("However far a view is reduced, a small sprite stays in sight wherever it is") {
  TestStage test({10, 10}, 16);
  const Cell ball = test.define(art_of("r. .."));
  Projector projector(test.surface(Kind::kHalfBlocks, {19, 10}, 1.9));
  for (int step = 0; step < 150; ++step) {
    test.stage.scene.clear();
    test.stage.scene.add({.at = spot_of(step / 16.0, step / 17.0), .tile = ball});
    const Projection shown = projector.project(test.stage, test.layers, kTestColumns);
    const auto& looks = shown.painting.looks;
    REQUIRE(std::count_if(looks.begin(), looks.end(), [&](LookId look) {
              return (*shown.palette)[look].style != style_of(kBlack, kBlack);
            }) == 1);
  }
}

TEST_CASE("With only characters, figures go to the nearest cells") {
  TestStage test({4, 2}, 0);
  test.stage.scene.add({.at = spot_of(1.6, 0.4), .tile = U'@'});
  test.stage.scene.add({.kind = Figure::kText, .at = spot_of(2, 1), .tint = {kWhite}},
                       {U"hi", 1, Align::kRight});
  Projector projector(test.surface(Kind::kCharacters, {4, 2}, 2));
  CHECK(rows_of(projector.project(test.stage, test.layers, kTestColumns)) ==
        Rows{"    @   ", "  hi    "});
}

TEST_CASE("A panel spreads past a small grid on a terminal") {
  TestStage test({2, 1}, 0);
  test.stage.set_panels({menu_of(2, 1)});
  Projector projector(test.surface(Kind::kCharacters, {10, 5}, 2));
  const Rows rows = rows_of(projector.project(test.stage, test.layers, kTestColumns));
  CHECK(rows.at(1) == "       item 0       ");
  CHECK(rows.at(2) == "    >  item 1       ");
  CHECK(projector.line_at(7, spot_of(1, -0.5)) == 0);
  CHECK(projector.line_at(7, spot_of(1, 0.5)) == 1);
  CHECK_FALSE(projector.line_at(7, spot_of(-3.5, 0.5)));
  CHECK_FALSE(projector.line_at(8, spot_of(1, 0.5)));
}

TEST_CASE("On every surface a menu's highlight is in sight, and its lines are in order") {
  Random random(1);
  for (int round = 0; round < 120; ++round) {
    const Size size{random.between(16, 30), random.between(12, 20)};
    TestStage test(size, random.below(2) * 8);
    const int count = random.between(1, 60);
    const int highlight = random.below(count);
    Panel panel = menu_of(count, highlight);
    panel.place = Panel::Place(random.below(4));
    if (round % 5 == 0) panel.lines[0].text += U"蛇";
    test.stage.set_panels({panel});
    const auto kind = Kind(round % 4);
    const bool blocks = kind == Kind::kHalfBlocks;
    Projector projector(test.surface(kind, {size.width * (blocks ? 2 : 1), size.height},
                                     blocks ? 2 : 8 * random.between(1, 3)));
    projector.project(test.stage, test.layers, kTestColumns);
    std::vector<int> lines;
    for (int y = 0; y < 8 * size.height; ++y) {
      if (const auto line = projector.line_at(7, spot_of(size.width / 2.0, y / 8.0)))
        lines.push_back(*line);
    }
    CAPTURE(round);
    REQUIRE(std::is_sorted(lines.begin(), lines.end()));
    REQUIRE(std::binary_search(lines.begin(), lines.end(), highlight));
  }
}

TEST_CASE("In a window a plain grid stays cells, and a banner's letters suit the view") {
  const auto ink_height = [](Size size, int side) {
    TestStage test(size, 0);
    Projector projector(test.surface(Kind::kWindow, size, side));
    CHECK(projector.project(test.stage, test.layers, kTestColumns).picture == nullptr);
    test.stage.set_panels({{7, {{U"|", kRed}}}});
    const Projection shown = projector.project(test.stage, test.layers, kTestColumns);
    const auto& pixels = shown.picture->pixels();
    const auto first = std::find(pixels.begin(), pixels.end(), kRed);
    const auto last = std::find(pixels.rbegin(), pixels.rend(), kRed).base();
    return ((last - first) / shown.picture->size().width + 1) * shown.scale;
  };
  for (const int side : {1, 2, 8, 24, 120}) {
    CAPTURE(side);
    const auto height = ink_height({960 / side, 720 / side}, side);
    CHECK((height >= 24 && height <= 40));
  }
}

TEST_CASE("Letters that the font lacks are left to the editor, over the picture") {
  TestStage test({8, 5}, 2);
  test.stage.scene.add({.tile = test.define(art_of("rg"))});
  test.stage.set_panels({{7, {{U"蛇"}}}});
  Projector projector(test.surface(Kind::kWindow, {8, 5}, 16));
  const Projection shown = projector.project(test.stage, test.layers, kTestColumns);
  CHECK(rows_of(shown).at(2) == "蛇");
  CHECK(drawing_of((*shown.palette)[shown.painting.looks[0]].art) == "rg kk");
}
