#include "world/lettering.hpp"

#include <utility>

namespace ngrid {
namespace {

std::u32string printable_text(std::u32string_view text) {
  std::u32string result;
  result.reserve(text.size());
  for (const char32_t character : text) {
    if (character == U'\r' || character == U'\ufeff') continue;
    const bool control = character < U' ' || (character >= 0x7f && character < 0xa0);
    result += control && character != U'\n' ? U' ' : character;
  }
  return result;
}

// Takes the first line off `rest`, breaking at a space where there is one.
std::u32string_view take_line(std::u32string_view& rest, int room, const Advance& advance) {
  std::size_t end = 0;
  std::size_t last_space = 0;
  for (int pen = 0; end < rest.size() && rest[end] != U'\n'; ++end) {
    if (rest[end] == U' ') last_space = end;
    const int before = std::exchange(pen, advance(pen, rest[end]));
    if (pen > room && pen > before && before > 0) {
      if (last_space > 0) end = last_space;
      break;
    }
  }
  const std::u32string_view line = rest.substr(0, end);
  const bool at_break = end < rest.size() && (rest[end] == U'\n' || rest[end] == U' ');
  rest.remove_prefix(end + (at_break ? 1 : 0));
  return line;
}

// The colour that text with no background of its own should keep. A background that was given
// to earlier text goes with that text.
Color ground_at(const Layer& layer, Point at) {
  const Label* label = layer.tiles->label_of(layer.cells[at]);
  return label == nullptr || label->highlighted ? Color{} : label->paper;
}

}  // namespace

std::vector<std::u32string> wrap_text(std::u32string_view text, int room, const Advance& advance) {
  const std::u32string printable = printable_text(text);
  std::vector<std::u32string> lines;
  for (std::u32string_view rest = printable; !rest.empty();) {
    lines.emplace_back(take_line(rest, room, advance));
  }
  return lines;
}

std::vector<std::u32string> paginate(std::u32string_view text, Size page) {
  constexpr char32_t kFirstWide = 0x2e80;
  const Advance advance = [](int pen, char32_t letter) {
    return pen + (letter < kFirstWide ? 1 : 2);
  };
  const std::u32string printable = printable_text(text);
  std::vector<std::u32string> pages;
  for (std::u32string_view rest = printable; !rest.empty() || pages.empty();) {
    std::u32string_view after = rest;
    for (int row = 0; row < std::max(page.height, 1); ++row) take_line(after, page.width, advance);
    std::size_t length = rest.size() - after.size();
    for (std::size_t end = length; !after.empty() && end > length / 2 && end > 1; --end) {
      const bool stop = std::u32string_view(U".!?").find(rest[end - 2]) != std::u32string::npos;
      if (rest[end - 1] == U'\n' || rest[end - 1] == U'。' || (stop && rest[end - 1] == U' ')) {
        length = end;
        break;
      }
    }
    const std::u32string_view taken = rest.substr(0, length);
    pages.emplace_back(taken.substr(0, taken.find_last_not_of(U" \n") + 1));
    rest.remove_prefix(std::min(rest.find_first_not_of(U" \n", length), rest.size()));
  }
  return pages;
}

int text_length(std::u32string_view line, const Advance& advance) {
  int pen = 0;
  for (const char32_t character : line) pen = advance(pen, character);
  return pen;
}

Advance cell_advance(const Columns& columns) {
  return [&columns](int column, char32_t character) {
    const int width = character < 0x7f ? 1 : columns(character);
    return width >= 2 ? (column + 3) / 2 * 2 : column + width;
  };
}

void cut_into_cells(std::u32string_view line, int column, const Columns& columns,
                    const std::function<void(int, const std::u32string&)>& put) {
  if (std::any_of(line.begin(), line.end(), [&](char32_t one) { return columns(one) >= 2; })) {
    column -= column & 1;
  }
  std::u32string text(column & 1, U' ');
  const auto finish_cell = [&] {
    if ((column & 1) == 1) {
      text += U' ';
      ++column;
    }
    if (!text.empty()) put(column / 2 - 1, text);
    text.clear();
  };
  std::size_t marks = Label::kLongest;
  for (const char32_t character : line) {
    const int width = std::min(columns(character), 2);
    marks = width == 0 ? marks + 1 : 0;
    if (marks >= Label::kLongest / 2) continue;
    if (width == 2 || (width == 1 && column % 2 == 0)) finish_cell();
    text += character;
    column += width;
  }
  if (!line.empty()) finish_cell();
}

int write_caption(const Caption& caption, Point at, int room, const Columns& columns,
                  const std::function<void(Point, const std::u32string&)>& put) {
  const Advance advance = cell_advance(columns);
  const auto lines = wrap_text(caption.text, room > 0 ? room : kFarthestFine, advance);
  for (const std::u32string& line : lines) {
    const int spare = room - text_length(line, advance);
    cut_into_cells(line, at.x + aligned(caption.align, room > 0 ? std::max(spare, 0) : spare),
                   columns, [&](int x, const std::u32string& text) { put({x, at.y}, text); });
    ++at.y;
  }
  return static_cast<int>(lines.size());
}

int draw_text(Layer& layer, std::u32string_view text, const TextBox& box, const Columns& columns) {
  const Point start{2 * box.origin.x, box.origin.y};
  const Caption caption{std::u32string(text), 1, box.align};
  const bool lone = box.align == Align::kCenter && text.size() == 1;
  return write_caption(caption, start, std::max(2 * box.width, 1), columns,
                       [&](Point at, const std::u32string& letters) {
                         if (!layer.cells.contains(at)) return;
                         Label label{letters, box.ink,
                                     box.paper.visible() ? box.paper : ground_at(layer, at)};
                         // Without its padding, a window shows the letter in the middle of the
                         // cell.
                         if (lone && label.text.size() == 2 && label.text.back() == U' ')
                           label.text.pop_back();
                         label.highlighted = box.paper.visible() && !label.blank();
                         layer.cells.set(at, layer.tiles->intern(label));
                       });
}

}  // namespace ngrid
