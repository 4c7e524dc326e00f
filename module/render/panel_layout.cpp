#include "render/panel_layout.hpp"

#include "render/canvas.hpp"

namespace ngrid {
namespace {

constexpr Color kPanelPaper = Color::from_rgb(0x14141f);
constexpr Color kPanelRim = Color::from_rgb(0x8088b8);
constexpr Color kPanelBar = Color::from_rgb(0x34407c);

struct PanelMetrics {
  Advance advance;
  int gap;  // After a line's last letter.
  int row_height;
  Advance big_advance;
  int big_height;
  Size padding;
  int margin;
  int step;  // The box begins and ends at multiples of it.
};

using PanelRows = std::vector<PanelLayout::Row>;

PanelRows wrap_rows(const Panel& panel, const PanelMetrics& metrics, int room, bool& whole) {
  PanelRows rows;
  for (int index = 0; index < std::ssize(panel.lines); ++index) {
    const Panel::Line& line = panel.lines[index];
    const bool big = line.big && wrap_text(line.text, room, metrics.big_advance).size() == 1;
    const Advance& advance = big ? metrics.big_advance : metrics.advance;
    std::vector<std::u32string> texts = wrap_text(line.text, room + metrics.gap, advance);
    if (texts.empty()) rows.push_back({{}, index, false, {0, 0, 0, (metrics.row_height + 1) / 2}});
    if (texts.size() > 1 && room < 14 * advance(0, U'n')) whole = false;
    for (std::u32string& text : texts) {
      const Rect area{0, 0, std::max(text_length(text, advance) - metrics.gap, 0),
                      big ? metrics.big_height : metrics.row_height};
      rows.push_back({std::move(text), index, big, area});
    }
  }
  return rows;
}

int height_of(std::span<const PanelLayout::Row> rows) {
  int height = 0;
  for (const PanelLayout::Row& row : rows) height += row.area.height;
  return height;
}

// Blank rows go first. Then it keeps the earliest rows that leave the highlight in sight.
void keep_what_fits(PanelLayout& layout, std::optional<int> highlight, int room) {
  PanelRows& rows = layout.rows;
  if (height_of(rows) <= room) return;
  layout.whole = false;
  std::erase_if(rows, [&](const auto& row) { return row.text.empty() && row.line != highlight; });
  std::size_t first = 0;
  std::size_t end = 0;
  for (int height = 0; end < rows.size(); ++end) {
    height += rows[end].area.height;
    const bool needed = highlight && rows[end].line <= *highlight;
    for (; needed && height > room && first < end; ++first) height -= rows[first].area.height;
    if (height > room) break;
  }
  layout.more_above = first > 0;
  layout.more_below = end < rows.size();
  rows = PanelRows(rows.begin() + std::ptrdiff_t(first), rows.begin() + std::ptrdiff_t(end));
}

int top_for(Panel::Place place, Rect room, int height, int focus) {
  if (place == Panel::Place::kMiddle) return room.y + (room.height - height) / 2;
  const bool covers_focus = focus >= room.bottom() - height && focus > room.y + room.height / 2;
  const bool at_top = place == Panel::Place::kTop || (place == Panel::Place::kAway && covers_focus);
  return at_top ? room.y : room.bottom() - height;
}

PanelLayout lay_out_panel(const Panel& panel, Rect room, int focus, const PanelMetrics& metrics) {
  const auto [across, down] = metrics.padding;
  room = {room.x + metrics.margin, room.y + metrics.margin, room.width - 2 * metrics.margin,
          room.height - 2 * metrics.margin};
  PanelLayout layout;
  layout.rows = wrap_rows(panel, metrics, std::max(room.width - 2 * across, 1), layout.whole);
  int widest = 0;
  for (const PanelLayout::Row& row : layout.rows) widest = std::max(widest, row.area.width);
  keep_what_fits(layout, panel.highlight, room.height - 2 * down);

  const bool snug = panel.place == Panel::Place::kMiddle ||
                    std::all_of(panel.lines.begin(), panel.lines.end(),
                                [](const auto& line) { return line.align == Align::kCenter; });
  const int spare = snug ? room.width - widest - 2 * across : 0;
  const int inset = std::max(spare, 0) / (2 * metrics.step) * metrics.step;
  const int height = height_of(layout.rows) + 2 * down;
  layout.box = {room.x + inset, top_for(panel.place, room, height, focus), room.width - 2 * inset,
                height};
  int y = layout.box.y + down;
  for (PanelLayout::Row& row : layout.rows) {
    const int beside = std::max(layout.box.width - 2 * across - row.area.width, 0);
    row.area.x = layout.box.x + across + aligned(panel.lines[row.line].align, beside);
    row.area.y = std::exchange(y, y + row.area.height);
  }
  return layout;
}

PixelFont big_font_for(int font_size) { return PixelFont(std::max(2 * font_size, 1)); }

// With its corners cut off.
void fill_rounded(Art& picture, Rect area, int cut, Color color, int opacity) {
  const int inner = area.width - 2 * cut;
  fill_pixels(picture, {area.x + cut, area.y, inner, cut}, color, opacity);
  fill_pixels(picture, {area.x, area.y + cut, area.width, area.height - 2 * cut}, color, opacity);
  fill_pixels(picture, {area.x + cut, area.bottom() - cut, inner, cut}, color, opacity);
}

bool begins_highlight(const Panel& panel, const PanelLayout& layout, const PanelLayout::Row& row) {
  return row.line == panel.highlight &&
         (&row == layout.rows.data() || (&row - 1)->line != row.line);
}

}  // namespace

std::optional<int> PanelLayout::line_at(Point at) const {
  if (at.x < box.x || at.x >= box.right()) return std::nullopt;
  for (const Row& row : rows) {
    if (at.y >= row.area.y && at.y < row.area.bottom()) return row.line;
  }
  return std::nullopt;
}

PanelLayout lay_out_pixels(const Panel& panel, Size picture, int focus, int font_size) {
  const PixelFont font(font_size);
  const PixelFont big = big_font_for(font_size);
  const int unit = font.scale();
  const Size padding{(font_size == 0 && !panel.highlight ? 3 : 9) * unit,
                     (font_size == 0 ? 2 : 5) * unit};
  return lay_out_panel(panel, {0, 0, picture.width, picture.height}, focus,
                       {font.advance(), unit, font.line_height(), big.advance(), big.line_height(),
                        padding, font_size == 0 ? 0 : 3 * unit, 1});
}

void draw_panel(Art& picture, const Panel& panel, const PanelLayout& layout, int font_size) {
  const PixelFont font(font_size);
  const int unit = font.scale();
  const Rect box = layout.box;
  fill_rounded(picture, {box.x + unit, box.y + 2 * unit, box.width, box.height}, unit, kBlack, 110);
  fill_rounded(picture, box, unit, kPanelRim, 255);
  fill_rounded(picture, {box.x + unit, box.y + unit, box.width - 2 * unit, box.height - 2 * unit},
               unit, kPanelPaper, 255);
  for (const PanelLayout::Row& row : layout.rows) {
    const Color ink = panel.lines[row.line].color;
    const Point corner = row.area.origin();
    if (row.line == panel.highlight) {
      fill_pixels(picture, {box.x + 2 * unit, corner.y, box.width - 4 * unit, row.area.height},
                  kPanelBar);
    }
    if (begins_highlight(panel, layout, row))
      font.draw(picture, U"▶", {box.x + 4 * unit, corner.y}, ink, 255);
    const PixelFont used = row.big ? big_font_for(font_size) : font;
    if (row.big)
      used.draw(picture, row.text, corner + Point{unit, unit}, ink.toward(kPanelPaper, 170), 255);
    used.draw(picture, row.text, corner, ink, 255);
  }
  const int x = box.right() - 8 * unit;
  if (layout.more_above) font.draw(picture, U"▲", {x, box.y - unit}, kWhite, 255);
  if (layout.more_below) font.draw(picture, U"▼", {x, box.bottom() - 10 * unit}, kWhite, 255);
}

PanelLayout lay_out_cells(const Panel& panel, Rect room, int focus, const Columns& columns) {
  const Advance advance = cell_advance(columns);
  return lay_out_panel(panel, {2 * room.x, room.y, 2 * room.width, room.height}, focus,
                       {advance, 0, 1, advance, 1, {2, room.height > 2 ? 1 : 0}, 0, 2});
}

void write_panel(const Panel& panel, const PanelLayout& layout, const Columns& columns,
                 const PutLabel& put) {
  const Rect box{layout.box.x / 2, layout.box.y, layout.box.width / 2, layout.box.height};
  const auto clear_row = [&](int y, Color paper) {
    for (int x = box.x; x < box.right(); ++x) put({x, y}, {U"  ", kWhite, paper});
  };
  for (int y = box.y; y < box.bottom(); ++y) clear_row(y, kPanelPaper);
  for (const PanelLayout::Row& row : layout.rows) {
    // Swapping the colours marks the highlight on any terminal.
    Color ink = panel.lines[row.line].color;
    const Color paper = row.line == panel.highlight ? std::exchange(ink, kPanelPaper) : kPanelPaper;
    if (row.line == panel.highlight) clear_row(row.area.y, paper);
    if (begins_highlight(panel, layout, row)) put({box.x, row.area.y}, {U"> ", ink, paper});
    cut_into_cells(row.text, row.area.x, columns, [&](int x, const std::u32string& text) {
      put({x, row.area.y}, {text, ink, paper});
    });
  }
  if (layout.more_above) put({box.right() - 1, box.y}, {U"^ ", kWhite, kPanelPaper});
  if (layout.more_below) put({box.right() - 1, box.bottom() - 1}, {U"v ", kWhite, kPanelPaper});
}

}  // namespace ngrid
