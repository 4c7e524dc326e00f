// One step of every body.
//
// A body goes along one axis at a time, at most half a cell, and looks ahead over the whole of each
// move. So it follows its line closely, and cannot pass through anything however thin.
#pragma once

#include "world/obstacles.hpp"

namespace ngrid {

class Mover {
 public:
  Mover(Bodies& bodies, const Grid& grid, BoxIndex& index, Micros time,
        std::vector<Notice>& notices)
      : bodies_(bodies),
        grid_(grid),
        obstacles_(bodies, grid, index),
        time_(time),
        notices_(notices) {}

  void move_all();

 private:
  void move(Body& body);
  void yield_to_blockers(Body& body);
  void fly(Body& body);
  void run_in_lanes(Body& body);
  bool choose_lane(Body& body);
  void wrap(Body& body);

  Contact slide(Body& body, Side side, Fine distance, Thing pusher = kNothing);
  void shift(Body& body, int axis, Fine distance);
  bool round_corner(Body& body, const Contact& contact);
  Fine rebound(Body& body, Side side, const Contact& contact, Fine unspent);
  void turn_at_ledge(Body& body);

  void note_hit(Body& body, Side side, const Contact& contact, bool rebounds);
  void note_cells(const Body& body, const Box& box);
  void note_touches();
  void notify(const Notice& notice);

  Bodies& bodies_;
  const Grid& grid_;
  Obstacles obstacles_;
  Micros time_;
  std::vector<Notice>& notices_;
  std::array<Thing, 4> was_against_{};  // Of the body that is moving.
  std::vector<Thing> touched_;
};

}  // namespace ngrid
