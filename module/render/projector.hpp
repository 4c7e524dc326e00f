// Shows a stage on a window, a terminal or a picture of its own, in the way that suits each.
#pragma once

#include "render/compositor.hpp"
#include "render/half_blocks.hpp"
#include "render/panel_layout.hpp"

namespace ngrid {

struct Surface {
  enum class Kind : std::uint8_t {
    kWindow,      // Places are cells, `side` pixels across.
    kCharacters,  // Places are cells, two columns of a terminal across.
    kHalfBlocks,  // Places are a terminal's columns, and a cell is `side` of them across.
    kPicture      // Like a window, but with no editor to draw what the module cannot.
  };

  Kind kind = Kind::kPicture;
  Size places;  // On a terminal there may be more than the view needs, as room for panels.
  Spot view;    // In cells.
  Fine side = kFineOne;
};

// One picture to be enlarged `scale` times, or else a look for each place.
struct Projection {
  const Art* picture = nullptr;
  int scale = 1;
  std::uint64_t key = 0;  // Equal for equal pictures.
  Painting painting{};
  const Palette* palette = nullptr;
};

class Projector {
 public:
  explicit Projector(Surface surface, const TerminalColors& colors = TerminalColors());
  const Surface& surface() const { return surface_; }

  // The result lasts until the next call.
  Projection project(const Stage& stage, Layers layers, const Columns& columns);

  // About the last projection. Spots are in the world.
  Spot corner() const { return corner_; }
  std::optional<int> line_at(Cell panel, Spot spot) const;
  bool shows_whole(Cell panel) const;

 private:
  struct Job {
    const Stage& stage;
    Layers layers;
    const Columns& columns;
  };
  struct ShownPanel {
    Cell name;
    PanelLayout layout;
  };

  Projection as_cells(const Job& job);
  Projection as_picture(const Job& job, int side);
  Projection cut_into_looks(const Job& job, int side);
  Projection as_half_blocks(const Job& job);
  void compose(const Job& job, Fine side, bool draws_letters);
  int draw_panels(const Job& job, int side, int most_scale);
  void write_notes(const Job& job, Point inset, Spot per_pixel, const PutLabel& put) const;
  void write_panels(const Job& job, Rect view, Size room, const PutLabel& put);
  Fine focus(const Stage& stage) const { return stage.camera.at().y - corner_.y; }

  Surface surface_;
  Painter painter_;
  HalfBlocks blocks_;
  Compositor compositor_;
  Art picture_;
  std::vector<Inscription> notes_;

  Spot corner_;
  std::vector<ShownPanel> panels_;
  // The units of the panels' layouts for each cell, and where the view's corner is in them.
  Spot panel_scale_;
  Point panel_inset_;
};

}  // namespace ngrid
