// A kit game's world: layers of cells, seen through fog by a camera.
#pragma once

#include <memory>
#include <optional>

#include "world/camera.hpp"
#include "world/grid.hpp"
#include "world/panel.hpp"
#include "world/scene.hpp"
#include "world/tileset.hpp"

namespace ngrid {

struct Layer {
  Grid cells;
  std::shared_ptr<Tileset> tiles;
  bool see_through = false;  // May have empty cells.
  bool fixed = false;        // Stays put when the camera moves, and lies above the fog.
  Cell name = 0;
  Spot rate{kFineOne, kFineOne};  // How far it scrolls for each cell that the camera moves.
  bool repeats_across = false;
  bool repeats_down = false;
  bool behind = false;  // Lies under the map.

  // The place in this layer that is at the corner of a view of the world.
  Spot corner_for(Spot corner) const;
  // Repeating as asked. A row outside the layer is empty, and so is a cell outside its row.
  std::span<const Cell> row_at(int y) const;
  Cell cell_in(std::span<const Cell> row, int x) const {
    if (static_cast<std::size_t>(x) < row.size()) return row[x];
    return repeats_across && !row.empty() ? row[wrapped(x, cells.width())] : kEmpty;
  }

 private:
  static int wrapped(int at, int length) { return (at % length + length) % length; }
};

// The map, and then the other layers from the lowest.
using Layers = std::span<const Layer* const>;
// With those that lie behind the map first.
std::vector<const Layer*> in_drawing_order(Layers layers);

// What the player sees and remembers. Until something is revealed there is no fog.
class Fog {
 public:
  enum State : Cell { kUnseen, kRemembered, kVisible };

  // Makes these cells of a world the visible ones. Those visible before are remembered.
  void reveal(Size world, std::span<const Point> points);
  void lift() { restore(Grid()); }
  void restore(const Grid& states);

  bool lifted() const { return states_.size().area() == 0; }
  State operator[](Point at) const {
    if (lifted()) return kVisible;
    return states_.contains(at) ? static_cast<State>(states_[at]) : kUnseen;
  }
  const Grid& states() const { return states_; }

 private:
  Grid states_;
  std::vector<Point> visible_;
};

struct Stage {
  static constexpr int kMostPixels = 256;

  // The part of a world that a view of this size shows: around the camera, but inside the world.
  Rect view_of(Size world, Size view) const;
  // Its top left corner, for a view that may move by pixels.
  Spot corner_of(Size world, Spot view, bool by_pixels) const;
  // The pixels along a cell's side: those asked for, or enough for the tiles and for letters.
  int side() const;
  // Differs whenever the same view of these layers may differ.
  std::uint64_t fingerprint(Layers layers) const;
  // Has the camera go to centre the view on a spot, at once or as smoothly as the game has asked.
  void aim_camera(Spot centre) { camera.aim(centre); }
  // The size of a tile in cells, when it is drawn as a sprite.
  Spot extent(Cell tile) const;
  Tint veil() const { return cast ? cast->veil() : Tint{}; }

  void set_panels(std::vector<Panel> panels);
  const std::vector<Panel>& panels() const { return panels_; }

  std::shared_ptr<Tileset> tiles = std::make_shared<Tileset>();
  Fog fog;
  Camera camera;
  Tint tint;
  int pixels = 0;                    // Along a cell's side; 0 in a game of whole cells.
  Scene scene;                       // What the game's `:draw` drew.
  std::shared_ptr<const Cast> cast;  // Drawn under the scene.

 private:
  std::vector<Panel> panels_;
  std::uint64_t panel_revision_ = 0;
};

}  // namespace ngrid
