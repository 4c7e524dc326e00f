// A stage with a map, and ways to draw it.
#pragma once

#include "base/utf8.hpp"
#include "drawings.hpp"
#include "render/projector.hpp"

namespace ngrid::test {

inline int columns_in_test(char32_t character) {
  if (character >= 0x300 && character < 0x370) return 0;
  return character >= U'\u3000' ? 2 : 1;
}
inline const Columns kTestColumns = columns_in_test;

inline Spot spot_of(double x, double y) {
  return {static_cast<Fine>(x * kFineOne), static_cast<Fine>(y * kFineOne)};
}

struct TestStage {
  TestStage(Size size, int pixels) : map{Grid(size, U' '), stage.tiles} { stage.pixels = pixels; }

  Cell define(const Art& art) {
    Tile tile{{U" ", kWhite, art.mean_color()}, art};
    tile.keeps_size = true;
    stage.tiles->define(next_tile, tile);
    return next_tile++;
  }

  Surface surface(Surface::Kind kind, Size places, double side) const {
    return {kind, places, spot_of(map.cells.width(), map.cells.height()), spot_of(side, 0).x};
  }

  Art picture() const {
    Projector projector(surface(Surface::Kind::kPicture, {}, stage.side()));
    return *projector.project(stage, layers, kTestColumns).picture;
  }

  Stage stage;
  Layer map;
  std::vector<const Layer*> layers{&map};
  Cell next_tile = kFirstNamed;
};

inline std::vector<std::string> rows_of(const Projection& projection) {
  std::vector<std::string> rows(projection.painting.size.height);
  for (std::size_t i = 0; i < projection.painting.looks.size(); ++i) {
    rows[i / projection.painting.size.width] +=
        encode_utf8((*projection.palette)[projection.painting.looks[i]].text);
  }
  return rows;
}

}  // namespace ngrid::test
