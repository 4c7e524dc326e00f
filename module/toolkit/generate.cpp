#include "toolkit/generate.hpp"

#include <array>
#include <cstdlib>

#include "base/error.hpp"
#include "toolkit/regions.hpp"
#include "toolkit/terrain.hpp"
#include "world/draw.hpp"
#include "world/life.hpp"

namespace ngrid {
namespace {

Grid solid_rock(Size size) {
  if (size.width < 3 || size.height < 3) {
    throw Error("A dungeon needs a grid of at least 3x3, not ", size.width, "x", size.height);
  }
  return {size, kPlanRock};
}

void check_chance(const char* name, double chance) {
  const bool is_chance = chance >= 0 && chance <= 1;
  if (!is_chance) throw Error("The share of ", name, " must be from 0 to 1");
}

bool is_within_edge(const Grid& grid, Point at) {
  return at.x > 0 && at.y > 0 && at.x < grid.width() - 1 && at.y < grid.height() - 1;
}

void dig_between(Grid& grid, Point one, Point other) {
  grid.fill({std::min(one.x, other.x), std::min(one.y, other.y), std::abs(one.x - other.x) + 1,
             std::abs(one.y - other.y) + 1},
            kPlanFloor);
}

// Digs to a random junction next to `at` that has rock at this distance toward it, if there is one.
bool dig_passage(Grid& grid, Point& at, int rock_distance, Random& random) {
  std::array<Point, 4> ways;
  int count = 0;
  for (const Point way : directions(Moves::kFour)) {
    const Point probe{at.x + way.x * rock_distance, at.y + way.y * rock_distance};
    if (is_within_edge(grid, at + way + way) && grid[probe] == kPlanRock) ways[count++] = way;
  }
  if (count == 0) return false;
  const Point way = ways[random.below(count)];
  grid.set(at + way, kPlanFloor);
  at = at + way + way;
  grid.set(at, kPlanFloor);
  return true;
}

bool is_dead_end(const Grid& grid, Point at) {
  const auto ways = directions(Moves::kFour);
  return std::count_if(ways.begin(), ways.end(),
                       [&](Point way) { return grid[at + way] == kPlanFloor; }) == 1;
}

// Digs up from a cavern's first cell. Any floor above that belongs to a cavern that is joined
// already, as does `anchor`, the first floor of all.
void dig_upward(Grid& grid, Point from, Point anchor, Random& random) {
  for (Point at = from; at != anchor;) {
    const bool climbs = at.y > anchor.y && (at == from || at.x == anchor.x || random.below(3) > 0);
    at = at + (climbs ? Point{0, -1} : Point{at.x < anchor.x ? 1 : -1, 0});
    if (at.y < from.y && grid[at] == kPlanFloor) return;
    grid.set(at, kPlanFloor);
  }
}

void join_caverns(Grid& grid, Random& random, Poll& poll) {
  constexpr int kSmallestCavern = 6;
  CellSet rock;
  rock.set(kPlanRock, 1);
  const Regions caverns(grid, rock, false, poll);
  for (const Regions::Run& run : caverns.runs) {
    if (caverns.regions[run.region].size >= kSmallestCavern) continue;
    grid.fill({run.left, run.y, run.right - run.left, 1}, kPlanRock);
  }
  const Point* anchor = nullptr;
  for (const Regions::Region& cavern : caverns.regions) {
    poll();
    if (cavern.size < kSmallestCavern) continue;
    if (anchor == nullptr) anchor = &cavern.first;
    dig_upward(grid, cavern.first, *anchor, random);
  }
  if (anchor == nullptr) grid.set({grid.width() / 2, grid.height() / 2}, kPlanFloor);
}

class RoomDigger {
 public:
  RoomDigger(RoomPlan& plan, int least, int most, Random& random, Poll& poll)
      : plan_(plan), least_(least), most_(most), random_(random), poll_(poll) {}

