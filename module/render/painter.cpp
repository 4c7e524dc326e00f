#include "render/painter.hpp"

#include "base/shapes.hpp"
#include "render/pixel_font.hpp"

namespace ngrid {
namespace {

constexpr LookId kBackdrop = 1;
constexpr std::size_t kMostLooks = 20'000;
constexpr std::size_t kMostLookPixels = 8 << 20;

// Cut or padded to the two columns of a cell. In some languages a line such as ─ takes both.
std::u32string two_columns(std::u32string_view text, const Columns& columns) {
  std::u32string kept;
  int width = 0;
  for (const char32_t character : text) {
    if (width + columns(character) > 2) break;
    width += columns(character);
    kept += character;
  }
  return kept.append(2 - width, U' ');
}

}  // namespace

class Painter::Strokes {
 public:
  Strokes(Painter& painter, const Stage& stage, const Layer& map, Rect view, Painting& painting)
      : painter_(painter), stage_(stage), map_(map), view_(view), painting_(painting) {}

  void draw_layer(const Layer& layer) {
    const Spot corner = layer.corner_for({view_.x * kFineOne, view_.y * kFineOne});
    const Point origin{corner.x >> 16, corner.y >> 16};
    const bool foggy = !layer.fixed && !stage_.fog.lifted();
    for (int y = 0; y < view_.height; ++y) {
      const auto cells = layer.row_at(origin.y + y);
      if (cells.empty()) continue;
      LookId* looks = painting_.looks.data() + view_.size().index({0, y});
      for (int x = 0; x < view_.width; ++x) {
        const Cell cell = layer.cell_in(cells, origin.x + x);
        if (cell == kEmpty) continue;
        const Fog::State state = foggy ? stage_.fog[view_.origin() + Point{x, y}] : Fog::kVisible;
        if (state != Fog::kVisible && (&layer != &map_ || state == Fog::kUnseen)) continue;
        LookId& look = looks[x];
        const LookId known = look == kBackdrop ? painter_.palette_.find(cell) : Palette::kUnknown;
        look = known != Palette::kUnknown ? known : painter_.stack(look, cell);
        if (state == Fog::kRemembered) look = painter_.stack(look, kDim);
      }
    }
  }

  // Layers and figures have left out what the fog hides.
  void draw_fog() {}

  void draw_figure(const Figure& figure, const Scene& scene) {
    const Point origin = figure.fixed ? Point{} : view_.origin();
    const auto cell_of = [&](Spot spot) { return Point{spot.x >> 16, spot.y >> 16} - origin; };
    const auto whole = [](Fine length) { return (length + kFineOne / 2) >> 16; };
    const Point nearest = Point{whole(figure.at.x), whole(figure.at.y)} - origin;
    const Color color = figure.tint.color;
    const auto fill = [&](Rect area) {
      area = area.clipped(view_.size());
      effort_.spend(kCellEffort * (area.size().area() + 1));
      for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) write(figure, {x, y}, {U"  ", kWhite, color});
      }
    };
    if (figure.kind == Figure::kSprite) {
      draw_sprite(figure, origin);
    } else if (figure.kind == Figure::kText) {
      draw_caption(figure, scene.captions.at(figure.tile), nearest);
    } else if (figure.opacity < kFaintest) {
      return;
    } else if (figure.kind == Figure::kLine) {
      trace_line(view_.size(), cell_of(figure.at), cell_of(figure.size),
                 [&](Point at) { fill({at.x, at.y, 1, 1}); });
    } else if (figure.kind == Figure::kRectangle) {
      const Rect area{nearest.x, nearest.y, std::max(whole(figure.size.x), int{figure.size.x > 0}),
                      std::max(whole(figure.size.y), int{figure.size.y > 0})};
      figure.filled ? fill(area) : trace_outline(area, fill);
    } else if (figure.kind == Figure::kCircle && figure.size.x >= kFineOne / 2) {
      trace_circle(view_.size(), cell_of(figure.at), figure.size.x >> 16, figure.filled, fill);
    } else {
      const bool right = (figure.at.x & (kFineOne / 2)) != 0;
      write(figure, cell_of(figure.at), {right ? U" *" : U"* ", color, {}});
    }
  }

 private:
  static constexpr int kFaintest = 64;
  static constexpr std::size_t kCellEffort = 16;

  LookId* look_at(const Figure& figure, Point at) {
    const bool shows = view_.size().contains(at) &&
                       (figure.fixed || stage_.fog[at + view_.origin()] == Fog::kVisible);
    return shows ? &painting_.looks[view_.size().index(at)] : nullptr;
  }

  void write(const Figure& figure, Point at, const Label& label) {
    if (LookId* look = look_at(figure, at)) *look = painter_.covered(*look, label);
  }

  void draw_sprite(const Figure& figure, Point origin) {
    const Tile* tile = stage_.tiles->find(figure.tile);
    const Size cells = tile != nullptr ? tile->cells : Size{1, 1};
    const Spot extent = stage_.extent(figure.tile);
    const auto start = [](Fine at, Fine length, int count) {
      return (at + length / 2 - (count - 1) * (kFineOne / 2)) >> 16;
    };
    const Point corner = Point{start(figure.at.x, extent.x, cells.width),
                               start(figure.at.y, extent.y, cells.height)} -
                         origin;
    effort_.spend(kCellEffort * cells.area());
    for (int i = 0; i < cells.width * cells.height; ++i) {
      LookId* look = look_at(figure, corner + Point{i % cells.width, i / cells.width});
      if (look != nullptr) *look = painter_.stack(*look, i == 0 ? figure.tile : tile->parts[i]);
    }
  }

  void draw_caption(const Figure& figure, const Caption& caption, Point at) {
    effort_.spend(kCellEffort * caption.text.size());
    write_caption(caption, {2 * at.x, at.y}, caption.width >> 15, *painter_.columns_,
                  [&](Point cell, const std::u32string& text) {
                    write(figure, cell, {text, figure.tint.color, caption.paper});
                  });
  }

  Painter& painter_;
  const Stage& stage_;
  const Layer& map_;
  Rect view_;
  Painting& painting_;
  Effort effort_;
};

