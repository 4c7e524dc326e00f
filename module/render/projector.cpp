#include "render/projector.hpp"

namespace ngrid {
namespace {

bool font_has_panels(const Stage& stage) {
  return std::all_of(stage.panels().begin(), stage.panels().end(), [](const Panel& panel) {
    return std::all_of(panel.lines.begin(), panel.lines.end(),
                       [](const Panel::Line& line) { return PixelFont::has_all(line.text); });
  });
}

bool has_figures(const Stage& stage, Spot corner, Spot view) {
  Scene cast;
  if (stage.cast) stage.cast->draw(corner, {corner.x + view.x, corner.y + view.y}, cast);
  return !stage.scene.figures.empty() || !cast.figures.empty();
}

// The fewest pixels along a cell that keep the detail of a painting and divide `shown`, or nothing
// if the editor draws part of it.
std::optional<int> side_for(const Projection& cells, int natural, int shown) {
  int finest = natural;
  for (const LookId look : cells.painting.looks) {
    if (cells.palette->shows(look) != Shows::kPicture) return std::nullopt;
    finest = std::max(finest, (*cells.palette)[look].art.size().width);
  }
  int side = std::min(finest, shown);
  while (side < shown && (shown % side != 0 || side % natural != 0)) ++side;
  return side;
}

Size whole_cells(Spot view) { return {view.x >> 16, view.y >> 16}; }

}  // namespace

Projector::Projector(Surface surface, const TerminalColors& colors)
    : surface_(surface),
      painter_(surface.kind == Surface::Kind::kCharacters ? Painter(colors)
                                                          : Painter(surface.side / kFineOne)),
      blocks_(colors) {}

Projection Projector::project(const Stage& stage, Layers layers, const Columns& columns) {
  const Job job{stage, layers, columns};
  const Size world = layers[0]->cells.size();
  const bool by_pixels = stage.pixels > 0 && surface_.kind != Surface::Kind::kCharacters;
  corner_ = stage.corner_of(world, surface_.view, by_pixels);
  panels_.clear();
  const int shown = std::max(surface_.side / kFineOne, 1);
  if (surface_.kind == Surface::Kind::kHalfBlocks) return as_half_blocks(job);
  if (surface_.kind == Surface::Kind::kCharacters) return as_cells(job);
  if (by_pixels) return as_picture(job, shown % stage.pixels == 0 ? stage.pixels : shown);
  if (surface_.kind == Surface::Kind::kPicture) return as_picture(job, shown);

  // A plain grid is quickest as cells, of which a window redraws only the rows that change.
  const bool plain = stage.panels().empty() && !stage.camera.shaking() &&
                     !has_figures(stage, corner_, surface_.view);
  if (!plain && font_has_panels(stage) && surface_.places.area() > 0) {
    const Projection cells{
        nullptr, 1, 0,
        painter_.paint(stage, layers, stage.view_of(world, whole_cells(surface_.view)), columns),
        &painter_.palette()};
    if (const auto side = side_for(cells, stage.side(), shown)) return as_picture(job, *side);
  }
  return as_cells(job);
}

Projection Projector::as_cells(const Job& job) {
  const Size size = surface_.places;
  const Rect view = job.stage.view_of(job.layers[0]->cells.size(), whole_cells(surface_.view));
  const Rect area{(size.width - view.width) / 2, (size.height - view.height) / 2, view.width,
                  view.height};
  Painting painting = painter_.paint(job.stage, job.layers, view, job.columns);
  if (painting.size != size) {
    Painting framed{size, std::vector(size.area(), painter_.nothing())};
    const Rect kept = area.clipped(size);
    for (int y = kept.y; y < kept.bottom(); ++y) {
      std::copy_n(&painting.looks[view.size().index({kept.x - area.x, y - area.y})], kept.width,
                  &framed.looks[size.index({kept.x, y})]);
    }
    painting = std::move(framed);
  }
  panel_scale_ = {2 * kFineOne, kFineOne};
  panel_inset_ = {2 * area.x, area.y};
  write_panels(job, area, size, [&](Point at, const Label& label) {
    if (size.contains(at)) painting.looks[size.index(at)] = painter_.covered(0, label);
  });
  return {nullptr, 1, 0, std::move(painting), &painter_.palette()};
}

void Projector::compose(const Job& job, Fine side, bool draws_letters) {
  const Spot jolt = job.stage.camera.jolt();
  const Lens lens{{{corner_.x + jolt.x, corner_.y + jolt.y}, surface_.view}, side, draws_letters};
  const bool own = job.stage.pixels == 0 || surface_.kind != Surface::Kind::kHalfBlocks;
  const int unit = job.stage.side();
  compositor_.compose(job.stage, job.layers, lens,
                      own ? std::clamp(side / kFineOne, 1, unit) : unit, picture_, notes_);
}

Projection Projector::as_picture(const Job& job, int side) {
  const int scale = std::max(surface_.side / kFineOne / side, 1);
  compose(job, side * kFineOne, true);
  if (surface_.kind == Surface::Kind::kWindow && !(notes_.empty() && font_has_panels(job.stage))) {
    return cut_into_looks(job, side);
  }
  for (const Inscription& note : notes_) {
    const PixelFont font(1);
    font.draw(picture_, note.caption.text, {note.at.x, note.at.y - font.line_height() / 2},
              note.ink, 255);
  }
  const int finer = draw_panels(job, side, scale);
  return {&picture_, scale / finer, hash_bytes(std::span(picture_.pixels()))};
}

// Only the editor has the letters that some text needs, and it can write only in whole cells.
Projection Projector::cut_into_looks(const Job& job, int side) {
  const Size size = surface_.places;
  Painting painting =
      painter_.paint(job.stage, job.layers, {0, 0, size.width, size.height}, job.columns);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      const Rect area = Rect{x * side, y * side, side, side}.clipped(picture_.size());
      if (area.width > 0) painting.looks[size.index({x, y})] = painter_.look_of(picture_.cut(area));
    }
  }
  const PutLabel put = [&](Point at, const Label& label) {
    if (!size.contains(at)) return;
    LookId& look = painting.looks[size.index(at)];
    look = painter_.covered(look, label);
  };
  panel_scale_ = {2 * kFineOne, kFineOne};
  panel_inset_ = {};
  write_notes(job, {}, {2 * kFineOne / side, kFineOne / side}, put);
  write_panels(job, {0, 0, size.width, size.height}, size, put);
  return {nullptr, 1, 0, std::move(painting), &painter_.palette()};
}

