#include "world/tileset.hpp"

#include <set>

#include "base/error.hpp"
#include "base/utf8.hpp"
#include "catch.hpp"
#include "drawings.hpp"

using namespace ngrid;
using namespace ngrid::test;

namespace {

enum Name : Cell { kWall = kFirstNamed, kWater, kFloor, kSolid, kWet };

Tile tile_of(const char32_t* text, std::vector<Cell> flags = {}) {
  return {{text, kWhite, kBlack}, {}, 0, std::move(flags)};
}

std::string text_of(const Tileset& tiles, Cell cell) {
  return encode_utf8(tiles.appearance(cell).label.text);
}

}  // namespace

TEST_CASE("A character appears as itself, unless it is a tile or cannot be printed") {
  Tileset tiles;
  tiles.define('#', tile_of(U"[]"));
  CHECK(text_of(tiles, '#') == "[]");
  CHECK(text_of(tiles, U'é') == "é");
  for (const Cell cell : {Cell{0}, Cell{'\n'}, Cell{0x7f}, Cell{0x9b}, kEmpty, Cell{kWall}}) {
    CHECK(text_of(tiles, cell) == " ");
  }
}

TEST_CASE("A tile can borrow a look, and keeps its flags") {
  Tileset tiles;
  tiles.define(kWall, tile_of(U"##", {kSolid}));
  tiles.define(kWater, tile_of(U"~~"));
  const auto defined = tiles.revision();
  tiles.show_as(kWall, kWall);
  CHECK(tiles.revision() == defined);
  tiles.show_as(kWall, kWater);
  tiles.show_as(kWater, kWall);
  CHECK(tiles.revision() > defined);
  CHECK(text_of(tiles, kWall) + text_of(tiles, kWater) == "~~##");
  CHECK(tiles.is_kind(kWall, kSolid));
  tiles.define(kWall, tile_of(U"[]"));
  CHECK(text_of(tiles, kWall) + text_of(tiles, kWater) == "[][]");
}

TEST_CASE("Labels share a cell only if they look the same") {
  Tileset tiles;
  const std::vector<Label> labels{{U"ab", kRed, {}},
                                  {U"ab", kRed, kBlack},
                                  {U"ab", kBlack, kRed},
                                  {U"ab", kBlue, {}},
                                  {U"ac", kRed, {}}};
  std::set<Cell> cells;
  for (int round = 0; round < 2; ++round) {
    for (const Label& label : labels) {
      const Label shown = tiles.appearance(*cells.insert(tiles.intern(label)).first).label;
      CHECK((shown.text == label.text && shown.ink == label.ink && shown.paper == label.paper));
    }
  }
  CHECK(cells.size() == labels.size());
}

TEST_CASE("Past the limit a new label is refused, and old ones still work") {
  Tileset tiles;
  for (std::uint32_t ink = 0; ink < Tileset::kMostLabels; ++ink) {
    tiles.intern({U"a", Color::from_rgb(ink), {}});
  }
  CHECK_THROWS_AS(tiles.intern({U"b", kBlack, {}}), Error);
  CHECK(tiles.intern({U"a", kBlack, {}}) == kFirstLabel);
}

TEST_CASE("A flag stands for every tile that has it") {
  Tileset tiles;
  tiles.define(kWall, tile_of(U"##", {kSolid}));
  tiles.define(kWater, tile_of(U"~~", {kSolid, kWet}));
  tiles.define(kFloor, tile_of(U".."));
  tiles.define('#', tile_of(U"##", {kSolid}));
  CHECK(tiles.is_flag(kWet));
  CHECK_FALSE(tiles.is_flag(kFloor));
  const std::vector<Cell> cells{kWall, kWater, kFloor, '#', 'x', kEmpty};
  const auto members = [&](const std::vector<Cell>& kinds) {
    std::string marks;
    for (const Cell cell : cells) {
      const bool member = tiles.cells_of(kinds)[cell] != 0;
      CHECK(member == std::any_of(kinds.begin(), kinds.end(),
                                  [&](Cell kind) { return tiles.is_kind(cell, kind); }));
      marks += member ? 'y' : '-';
    }
    return marks;
  };
  CHECK(members({kSolid}) == "yy-y--");
  CHECK(members({kWet, kFloor, 'x'}) == "-yy-y-");
  CHECK(members({kEmpty}) == "-----y");
  CHECK(members({}) == "------");
}