Tile Painter::flatten(Tile top, const Tile& below) const {
  const bool blank = top.label.blank();
  const bool has_art = !top.art.pixels().empty();
  if (blank && (has_art ? !top.art.opaque() : !top.label.paper.visible())) {
    // In a terminal, a sprite with no text colours the cell and leaves its text.
    top.label = {below.label.text, below.label.ink, top.label.paper};
  }
  if (!has_art && top.object == 0 && !terminal_) {
    top.art =
        blank ? Art::flat(top.label.paper)
              : letter_art(top.label.text, top.label.ink, top.label.paper, side_).value_or(Art());
  }
  if (!top.label.paper.visible()) top.label.paper = below.label.paper;
  if (!top.art.pixels().empty() && !terminal_) {
    top.art = top.art.over(below.art.pixels().empty() ? Art::flat(below.label.paper) : below.art);
  }
  return {top.label, terminal_ ? Art() : std::move(top.art), top.object};
}

LookId Painter::add(const Tile& tile) {
  Look look{Shows::kPicture, tile.art};
  if (terminal_ || tile.art.pixels().empty()) {
    const Label label = terminal_ ? terminal_->adapted(tile.label) : tile.label;
    // Blanks on one ground share a style, so that they join in a run.
    look = {terminal_ ? Shows::kText : Shows::kBoxed, Art(), two_columns(label.text, *columns_),
            style_of(label.blank() ? label.paper : label.ink, label.paper)};
  }
  if (!terminal_ && tile.object != 0) look = {Shows::kObject, Art(), {}, tile.object};
  flattened_.push_back(tile);
  pixels_ += tile.art.pixels().size();
  return palette_.add(std::move(look));
}

template <class Make>
LookId Painter::once(std::uint64_t key, Make make) {
  if (const auto found = stacks_.find(key); found != stacks_.end()) return found->second;
  const LookId look = make();
  return stacks_[key] = look;
}

LookId Painter::stack(LookId below, Cell cell) {
  return once((std::uint64_t{below} << 32) | cell, [&] {
    const Tile& under = flattened_[below];
    if (cell >= kVeil) {
      const Tint tint = cell == kDim    ? Tint{kBlack, kRememberedDimming}
                        : cell == kTint ? tint_
                                        : veil_;
      return add(under.tinted(tint.color, tint.amount));
    }
    const LookId look = add(flatten(tiles_->appearance(cell), under));
    if (below == kBackdrop) palette_.assign(cell, look);
    return look;
  });
}

LookId Painter::look_of(const Art& art) {
  return once(hash_bytes(std::span(art.pixels())),
              [&] { return add({{U"  ", kWhite, art.mean_color()}, art}); });
}

LookId Painter::covered(LookId below, const Label& label) {
  const bool hides = label.paper.visible();
  return once(hash_of(hides ? 0 : below, hash_bytes(std::span(label.text)),
                      style_of(label.ink, label.paper)),
              [&] { return add(flatten({label}, flattened_[hides ? kBackdrop : below])); });
}

LookId Painter::nothing() {
  return once(0, [&] {
    flattened_.push_back(flattened_[kBackdrop]);
    return palette_.add({Shows::kText, Art(), U"  "});
  });
}

void Painter::start_frame(const Stage& stage) {
  if (tiles_ == stage.tiles && tiles_revision_ == tiles_->revision() && tint_ == stage.tint &&
      veil_ == stage.veil() && palette_.size() < kMostLooks && pixels_ < kMostLookPixels) {
    return;
  }
  tiles_ = stage.tiles;
  tiles_revision_ = tiles_->revision();
  tint_ = stage.tint;
  veil_ = stage.veil();
  palette_ = Palette();
  stacks_.clear();
  pixels_ = 0;
  flattened_.assign(1, Tile());
  const Label blank{U"  ", kWhite, kBlack};
  add({blank, Art::flat(kBlack)});
}

Painting Painter::paint(const Stage& stage, Layers layers, Rect view, const Columns& columns) {
  columns_ = &columns;
  start_frame(stage);
  Painting painting{view.size(), std::vector(view.size().area(), kBackdrop)};
  Strokes strokes(*this, stage, *layers[0], view, painting);
  draw_in_depth(
      stage, layers,
      {{view.x * kFineOne, view.y * kFineOne}, {view.width * kFineOne, view.height * kFineOne}},
      cast_, strokes);
  for (const Effect effect : {kTint, kVeil}) {
    if ((effect == kTint ? tint_ : veil_).amount == 0) continue;
    for (LookId& look : painting.looks) look = stack(look, effect);
  }
  return painting;
}

}  // namespace ngrid
