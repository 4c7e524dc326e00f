// A small world for tests of motion. Its tiles are characters: # is solid and - is one-way.
#pragma once

#include <memory>
#include <string>

#include "world/motion.hpp"

namespace ngrid {

inline Fine cells(double number) { return static_cast<Fine>(number * kFineOne); }

struct Playground {
  static constexpr Micros kFrame = 16'667;
  static constexpr Name kListener = kFirstNamed;

  explicit Playground(const std::vector<std::string>& rows)
      : grid({static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}, ' ') {
    for (int y = 0; y < grid.height(); ++y) {
      for (int x = 0; x < grid.width(); ++x) grid.set({x, y}, rows[y][x]);
    }
    motion->bodies.kinds.one_way = '-';
    solid = motion->bodies.kinds.number_of({'#'});
  }
  Playground(int width, int height) : Playground(std::vector(height, std::string(width, ' '))) {}

  // The reference is good until the next body is added.
  Body& add(Name tile, double x, double y) {
    Body body;
    body.id = ++last_id;
    body.tile = tile;
    body.x = cells(x);
    body.y = cells(y);
    body.blocked = solid;
    motion->bodies.add(body);
    return (*this)[last_id];
  }
  Body& operator[](int id) const { return *motion->bodies.find(id); }

  // Returns what the game was told.
  std::vector<Notice> run(int frames, Micros frame = kFrame) const {
    std::vector<Notice> told;
    for (; frames > 0; --frames) {
      motion->step(grid, tiles, frame, false);
      while (const auto notice = motion->next_notice(grid, false)) told.push_back(*notice);
    }
    return told;
  }

  Grid grid;
  Tileset tiles;
  std::shared_ptr<Motion> motion = std::make_shared<Motion>();
  std::int32_t solid = 0;
  int last_id = 0;
};

}  // namespace ngrid