  // Cuts fall in the middle half, so the recursion is shallow.
  void dig(Rect area) {  // NOLINT(misc-no-recursion)
    poll_();
    const bool wide = area.width >= area.height;
    const int side = wide ? area.width : area.height;
    if (side <= 2 * least_ || side <= most_ + most_ / 2) return dig_room(area);
    const int margin = std::max(least_, side / 4);
    const int cut = random_.between(margin, side - 1 - margin);
    const Point way = wide ? Point{1, 0} : Point{0, 1};
    const Point skip{way.x * (cut + 1), way.y * (cut + 1)};
    const std::size_t first = plan_.rooms.size();
    dig({area.x, area.y, wide ? cut : area.width, wide ? area.height : cut});
    const std::size_t second = plan_.rooms.size();
    dig({area.x + skip.x, area.y + skip.y, area.width - skip.x, area.height - skip.y});
    const int offset = random_.below(wide ? area.height : area.width);
    const Point door = area.origin() + skip + Point{way.y * offset, way.x * offset};
    const Point from = nearest_centre(door, first, second);
    const Point to = nearest_centre(from, second, plan_.rooms.size());
    const Point bend = wide ? Point{to.x, from.y} : Point{from.x, to.y};
    dig_between(plan_.grid, from, bend);
    dig_between(plan_.grid, bend, to);
  }

 private:
  void dig_room(Rect area) {
    const auto side = [&](int room) {
      return random_.between(std::min(least_, room), std::min(most_, room));
    };
    Rect room{0, 0, side(area.width), side(area.height)};
    room.x = area.x + random_.between(0, area.width - room.width);
    room.y = area.y + random_.between(0, area.height - room.height);
    plan_.grid.fill(room, kPlanFloor);
    plan_.rooms.push_back(room);
  }

  Point nearest_centre(Point to, std::size_t first, std::size_t end) const {
    const auto walk = [&](Point at) { return std::abs(at.x - to.x) + std::abs(at.y - to.y); };
    Point nearest;
    for (std::size_t index = first; index < end; ++index) {
      const Rect& room = plan_.rooms[index];
      const Point centre{room.x + room.width / 2, room.y + room.height / 2};
      if (index == first || walk(centre) < walk(nearest)) nearest = centre;
    }
    return nearest;
  }

  RoomPlan& plan_;
  int least_;
  int most_;
  Random& random_;
  Poll& poll_;
};

}  // namespace

Grid generate_maze(Size size, double loops, Random& random, Poll& poll) {
  check_chance("loops", loops);
  Grid grid = solid_rock(size);
  grid.set({1, 1}, kPlanFloor);
  for (std::vector<Point> trail{{1, 1}}; !trail.empty(); poll()) {
    Point at = trail.back();
    if (dig_passage(grid, at, 2, random)) {
      trail.push_back(at);
    } else {
      trail.pop_back();
    }
  }
  for (int y = 1; y < size.height - 1; y += 2) {
    poll(size.width);
    for (int x = 1; x < size.width - 1; x += 2) {
      Point at{x, y};
      if (is_dead_end(grid, at) && random.fraction() < loops) dig_passage(grid, at, 1, random);
    }
  }
  return grid;
}

Grid generate_caves(Size size, double rock, Random& random, Poll& poll) {
  constexpr int kSmoothings = 4;
  check_chance("rock", rock);
  Grid grid = solid_rock(size);
  for (int y = 1; y < size.height - 1; ++y) {
    poll(size.width);
    for (Cell& cell : grid.edit_row(y).subspan(1, size.width - 2)) {
      cell = random.fraction() < rock ? kPlanRock : kPlanFloor;
    }
  }
  for (int pass = 0; pass < kSmoothings; ++pass) {
    poll(size.area());
    step_life(grid, LifeRule::parse("B5678/S45678"), kPlanFloor, kPlanRock, false);
    draw_outline(grid, {0, 0, size.width, size.height}, kPlanRock);
  }
  join_caverns(grid, random, poll);
  return grid;
}

RoomPlan generate_rooms(Size size, int least_side, int most_side, Random& random, Poll& poll) {
  if (least_side < 1 || most_side < least_side) {
    throw Error("Rooms cannot have sides from ", least_side, " to ", most_side,
                ": the smallest is at least 1, and no more than the largest");
  }
  RoomPlan plan{solid_rock(size), {}};
  RoomDigger(plan, least_side, most_side, random, poll)
      .dig({1, 1, size.width - 2, size.height - 2});
  return plan;
}

}  // namespace ngrid
