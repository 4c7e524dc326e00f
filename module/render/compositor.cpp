#include "render/compositor.hpp"

#include "base/shapes.hpp"
#include "render/pixel_font.hpp"

namespace ngrid {
namespace {

class Composition {
 public:
  Composition(const Stage& stage, const Layer& map, const Lens& lens, int unit, StampCache& stamps,
              Art& picture, std::vector<Inscription>& notes)
      : stage_(stage),
        map_(map),
        lens_(lens),
        unit_(unit),
        stamps_(stamps),
        picture_(picture),
        notes_(notes),
        origin_(origin_of(map)) {}

  void draw_layer(const Layer& layer) {
    const Point origin = origin_of(layer);
    const std::vector<Strip> columns = strips(origin.x, picture_.size().width);
    const bool foggy = !layer.fixed && !stage_.fog.lifted();
    std::vector<Inscription> cramped;
    for (const Strip row : strips(origin.y, picture_.size().height)) {
      const auto cells = layer.row_at(row.cell);
      if (cells.empty()) continue;
      Written written = Written::kNothing;
      for (const Strip column : columns) {
        const Cell cell = layer.cell_in(cells, column.cell);
        const Written before = std::exchange(written, Written::kNothing);
        if (cell == kEmpty) continue;
        const StampCache::Entry& entry = stamps_.of_cell(cell, {column.length, row.length});
        draw_stamp(picture_, entry.stamp, {column.start, row.start});
        if (entry.cramped) {
          if (before != Written::kCramped || cramped.back().ink != entry.text.ink) {
            cramped.push_back({{column.start, row.start}, entry.text.ink, {}});
          }
          cramped.back().caption.text += entry.text.text;
          written = Written::kCramped;
          continue;
        }
        if (entry.text.text.empty() ||
            (foggy && stage_.fog[{column.cell, row.cell}] != Fog::kVisible)) {
          continue;
        }
        notes_.push_back({{column.start, row.start + row.length / 2},
                          entry.text.ink,
                          {entry.text.text},
                          before == Written::kInscription});
        if (cell >= kFirstLabel) written = Written::kInscription;
      }
    }
    for (const Inscription& run : cramped) {
      draw_cramped(picture_, run.caption.text, run.at, lens_.side / kFineOne, run.ink);
    }
  }

  void draw_fog() {
    if (stage_.fog.lifted()) return;
    const std::vector<Strip> columns = strips(origin_.x, picture_.size().width);
    for (const Strip row : strips(origin_.y, picture_.size().height)) {
      for (const Strip column : columns) {
        const Point at{column.cell, row.cell};
        const Rect area{column.start, row.start, column.length, row.length};
        if (stage_.fog[at] == Fog::kVisible) continue;
        fill_pixels(picture_, area, kBlack);
        if (stage_.fog[at] == Fog::kUnseen || !map_.cells.contains(at)) continue;
        draw_stamp(picture_, stamps_.of_cell(map_.cells[at], area.size()).stamp, area.origin());
        fill_pixels(picture_, area, kBlack, kRememberedDimming);
      }
    }
  }

  void draw_figure(const Figure& figure, const Scene& scene) {
    const Point origin = figure.fixed ? Point{} : origin_;
    const Point at = lens_.pixels(figure.at) - origin;
    const auto fill = [&](Rect area) {
      effort_.spend(area.clipped(picture_.size()).size().area() + 1);
      fill_pixels(picture_, area, figure.tint.color, figure.opacity);
    };
    if (figure.kind == Figure::kSprite) {
      draw_sprite(figure, at);
    } else if (figure.kind == Figure::kDot) {
      const int side = std::max(lens_.pixels(figure.size.x), 1);
      fill({at.x - side / 2, at.y - side / 2, side, side});
    } else if (figure.kind == Figure::kLine) {
      trace_line(picture_.size(), at, lens_.pixels(figure.size) - origin,
                 [&](Point dot) { fill({dot.x, dot.y, 1, 1}); });
    } else if (figure.kind == Figure::kRectangle) {
      const Rect area{at.x, at.y, length_of(figure.size.x), length_of(figure.size.y)};
      figure.filled ? fill(area) : trace_outline(area, fill);
    } else if (figure.kind == Figure::kCircle) {
      trace_circle(picture_.size(), at, lens_.pixels(figure.size.x), figure.filled, fill);
    } else {
      draw_caption(figure, scene.captions.at(figure.tile), at);
    }
  }

 private:
  enum class Written : std::uint8_t { kNothing, kCramped, kInscription };

  // The pixels that a row or a column of cells covers.
  struct Strip {
    int cell;
    int start;
    int length;
  };

  struct LastSprite {
    Cell tile = kEmpty;
    Size size;
    unsigned style = 0;
    const StampCache::Entry* entry = nullptr;
  };

  Point origin_of(const Layer& layer) const {
    return lens_.pixels(layer.corner_for(lens_.outlook.corner));
  }

  // What has any length keeps a pixel, however far the picture is reduced.
  int length_of(std::int64_t length) const {
    return length > 0 ? std::max(lens_.pixels(length), 1) : 0;
  }

