// The order in which a stage's layers and figures are drawn.
#pragma once

#include "world/stage.hpp"

namespace ngrid {

// The part of the world that is in view, in cells.
struct Outlook {
  Spot corner;
  Spot size;
};

// Calls the drawer's `draw_layer`, `draw_figure` and `draw_fog`, from the back to the front.
// `spare` is only room for the cast's figures, kept between frames.
template <class Drawer>
void draw_in_depth(const Stage& stage, Layers layers, Outlook outlook, Scene& spare,
                   Drawer& drawer) {
  spare.clear();
  if (stage.cast) {
    const Spot corner = outlook.corner;
    stage.cast->draw(corner, {corner.x + outlook.size.x, corner.y + outlook.size.y}, spare);
  }
  const std::vector<const Layer*> order = in_drawing_order(layers);
  const int count = static_cast<int>(order.size());
  int last_moving = count - 1;
  while (last_moving > 0 && order[last_moving]->fixed) --last_moving;
  const auto depth_of = [&](const Figure& figure) {
    for (int depth = 0; figure.layer != Figure::kOnTop && depth < count; ++depth) {
      if (order[depth]->name == figure.layer) return depth;
    }
    return figure.fixed ? count : last_moving;
  };
  const std::initializer_list<const Scene*> scenes{&spare, &stage.scene};
  std::vector<std::uint8_t> has_figures(count + 1);
  for (const Scene* scene : scenes) {
    for (const Figure& figure : scene->figures) has_figures[depth_of(figure)] = 1;
  }
  for (int depth = 0; depth <= count; ++depth) {
    if (depth < count) drawer.draw_layer(*order[depth]);
    for (const Scene* scene : scenes) {
      if (has_figures[depth] == 0) break;
      for (const Figure& figure : scene->figures) {
        if (figure.opacity != 0 && depth_of(figure) == depth) drawer.draw_figure(figure, *scene);
      }
    }
    if (depth == last_moving) drawer.draw_fog();
  }
}

// How far toward black a cell is that the player only remembers, out of 255.
inline constexpr int kRememberedDimming = 140;

// Counts the pixels or cells that a frame's figures cover, so that no frame takes many seconds.
class Effort {
 public:
  void spend(std::size_t area) {
    spent_ += area;
    if (spent_ > kMost) {
      throw Error("The sprites and shapes of a frame may cover at most ", kMost, " pixels in all");
    }
  }

 private:
  static constexpr std::size_t kMost = 200'000'000;
  std::size_t spent_ = 0;
};

}  // namespace ngrid
