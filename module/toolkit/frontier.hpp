// The state of a best-first search over cells, which A*, jump points and distance maps share.
#pragma once

#include <cstdlib>
#include <memory>
#include <optional>

#include "toolkit/cell_queue.hpp"

namespace ngrid {

class Frontier {
 public:
  // Forgets the last search, without touching its cells. No priority will be under `lowest`.
  void restart(const Terrain& terrain, Distance lowest);

  // Like the terrain, these two take points up to one cell outside.
  bool is_settled(Point at) const { return node(at).mark == reached_ + 1; }
  bool improves(Point at, Distance distance) const {
    return either(node(at).mark < reached_, distance < node(at).distance);
  }

  // These two take a cell that was reached.
  Distance distance(Point at) const { return node(at).distance; }
  Point parent(Point at) const { return {node(at).parent_x, node(at).parent_y}; }

  // Reaches a cell without having it wait, as the caller goes on from it at once.
  void pass(Point at, Point parent, Distance distance) {
    node(at) = {distance, static_cast<std::int16_t>(parent.x), static_cast<std::int16_t>(parent.y),
                reached_};
  }
  // The priority is no lower than that of the cell settled last.
  [[gnu::always_inline]] void reach(Point at, Point parent, Distance distance, Distance priority) {
    pass(at, parent, distance);
    queue_.push(at, priority);
  }

  // Reaches each neighbour to which `distance(way)` is the best yet.
  template <Moves kMoves, class DistanceOf, class Estimate>
  void reach_neighbours(const Terrain& terrain, Point from, DistanceOf distance,
                        Estimate estimate) {
    // Testing them all first takes no branches, which would be hard to predict.
    unsigned better = 0;
    std::array<Distance, 8> distances;
    const std::size_t count = directions(kMoves).size();
#pragma GCC unroll 8
    for (std::size_t index = 0; index < count; ++index) {
      const Point way = directions(kMoves)[index];
      const bool gains = both(terrain.allows(from, way, kMoves),
                              improves(from + way, distances[index] = distance(way)));
      better |= static_cast<unsigned>(gains) << index;
    }
    for (; better != 0; better &= better - 1) {
      const int index = std::countr_zero(better);
      const Point to = from + directions(kMoves)[index];
      reach(to, from, distances[index], distances[index] + estimate(to));
    }
  }

  // Settles the waiting cell of lowest priority.
  [[gnu::always_inline]] std::optional<Point> settle_next() {
    while (!queue_.empty()) {
      const Point at = queue_.pop();
      if (is_settled(at)) continue;
      ++node(at).mark;
      return at;
    }
    return std::nullopt;
  }
  Distance priority() const { return queue_.priority(); }

 private:
  struct Node {
    Distance distance;
    std::int16_t parent_x;
    std::int16_t parent_y;
    std::uint32_t mark;
  };
  struct Free {
    void operator()(Node* nodes) const { std::free(nodes); }
  };

  Node& node(Point at) const { return nodes_.get()[(at.y + 1) * stride_ + at.x + 1]; }

  Size size_;  // With a margin of one cell.
  std::unique_ptr<Node, Free> nodes_;
  std::ptrdiff_t stride_ = 0;
  std::uint32_t reached_ = 0;  // The mark of this search's cells; one more once they are settled.
  CellQueue queue_;
};

}  // namespace ngrid
