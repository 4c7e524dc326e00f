#include "world/stage.hpp"

#include "base/hash.hpp"

namespace ngrid {

void Fog::reveal(Size world, std::span<const Point> points) {
  if (states_.size() != world) states_.reset(world, kUnseen);
  for (const Point at : visible_) {
    if (states_.contains(at) && states_[at] == kVisible) states_.set(at, kRemembered);
  }
  visible_.assign(points.begin(), points.end());
  for (const Point at : visible_) states_.plot(at, kVisible);
}

void Fog::restore(const Grid& states) {
  states_.reset(states.size(), kUnseen);
  visible_.clear();
  for (int y = 0; y < states.height(); ++y) {
    for (int x = 0; x < states.width(); ++x) {
      states_.set({x, y}, std::min<Cell>(states[{x, y}], kVisible));
      if (states_[{x, y}] == kVisible) visible_.push_back({x, y});
    }
  }
}

Spot Layer::corner_for(Spot corner) const {
  const auto scrolled = [](std::int64_t at, Fine by) {
    return static_cast<Fine>(
        std::clamp<std::int64_t>(at * by >> 16, -kFarthestFine, kFarthestFine));
  };
  return fixed ? Spot{} : Spot{scrolled(corner.x, rate.x), scrolled(corner.y, rate.y)};
}

std::span<const Cell> Layer::row_at(int y) const {
  if (repeats_down && cells.height() > 0) y = wrapped(y, cells.height());
  return y >= 0 && y < cells.height() ? cells.row(y) : std::span<const Cell>();
}

std::vector<const Layer*> in_drawing_order(Layers layers) {
  std::vector<const Layer*> order(layers.begin(), layers.end());
  std::stable_partition(order.begin(), order.end(), [](const Layer* one) { return one->behind; });
  return order;
}

Rect Stage::view_of(Size world, Size view) const {
  const int width = std::clamp(view.width, 0, world.width);
  const int height = std::clamp(view.height, 0, world.height);
  return {std::clamp(camera.cell().x - width / 2, 0, world.width - width),
          std::clamp(camera.cell().y - height / 2, 0, world.height - height), width, height};
}

int Stage::side() const {
  constexpr int kLetterSide = 8;
  if (pixels > 0) return pixels;
  const int finest = tiles->finest_side();
  return (kLetterSide + finest - 1) / finest * finest;
}

Spot Stage::corner_of(Size world, Spot view, bool by_pixels) const {
  if (!by_pixels) {
    const Rect cells = view_of(world, {view.x >> 16, view.y >> 16});
    return {cells.x * kFineOne, cells.y * kFineOne};
  }
  const auto start = [](Fine centre, Fine length, int cells) {
    return std::clamp(centre - length / 2, 0, std::max(cells * kFineOne - length, 0));
  };
  return {start(camera.at().x, view.x, world.width), start(camera.at().y, view.y, world.height)};
}

std::uint64_t Stage::fingerprint(Layers layers) const {
  const Spot jolt = camera.jolt();
  std::uint64_t hash = hash_of(tiles->revision(), fog.states().revision(), camera.at().x,
                               camera.at().y, jolt.x, jolt.y, tint.color.rgb(), tint.amount, pixels,
                               scene.revision, cast ? cast->revision() : 0, panel_revision_);
  for (const Layer* layer : layers) {
    hash = hash_of(hash, reinterpret_cast<std::uintptr_t>(layer), layer->cells.revision());
  }
  return hash;
}

Spot Stage::extent(Cell tile) const {
  const Tile* shown = tiles->find(tiles->shown(tile));
  if (shown == nullptr) return {kFineOne, kFineOne};
  if (!shown->keeps_size || pixels == 0) {
    return {shown->cells.width * kFineOne, shown->cells.height * kFineOne};
  }
  const Size size = shown->whole_art().size();
  return {size.width * kFineOne / pixels, size.height * kFineOne / pixels};
}

void Stage::set_panels(std::vector<Panel> panels) {
  if (panels == panels_) return;
  panels_ = std::move(panels);
  ++panel_revision_;
}

}  // namespace ngrid
