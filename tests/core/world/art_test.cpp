#include "world/art.hpp"

#include "base/error.hpp"
#include "catch.hpp"
#include "drawings.hpp"

using namespace ngrid;
using namespace ngrid::test;

TEST_CASE("Art has a limited size") {
  CHECK_THROWS_WITH(Art({4097, 1}), "A picture cannot be 4097x1: each side is from 1 to 4096");
  CHECK_THROWS_AS(Art({0, 1}), Error);
  CHECK_THROWS_AS(Art::flat(kRed).resized({1 << 24, 1 << 24}), Error);
}

TEST_CASE("A bevel is light above and to the left") {
  CHECK(drawing_of(Art::bevel(kWhite, kRed, kBlack)) ==
        "wwwwwwwk wrrrrrrk wrrrrrrk wrrrrrrk wrrrrrrk wrrrrrrk wrrrrrrk kkkkkkkk");
}

TEST_CASE("Art is turned, mirrored and cut") {
  const Art art = art_of("rgb w.k");
  CHECK(drawing_of(art.turned_clockwise()) == "wr .g kb");
  CHECK(drawing_of(art.mirrored()) == "bgr k.w");
  CHECK(drawing_of(art.cut({1, 1, 2, 1})) == ".k");
  CHECK_THROWS_WITH(art.cut({2, 0, 2, 1}), "The 2x1 pixels at (2, 0) are outside the 3x2 picture");
  for (const Rect bad : {Rect{}, Rect{-1, 0, 1, 1}, Rect{1, 1, -1, -1}, Rect{0, 0, 1 << 24, 1}}) {
    CHECK_THROWS_AS(art.cut(bad), Error);
  }
}

TEST_CASE("Resizing repeats pixels, and treats opposite edges alike") {
  const Art art = art_of("rgb w.k");
  CHECK(drawing_of(art.resized({6, 4})) == "rrggbb rrggbb ww..kk ww..kk");
  CHECK(drawing_of(art.resized({4096, 4}).resized({3, 2})) == "rgb w.k");
  CHECK(drawing_of(art.resized({5, 1})) == "ww.kk");
}

TEST_CASE("The mean colour is of the pixels that show") {
  CHECK(art_of("rb ..").mean_color() == Color::from_rgb(0x7f007f));
  CHECK_FALSE(art_of("..").mean_color().visible());
  CHECK(Art({4096, 4096}, kWhite).mean_color() == kWhite);
  CHECK(art_of("rb").opaque());
  CHECK_FALSE(Art::flat({9, 9, 9, 254}).opaque());
}

TEST_CASE("A tint keeps the shape") {
  CHECK(drawing_of(art_of("r.g").tinted(kBlue, 255)) == "b.b");
  CHECK(drawing_of(art_of("r.g").tinted(kBlue, 0)) == "r.g");
  CHECK(art_of("r").tinted(kBlue, 51)[{0, 0}] == Color::from_rgb(0xcc0033));
}

TEST_CASE("Art over art keeps the detail of both, up to a limit") {
  CHECK(drawing_of(art_of("r.").over(art_of("gbw"))) == "rrrbww");
  CHECK(drawing_of(art_of("r").over(art_of("gbw"))) == "r");
  CHECK(Art::flat({255, 0, 0, 51}).over(art_of("b"))[{0, 0}] == Color::from_rgb(0x3300cc));
  CHECK(Art({127, 1}).over(Art({113, 300}, kRed)).size() == Size{128, 300});
}

TEST_CASE("Art over a hole keeps its own pixels") {
  CHECK(drawing_of(art_of("r..").over(art_of("..b"))) == "r.b");
}
