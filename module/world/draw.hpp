// Shapes and moves. All of them clip at the edge of the grid.
#pragma once

#include <optional>

#include "world/grid.hpp"

namespace ngrid {

void draw_outline(Grid& grid, Rect area, Cell value);
void draw_line(Grid& grid, Point from, Point to, Cell value);
void draw_circle(Grid& grid, Point center, int radius, Cell value, bool filled);
// Replaces the cells like the one at `start` that touch it by their sides.
void flood_fill(Grid& grid, Point start, Cell value);
// The source and the target may be one grid, and the areas may overlap.
void copy_area(const Grid& source, Rect area, Grid& target, Point to);
// Cells that leave come back on the other side, unless there is a `filler`.
void scroll(Grid& grid, Point by, std::optional<Cell> filler);
// Replaces every cell, row by row. Throws unless there is one value for each.
void assign_cells(Grid& grid, std::span<const Cell> cells);

}  // namespace ngrid