Projection Projector::as_half_blocks(const Job& job) {
  const Size size = surface_.places;
  compose(job, surface_.side, false);
  const Size covered{picture_.size().width, (picture_.size().height + 1) / 2};
  const Point inset{(size.width - covered.width) / 2, (size.height - covered.height) / 2};
  Painting painting = blocks_.paint(picture_, inset, size);
  const PutLabel put = [&](Point at, const Label& label) {
    blocks_.write(painting, at, label, job.columns);
  };
  panel_scale_ = {surface_.side, surface_.side / 2};
  panel_inset_ = inset;
  write_notes(job, inset, {kFineOne, kFineOne / 2}, put);
  const int right = std::min(inset.x + covered.width + 1, size.width) / 2;
  write_panels(job, {inset.x / 2, inset.y, right - inset.x / 2, covered.height},
               {size.width / 2, size.height}, put);
  return {nullptr, 1, 0, std::move(painting), &blocks_.palette()};
}

// Where text would be too coarse, the picture is first enlarged. Returns by how much.
int Projector::draw_panels(const Job& job, int side, int most_scale) {
  const std::vector<Panel>& panels = job.stage.panels();
  if (panels.empty()) return 1;
  const Size least = job.stage.pixels > 0 ? Size{128, 96} : Size{200, 120};
  const auto size_at = [&](int times) {
    return Size{picture_.size().width * times, picture_.size().height * times};
  };
  const auto font_at = [&](int times) {
    return std::max(std::min(size_at(times).width / 200, size_at(times).height / 140), 1);
  };
  const auto layout_at = [&](const Panel& panel, int times, int font) {
    return lay_out_pixels(panel, size_at(times),
                          static_cast<int>(std::int64_t{focus(job.stage)} * side * times >> 16),
                          font);
  };
  // A long menu scrolls, rather than make all the text small.
  const auto suits = [&](int times) {
    const Size size = size_at(times);
    if (size.width < least.width || size.height < least.height) return false;
    return std::all_of(panels.begin(), panels.end(), [&](const Panel& panel) {
      return (panel.highlight && size.height >= 2 * least.height) ||
             layout_at(panel, times, font_at(times)).whole;
    });
  };
  int times = 1;
  while (times < most_scale && (most_scale % times != 0 || !suits(times))) ++times;
  const int largest = font_at(times);
  const int smallest = times * picture_.size().height >= 2 * least.height ? 1 : 0;
  std::vector<int> fonts;
  for (const Panel& panel : panels) {
    int font = largest;
    while (font > smallest && !(panel.highlight && smallest > 0) &&
           !layout_at(panel, times, font).whole)
      --font;
    fonts.push_back(font);
    panels_.push_back({panel.name, layout_at(panel, times, font)});
  }
  if (times > 1) picture_ = enlarged(picture_, times);
  for (std::size_t i = 0; i < panels.size(); ++i)
    draw_panel(picture_, panels[i], panels_[i].layout, fonts[i]);
  panel_scale_ = {side * times * kFineOne, side * times * kFineOne};
  panel_inset_ = {};
  return times;
}