  std::vector<Strip> strips(int origin, int length) const {
    const auto edge = [&](std::int64_t cell) { return lens_.pixels(cell * kFineOne) - origin; };
    std::vector<Strip> result;
    int cell = static_cast<int>(std::int64_t{origin} * kFineOne / lens_.side) - 1;
    for (; edge(cell) < length; ++cell) {
      const Strip strip{cell, edge(cell), edge(cell + 1) - edge(cell)};
      if (strip.length > 0 && strip.start + strip.length > 0) result.push_back(strip);
    }
    return result;
  }

  // Sprites come in runs of one tile, so the last is remembered.
  const StampCache::Entry& sprite_stamp(const Figure& figure) {
    const unsigned style = StampCache::kSprite | (figure.mirror ? StampCache::kMirrored : 0) |
                           (figure.flip ? StampCache::kFlipped : 0);
    if (figure.tile != last_.tile) {
      const Spot extent = stage_.extent(figure.tile);
      last_ = {figure.tile,
               {std::min(length_of(extent.x), Art::kLargestSide),
                std::min(length_of(extent.y), Art::kLargestSide)}};
    }
    if (style != last_.style) last_.entry = &stamps_.of(figure.tile, last_.size, style);
    last_.style = style;
    return *last_.entry;
  }

  void draw_sprite(const Figure& figure, Point at) {
    const StampCache::Entry& entry = sprite_stamp(figure);
    const Size size = last_.size;
    if (!entry.text.text.empty()) {
      notes_.push_back({{at.x, at.y + size.height / 2}, entry.text.ink, {entry.text.text}});
    }
    if (figure.size == Spot{kFineOne, kFineOne} && figure.turn == 0 && figure.tint.amount == 0 &&
        figure.opacity == 255) {
      effort_.spend(std::min(size.area(), picture_.size().area()) / 8);
      draw_stamp(picture_, entry.stamp, at);
      return;
    }
    const auto scaled = [](std::int64_t length, Fine scale) {
      return static_cast<int>(std::clamp<std::int64_t>((length * scale + kFineOne / 2) >> 16,
                                                       int{scale > 0}, Pose::kLargestSide));
    };
    const Size posed{scaled(size.width, figure.size.x), scaled(size.height, figure.size.y)};
    const int reach = figure.turn == 0 ? 0 : std::max(posed.width, posed.height);
    effort_.spend(
        std::min(std::max(posed.area(), Size{reach, reach}.area()), picture_.size().area()));
    draw_posed(picture_, entry.stamp.art,
               {{at.x + (size.width - posed.width) / 2, at.y + (size.height - posed.height) / 2,
                 posed.width, posed.height},
                figure.turn,
                figure.tint,
                figure.opacity});
  }

  void draw_caption(const Figure& figure, const Caption& caption, Point at) {
    const int zoom = lens_.side / (unit_ * kFineOne);
    if (!lens_.draws_letters || zoom == 0 || !PixelFont::has_all(caption.text)) {
      const int middle = PixelFont(caption.size).line_height() * kFineOne / (2 * unit_);
      notes_.push_back({{at.x, at.y + lens_.pixels(middle)}, figure.tint.color, caption});
      return;
    }
    const PixelFont font(caption.size, zoom);
    const int scale = font.scale();
    const int room = lens_.pixels(caption.width);
    for (const auto& line :
         wrap_text(caption.text, room > 0 ? room + scale : kFarthestFine, font.advance())) {
      const int width = font.width_of(line);
      const Point corner{at.x + aligned(caption.align, room - width), at.y};
      effort_.spend(std::min(Size{width, font.line_height()}.area(), picture_.size().area()) +
                    64 * line.size());
      if (caption.paper.visible()) {
        fill_pixels(picture_, {corner.x - scale, corner.y, width + 2 * scale, font.line_height()},
                    caption.paper, figure.opacity);
      }
      for (int way = 0; way < 9 && caption.outline.visible(); ++way) {
        font.draw(picture_, line, corner + Point{(way % 3 - 1) * scale, (way / 3 - 1) * scale},
                  caption.outline, figure.opacity * figure.opacity / 255);
      }
      font.draw(picture_, line, corner, figure.tint.color, figure.opacity);
      at.y += font.line_height();
    }
  }

  const Stage& stage_;
  const Layer& map_;
  const Lens& lens_;
  int unit_;
  StampCache& stamps_;
  Art& picture_;
  std::vector<Inscription>& notes_;
  Point origin_;
  LastSprite last_;
  Effort effort_;
};

}  // namespace

void Compositor::compose(const Stage& stage, Layers layers, const Lens& lens, int unit,
                         Art& picture, std::vector<Inscription>& notes) {
  const Size size = lens.picture_size();
  const Rect whole{0, 0, size.width, size.height};
  if (picture.size() != size) picture = Art(size);
  fill_pixels(picture, whole, kBlack);
  notes.clear();
  stamps_.start_frame(stage.tiles, lens.side / kFineOne, lens.draws_letters);
  Composition composition(stage, *layers[0], lens, unit, stamps_, picture, notes);
  draw_in_depth(stage, layers, lens.outlook, cast_, composition);
  for (const Tint tint : {stage.tint, stage.veil()}) {
    fill_pixels(picture, whole, tint.color, tint.amount);
    for (Inscription& note : notes) note.ink = note.ink.toward(tint.color, tint.amount);
  }
}

}  // namespace ngrid
