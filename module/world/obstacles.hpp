// What stands in a body's way during one step: cells, other bodies and the edges of the grid.
#pragma once

#include "world/bodies.hpp"

namespace ngrid {

struct Contact {
  Fine distance = 0;  // How far the body can go; never negative.
  Thing thing = kNothing;
  Name tile = kNoName;
  Fine breadth = 0;            // Of the faces that meet.
  const Body* body = nullptr;  // If the thing is one.
};

class Obstacles {
 public:
  // Works out which bodies block, and files them in `index`.
  Obstacles(Bodies& bodies, const Grid& grid, BoxIndex& index);

  // The first thing that stops a body's box on its way toward a side; of several, the one that it
  // meets most squarely. What the box overlaps already does not stop it, so it can get out.
  Contact ahead(const Body& body, const Box& box, Side side, Fine distance,
                Thing ignored = kNothing);
  // Whether a body that runs from cell to cell may enter this one.
  bool admits(const Body& body, Point cell, Side side) const;
  bool stops(const Body& body, Cell tile, Side side) const {
    if (body.blocked == Kinds::kNone) return false;
    return kinds_.is_one_way(tile) ? side == kDownSide : kinds_[body.blocked][tile] != 0;
  }

  // The slots of the bodies that block, and that have passed over an area in this step. There may
  // be others too: one look-up serves for all areas inside it, until a blocker moves.
  std::span<const int> blockers_near(const Box& area);
  void note_move(const Body& body);
  bool has_moving_blocker() const { return moving_; }

  // Counts comparisons, and throws rather than let a heap of bodies hang the editor.
  void spend(std::size_t work) {
    work_ += work;
    if (work_ > kMostWork) refuse();
  }

 private:
  static constexpr std::size_t kMostWork = 100'000'000;

  [[noreturn]] static void refuse();
  void meet_cells(const Body& body, const Box& box, Side side, Contact& first);

  Bodies& bodies_;
  const Kinds& kinds_;
  const Grid& grid_;
  BoxIndex& index_;
  std::size_t blockers_ = 0;
  Box surveyed_{};
  std::span<const int> neighbours_;
  bool moving_ = false;
  std::size_t work_ = 0;
};

}  // namespace ngrid