void Projector::write_notes(const Job& job, Point inset, Spot per_pixel,
                            const PutLabel& put) const {
  const auto scaled = [](std::int64_t length, Fine by) {
    return static_cast<int>(length * by >> 16);
  };
  Point at;
  for (const Inscription& note : notes_) {
    at = note.follows
             ? Point{at.x + 2, at.y}
             : inset + Point{scaled(note.at.x, per_pixel.x), scaled(note.at.y, per_pixel.y)};
    const int room = scaled(note.caption.width, panel_scale_.x) >> 16;
    write_caption(note.caption, at, room, job.columns, [&](Point cell, const std::u32string& text) {
      put(cell, {text, note.ink, note.caption.paper});
    });
  }
}

void Projector::write_panels(const Job& job, Rect view, Size room, const PutLabel& put) {
  const int line = view.y + static_cast<int>(std::int64_t{focus(job.stage)} * panel_scale_.y >> 32);
  for (const Panel& panel : job.stage.panels()) {
    PanelLayout layout = lay_out_cells(panel, view, line, job.columns);
    if (!layout.whole)
      layout = lay_out_cells(panel, {0, 0, room.width, room.height}, line, job.columns);
    write_panel(panel, layout, job.columns, put);
    panels_.push_back({panel.name, std::move(layout)});
  }
}

std::optional<int> Projector::line_at(Cell panel, Spot spot) const {
  const auto scaled = [](std::int64_t length, Fine by) {
    return static_cast<int>(length * by >> 32);
  };
  for (const ShownPanel& shown : panels_) {
    if (shown.name != panel) continue;
    return shown.layout.line_at(panel_inset_ + Point{scaled(spot.x - corner_.x, panel_scale_.x),
                                                     scaled(spot.y - corner_.y, panel_scale_.y)});
  }
  return std::nullopt;
}

bool Projector::shows_whole(Cell panel) const {
  return std::none_of(panels_.begin(), panels_.end(), [&](const ShownPanel& shown) {
    return shown.name == panel && (shown.layout.more_below || shown.layout.rows.empty());
  });
}

}  // namespace ngrid
