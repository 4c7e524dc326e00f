// A view of a stage as a look for each cell. Each stack of tiles that occurs is flattened once.
#pragma once

#include "render/depth.hpp"
#include "render/palette.hpp"
#include "render/terminal_colors.hpp"
#include "world/lettering.hpp"

namespace ngrid {

// Looks, row by row.
struct Painting {
  Size size;
  std::vector<LookId> looks;
};

class Painter {
 public:
  // For a window in which a cell is `side` pixels across.
  explicit Painter(int side) : side_(side) {}
  explicit Painter(TerminalColors colors) : terminal_(std::move(colors)) {}

  // Figures go to the nearest cells. `columns` must last while the painting is added to.
  Painting paint(const Stage& stage, Layers layers, Rect view, const Columns& columns);
  // A look that is this art, as if it had been painted.
  LookId look_of(const Art& art);
  // A look with text written over it.
  LookId covered(LookId below, const Label& label);
  // A terminal's own empty ground.
  LookId nothing();
  const Palette& palette() const { return palette_; }

 private:
  class Strokes;
  enum Effect : Cell { kDim = ~Cell{0}, kTint = ~Cell{1}, kVeil = ~Cell{2} };

  void start_frame(const Stage& stage);
  LookId stack(LookId below, Cell cell);
  Tile flatten(Tile top, const Tile& below) const;
  LookId add(const Tile& tile);
  template <class Make>
  LookId once(std::uint64_t key, Make make);

  int side_ = 0;
  std::optional<TerminalColors> terminal_;
  Palette palette_;
  std::vector<Tile> flattened_;  // By look.
  std::unordered_map<std::uint64_t, LookId> stacks_;
  std::size_t pixels_ = 0;
  std::shared_ptr<const Tileset> tiles_;
  std::uint64_t tiles_revision_ = 0;
  Tint tint_;
  Tint veil_;
  Scene cast_;
  const Columns* columns_ = nullptr;
};

}  // namespace ngrid
