#include "toolkit/path.hpp"

#include <bit>
#include <cstdlib>
#include <utility>

namespace ngrid {
namespace {

int sign_of(int number) { return static_cast<int>(number > 0) - static_cast<int>(number < 0); }

struct ScanEnd {
  int steps;
  bool is_wall;
};

// Goes along a line, 62 cells at a time, to a wall or to a cell where a path may have to turn.
template <int kSign>
ScanEnd scan_line(const BitLines& open, int line, int start, bool cuts_corners) {
  constexpr int kBlock = 62;
  constexpr std::uint64_t kInner = ((std::uint64_t{1} << kBlock) - 1) << 1;
  const bool looks_up = cuts_corners == (kSign > 0);
  const auto turns = [&](std::uint64_t side) {
    const std::uint64_t next = looks_up ? side >> 1 : side << 1;
    return cuts_corners ? next & ~side : side & ~next;
  };
  for (int steps = 0;; steps += kBlock) {
    const int low = kSign > 0 ? start + steps : start - steps - 63;
    const std::uint64_t walls = ~open.from(line, low);
    const std::uint64_t stops =
        (walls | turns(open.from(line - 1, low)) | turns(open.from(line + 1, low))) & kInner;
    if (stops == 0) continue;
    const int ahead = kSign > 0 ? std::countr_zero(stops) : std::countl_zero(stops);
    return {steps + ahead, (walls >> (kSign > 0 ? ahead : 63 - ahead) & 1) != 0};
  }
}

// Of equal paths, jump point search tries only the one that "sweeps" first and "runs" after.
// Sweeps are diagonal and runs straight; with four moves, sweeps are vertical and runs horizontal.
template <Moves kMoves, bool kBeside>
class PathSearch {
 public:
  PathSearch(const Terrain& terrain, Point goal, Frontier& frontier)
      : terrain_(terrain), frontier_(frontier), goal_(goal), unit_(terrain.cheapest()) {}

  std::optional<Path> from(Point start, Poll& poll) {
    frontier_.restart(terrain_, estimate(start));
    frontier_.reach(start, start, 0, estimate(start));
    while (const auto next = frontier_.settle_next()) {
      if (is_end(*next)) return trace(start, *next);
      poll();
      origin_ = *next;
      if (!kBeside && terrain_.is_uniform() && !terrain_.is_narrow()) {
        jump();
      } else if (unsigned exits = terrain_.tunnel_exits(origin_); exits != 0) {
        for (; exits != 0; exits &= exits - 1) {
          const int exit = std::countr_zero(exits);
          if (origin_ + directions(kMoves)[exit] != frontier_.parent(origin_)) follow_tunnel(exit);
        }
      } else {
        step();
      }
    }
    return std::nullopt;
  }

 private:
  static constexpr bool kFour = kMoves == Moves::kFour;
  static constexpr bool kCuts = kMoves == Moves::kEightCuttingCorners;
  // A sweep that strays this far waits its turn, so a short path does not scan a whole open map.
  static constexpr Distance kLongestDetour = 24 * kStraight;
  static constexpr int kLongestTunnel = 64;

  // The cost of an offset over the cheapest ground.
  Distance span(Point offset) const {
    const int across = std::abs(offset.x);
    const int down = std::abs(offset.y);
    const Distance saved = kFour ? 0 : (2 * kStraight - kDiagonal) * std::min(across, down);
    return (kStraight * (across + down) - saved) * unit_;
  }
  Distance estimate(Point at) const {
    const Point offset = goal_ - at;
    if (!kBeside) return span(offset);
    return span({offset.x - sign_of(offset.x), offset.y - sign_of(offset.y)});
  }
  bool is_end(Point at) const {
    return kBeside ? terrain_.is_beside(at, goal_, kMoves) : at == goal_;
  }

  void land(Point at) {
    const Distance distance = frontier_.distance(origin_) + span(at - origin_);
    if (frontier_.improves(at, distance)) {
      frontier_.reach(at, origin_, distance, distance + estimate(at));
    }
  }

  void step() {
    const Distance here = frontier_.distance(origin_);
    frontier_.reach_neighbours<kMoves>(
        terrain_, origin_,
        [&](Point way) { return here + length_of(way) * terrain_.cost(origin_ + way); },
        [&](Point at) { return estimate(at); });
  }

  // Most of a maze is tunnels, where there is no choice to make. So a cell there does not wait its
  // turn: it is given a distance at once, which a way in from the other end may later improve.
  void follow_tunnel(int exit) {
    Point at = origin_;
    Point behind = at;
    Distance here = frontier_.distance(at);
    Distance back = here;
    for (int left = kLongestTunnel;; --left) {
      const Point way = directions(kMoves)[exit];
      const Point next = at + way;
      const Distance straight = here + kStraight * terrain_.cost(next);
      const Distance across = back + kDiagonal * terrain_.cost(next);
      const bool cuts =
          kCuts && both(both(next.x != behind.x, next.y != behind.y), across < straight);
      const Distance distance = cuts ? across : straight;
      const Point parent = cuts ? behind : at;
      const unsigned exits = terrain_.tunnel_exits(next);
      const bool gains = frontier_.improves(next, distance);
      if (!gains || exits == 0 || left == 0 || is_end(next)) {
        if (gains) frontier_.reach(next, parent, distance, distance + estimate(next));
        if (kCuts) cut_corner(at, next + Point{way.y, way.x});
        if (kCuts) cut_corner(at, next - Point{way.y, way.x});
        return;
      }
      frontier_.pass(next, parent, distance);
      const unsigned onward = exits & ~(1U << (exit ^ 2));
      if (onward == 0) return;
      exit = std::countr_zero(onward);
      behind = std::exchange(at, next);
      back = std::exchange(here, distance);
    }
  }

