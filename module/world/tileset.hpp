// What the values in a kit game's cells mean.
#pragma once

#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "base/style.hpp"
#include "world/art.hpp"
#include "world/grid.hpp"

namespace ngrid {

// Text two columns wide. Transparent paper shows what is below.
struct Label {
  // In characters, which may be marks that take no column.
  static constexpr std::size_t kLongest = 64;

  std::u32string text;
  Color ink;
  Color paper;
  bool highlighted = false;  // The paper came with the text, and is not the ground under it.

  bool blank() const { return text.find_first_not_of(U' ') == std::u32string::npos; }
};

struct Tile {
  Label label;  // For terminals, and for windows when there is no art.
  Art art{};
  Style object = 0;  // An image that only the editor can draw.
  std::vector<Cell> flags{};

  // For a sprite. The first of its cells knows them all, row by row, and has all of the art.
  Size cells{1, 1};
  std::vector<Cell> parts{};
  Art whole{};
  bool keeps_size = false;  // Each pixel of its art is one of the game's.
  std::vector<Cell> frames{};

  const Art& whole_art() const { return whole.pixels().empty() ? art : whole; }
  // Whether it leaves all that is below it in sight.
  bool invisible() const;
  Tile tinted(Color color, int amount) const;
};

class Tileset {
 public:
  static constexpr std::size_t kMostLabels = 1'000'000;

  void define(Cell cell, Tile tile);
  // Defines each of the tile's `parts`. They share out its art if that is `drawn`.
  void define_parts(const Tile& tile, bool drawn);
  // Makes a tile appear as another does; it keeps its own flags.
  void show_as(Cell cell, Cell other);
  Cell intern(const Label& label);
  // Whether enough labels have been made since the last sweep to be worth another.
  bool crowded() const { return label_cells_.size() >= next_sweep_; }
  // Frees the labels that are in none of these grids.
  void sweep(const std::vector<const Grid*>& grids);

  bool has(Cell cell) const { return defined_[cell] != 0; }
  const Tile* find(Cell cell) const;
  const Label& label(Cell cell) const { return labels_.at(cell - kFirstLabel); }
  // Of a label or a tile; null for other cells.
  const Label* label_of(Cell cell) const;
  // The cell whose appearance this one has now.
  Cell shown(Cell cell) const;
  // Characters and labels appear as their text.
  Tile appearance(Cell cell) const;

  // A kind is a value, or a flag that stands for every tile that has it.
  bool is_kind(Cell cell, Cell kind) const;
  bool is_flag(Cell flag) const;
  CellSet cells_of(const std::vector<Cell>& kinds) const;

  // The fewest pixels along a cell that lose nothing of any tile, as far as that is practical.
  int finest_side() const;

  // Grows whenever an appearance changes.
  std::uint64_t revision() const { return revision_; }

 private:
  static constexpr std::size_t kFirstSweep = 50'000;

  std::unordered_map<Cell, Tile> tiles_;
  CellSet defined_;
  std::unordered_map<Cell, Cell> shown_as_;
  std::vector<Label> labels_;
  std::map<std::tuple<std::u32string, Style, bool, bool>, Cell> label_cells_;
  std::vector<Cell> free_labels_;
  std::size_t next_sweep_ = kFirstSweep;
  std::uint64_t revision_ = 0;
};

}  // namespace ngrid
