// Where a panel and its rows go, in pixels or in columns and lines, and how it is drawn there.
#pragma once

#include "render/pixel_font.hpp"

namespace ngrid {

struct PanelLayout {
  struct Row {
    std::u32string text;
    int line;  // Of the panel.
    bool big;
    Rect area;  // As wide as the text.
  };

  // The line of the panel that is shown at a point.
  std::optional<int> line_at(Point at) const;

  Rect box;
  std::vector<Row> rows;
  bool more_above = false;
  bool more_below = false;
  bool whole = true;  // No row is out of sight, and no word is broken.
};

// `focus` is the height at which the camera is, which a panel may keep away from.
PanelLayout lay_out_pixels(const Panel& panel, Size picture, int focus, int font_size);
void draw_panel(Art& picture, const Panel& panel, const PanelLayout& layout, int font_size);

// The room is in cells, and the layout in columns, two to a cell.
PanelLayout lay_out_cells(const Panel& panel, Rect room, int focus, const Columns& columns);
// Takes a cell and what to show in it.
using PutLabel = std::function<void(Point, const Label&)>;
void write_panel(const Panel& panel, const PanelLayout& layout, const Columns& columns,
                 const PutLabel& put);

}  // namespace ngrid