  void cut_corner(Point from, Point to) {
    const Distance distance = frontier_.distance(from) + kDiagonal * terrain_.cost(to);
    if (both(terrain_.is_open(to), frontier_.improves(to, distance))) {
      frontier_.reach(to, from, distance, distance + estimate(to));
    }
  }

  // The last step of a leg.
  static Point arrival(Point leg) {
    const int lead = kFour ? std::abs(leg.x) : std::abs(leg.x) - std::abs(leg.y);
    return {lead >= 0 ? sign_of(leg.x) : 0, lead <= 0 ? sign_of(leg.y) : 0};
  }
  static bool is_sweep(Point way) { return way.y != 0 && (kFour || way.x != 0); }

  void jump() {
    const Point way = arrival(origin_ - frontier_.parent(origin_));
    if (way == Point{}) {
      for (const Point first : directions(kMoves)) go(first);
    } else if (is_sweep(way)) {
      branch(origin_, way);
      sweep(way);
      if (kCuts && !terrain_.is_open({origin_.x - way.x, origin_.y})) sweep({-way.x, way.y});
      if (kCuts && !terrain_.is_open({origin_.x, origin_.y - way.y})) sweep({way.x, -way.y});
    } else {
      run(origin_, way);
      turn(way, {way.y, way.x});
      turn(way, {-way.y, -way.x});
    }
  }

  void go(Point way) { is_sweep(way) ? sweep(way) : run(origin_, way); }

  // Turns round a wall beside a run, if there is one.
  void turn(Point way, Point side) {
    if (terrain_.is_open(kCuts ? origin_ + side : origin_ + side - way)) return;
    if (!kCuts && !terrain_.is_open(origin_ + side)) return;
    if (!kCuts) go(side);
    if (!kFour) sweep(way + side);
  }

  void branch(Point at, Point way) {
    run(at, {kFour ? 1 : way.x, 0});
    run(at, kFour ? Point{-1, 0} : Point{0, way.y});
  }

  void sweep(Point way) {
    const Distance allowance =
        frontier_.priority() - frontier_.distance(origin_) + kLongestDetour * unit_;
    for (Point at = origin_; terrain_.allows(at, way, kMoves);) {
      at = at + way;
      const bool may_turn = kCuts && !(terrain_.is_open({at.x - way.x, at.y}) &&
                                       terrain_.is_open({at.x, at.y - way.y}));
      if (may_turn || at == goal_ || span(at - origin_) + estimate(at) > allowance) {
        land(at);
        return;
      }
      branch(at, way);
    }
  }

  void run(Point at, Point way) {
    const bool across = way.y == 0;
    const BitLines& open = across ? terrain_.open_rows() : terrain_.open_columns();
    const Point here = across ? at : Point{at.y, at.x};
    const Point goal = across ? goal_ : Point{goal_.y, goal_.x};
    const int sign = way.x + way.y;
    const ScanEnd end = sign > 0 ? scan_line<1>(open, here.y, here.x, kCuts)
                                 : scan_line<-1>(open, here.y, here.x, kCuts);
    const int to_goal = (goal.x - here.x) * sign;
    if (goal.y == here.y && to_goal > 0 && to_goal <= end.steps) {
      land(goal_);
    } else if (!end.is_wall) {
      land({at.x + way.x * end.steps, at.y + way.y * end.steps});
    }
  }

  Path trace(Point start, Point end) const {
    Path path{{}, frontier_.distance(end)};
    for (Point at = end; at != start;) {
      for (const Point parent = frontier_.parent(at); at != parent;) {
        path.cells.push_back(at);
        at = at - arrival(at - parent);
      }
    }
    path.cells.push_back(start);
    std::reverse(path.cells.begin(), path.cells.end());
    return path;
  }

  const Terrain& terrain_;
  Frontier& frontier_;
  Point goal_;
  Distance unit_;
  Point origin_;  // The cell being expanded.
};

template <Moves kMoves>
std::optional<Path> search_path(const Terrain& terrain, Point start, Point goal, Frontier& frontier,
                                Poll& poll, bool beside) {
  if (beside) return PathSearch<kMoves, true>(terrain, goal, frontier).from(start, poll);
  if (!terrain.is_open(goal) && goal != start) return std::nullopt;
  return PathSearch<kMoves, false>(terrain, goal, frontier).from(start, poll);
}

}  // namespace

std::optional<Path> find_path(const Terrain& terrain, Moves moves, Point start, Point goal,
                              Frontier& frontier, Poll& poll, bool beside) {
  auto* search = search_path<Moves::kFour>;
  if (moves == Moves::kEight) search = search_path<Moves::kEight>;
  if (moves == Moves::kEightCuttingCorners) search = search_path<Moves::kEightCuttingCorners>;
  return search(terrain, start, goal, frontier, poll, beside);
}

}  // namespace ngrid
