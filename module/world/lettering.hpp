// Text in lines, and on a grid, two columns to a cell.
#pragma once

#include <functional>

#include "world/stage.hpp"

namespace ngrid {

// How many columns a character takes on a terminal: 0, 1 or 2.
using Columns = std::function<int(char32_t)>;
// Where the pen is after writing a character at a place.
using Advance = std::function<int(int, char32_t)>;

// Breaks text at newlines, and at spaces or else anywhere so that no line advances past `room`.
// Control characters become spaces.
std::vector<std::u32string> wrap_text(std::u32string_view text, int room, const Advance& advance);
// Cuts text into pages of up to so many lines, after a sentence where one ends late enough.
// Letters are counted the same way on every machine and in every language environment.
std::vector<std::u32string> paginate(std::u32string_view text, Size page);
int text_length(std::u32string_view line, const Advance& advance);
// For text in cells, where a wide letter takes a cell to itself.
Advance cell_advance(const Columns& columns);
// Where something begins in the `spare` room beside it.
inline int aligned(Align align, int spare) { return spare * static_cast<int>(align) / 2; }

// Calls `put` with the number and the text of each cell of a line that begins at a column.
void cut_into_cells(std::u32string_view line, int column, const Columns& columns,
                    const std::function<void(int, const std::u32string&)>& put);

// Calls `put` with each cell of a caption that begins at a column and a row, and wraps at `room`
// columns unless that is 0. Returns the number of lines.
int write_caption(const Caption& caption, Point at, int room, const Columns& columns,
                  const std::function<void(Point, const std::u32string&)>& put);

struct TextBox {
  Point origin;
  int width;  // In cells. Lines wrap at it and are aligned inside it.
  Align align = Align::kLeft;
  Color ink = kWhite;
  Color paper{};  // If transparent, each cell keeps its ground.
};

// Returns the number of lines.
int draw_text(Layer& layer, std::u32string_view text, const TextBox& box, const Columns& columns);

}  // namespace ngrid
