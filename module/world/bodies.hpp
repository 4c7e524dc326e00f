// All of a game's bodies, and what they can be asked.
#pragma once

#include "world/box_index.hpp"
#include "world/grid.hpp"
#include "world/tileset.hpp"

namespace ngrid {

// A call that a step owes to one of the game's functions.
struct Notice {
  enum Kind { kHit, kTouch, kCell, kLeave, kThen, kExpiry };
  Kind kind;
  Name function;
  std::int32_t body = 0;
  Thing other = kNothing;
  Name tile = kNoName;
  Side side = kNoSide;

  bool names_tile() const { return kind == kHit || kind == kTouch; }
};

// The kinds of tile that bodies are stopped by or listen for, by number.
class Kinds {
 public:
  // As `touches`, the first stands for every body and no cell.
  static constexpr std::int32_t kNone = 0;
  static constexpr std::size_t kLongest = 1000;

  std::int32_t number_of(const std::vector<Cell>& kind);
  void follow(const Tileset& tiles);

  // These are as of the last `follow`.
  const CellSet& operator[](std::int32_t number) const { return sets_[number]; }
  bool is_one_way(Cell tile) const { return one_way_tiles_[tile] != 0; }

  std::vector<std::vector<Cell>> lists{{}};
  Name one_way = kNoName;  // The flag of platforms that stop only what comes down on them.

 private:
  std::vector<CellSet> sets_;
  CellSet one_way_tiles_;
  std::uint64_t revision_ = 0;
};

class Bodies {
 public:
  static constexpr std::size_t kMost = 50'000;

  // The new body's number is higher than any before it.
  void add(Body body);
  void remove(Body& body);
  Body* find(std::int64_t id);
  // To be called when a body's box has changed between steps.
  void note_move(const Body& body);
  // Closes the gaps that removed bodies left.
  void compact();

  // Oldest first. Some may be gone.
  std::span<Body> all() { return bodies_; }
  std::span<const Body> all() const { return bodies_; }
  int slot_of(const Body& body) const { return static_cast<int>(&body - bodies_.data()); }

  // Files every body, by the box that it has swept in this step.
  BoxIndex& index_afresh();
  void forget_index() { indexed_ = false; }

  // What a body overlaps: bodies by age, then cells in reading order. With no kind, any body.
  std::vector<Thing> touching(const Body& body, const Grid& grid, const CellSet* kind);
  Name tile_of(Thing thing, const Grid& grid);

  Kinds kinds;

 private:
  std::vector<Body> bodies_;
  std::size_t gone_ = 0;
  BoxIndex index_;
  bool indexed_ = false;
};

// Appends the cells of a kind that lie under a box. Returns how many it looked at.
std::size_t cells_under(const Box& box, const Grid& grid, const CellSet& kind,
                        std::vector<Thing>& found);
// Bodies by age, then cells in reading order, each once.
void sort_things(std::vector<Thing>& things);

}  // namespace ngrid
