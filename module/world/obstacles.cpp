#include "world/obstacles.hpp"

#include <bitset>

namespace ngrid {
namespace {

void keep_first(Contact& first, const Contact& other) {
  const bool is_squarer = first.thing != kNothing && other.breadth > first.breadth;
  if (other.distance < 0 || other.distance > first.distance) return;
  if (other.distance < first.distance || is_squarer) first = other;
}

}  // namespace

Obstacles::Obstacles(Bodies& bodies, const Grid& grid, BoxIndex& index)
    : bodies_(bodies), kinds_(bodies.kinds), grid_(grid), index_(index) {
  std::bitset<kMostKinds> is_used;
  std::vector<std::int32_t> used;
  for (const Body& body : bodies.all()) {
    if (body.blocked != Kinds::kNone && !is_used[body.blocked]) used.push_back(body.blocked);
    is_used[body.blocked] = true;
  }
  for (Body& body : bodies.all()) {
    const auto has_it = [&](std::int32_t kind) { return kinds_[kind][body.tile] != 0; };
    body.blocks = body.tile != kNoName &&
                  (kinds_.is_one_way(body.tile) || std::any_of(used.begin(), used.end(), has_it));
    if (body.blocks) ++blockers_;
  }
  if (blockers_ == 0) return;
  index_.reset(bodies.all().size(), blockers_);
  for (const Body& body : bodies.all()) note_move(body);
}

void Obstacles::note_move(const Body& body) {
  if (!body.blocks) return;
  index_.place(bodies_.slot_of(body), body.swept_box());
  moving_ = moving_ || body.travel() != Spot{};
  surveyed_ = {};
  neighbours_ = {};
}

std::span<const int> Obstacles::blockers_near(const Box& area) {
  if (blockers_ == 0) return {};
  if (!surveyed_.holds(area)) neighbours_ = index_.meeting(surveyed_ = area, work_);
  spend(neighbours_.size());
  return neighbours_;
}

Contact Obstacles::ahead(const Body& body, const Box& box, Side side, Fine distance,
                         Thing ignored) {
  const int axis = axis_of(side);
  Contact first{distance};
  if ((body.edges >> side & 1) != 0) {
    const Fine length = fine(axis == 0 ? grid_.width() : grid_.height());
    keep_first(first,
               {sign_of_side(side) > 0 ? length - box.high[axis] : box.low[axis], kGridEdge});
  }
  if (body.blocked == Kinds::kNone) return first;
  meet_cells(body, box, side, first);
  for (const int slot : blockers_near(box.stretched(axis, sign_of_side(side) * distance))) {
    const Body& other = bodies_.all()[slot];
    const Box wall = other.box();
    // In a crowd few pass this one test, which makes it easy to predict.
    if (static_cast<std::uint32_t>(box.gap(wall, side)) >= std::uint32_t(distance)) continue;
    const Fine breadth = box.overlap(wall, 1 - axis);
    if (breadth <= 0 || other.id == ignored || !stops(body, other.tile, side)) continue;
    keep_first(first, {box.gap(wall, side), other.id, other.tile, breadth, &other});
  }
  return first;
}

void Obstacles::meet_cells(const Body& body, const Box& box, Side side, Contact& first) {
  const int axis = axis_of(side);
  const int sign = sign_of_side(side);
  int line = sign > 0 ? floor_of(box.high[axis] - 1) + 1 : floor_of(box.low[axis]) - 1;
  Fine gap = sign > 0 ? fine(line) - box.high[axis] : box.low[axis] - fine(line + 1);
  for (; gap < first.distance; line += sign, gap += kFineOne) {
    const Rect span = box.cells();
    const Rect row =
        (axis == 0 ? Rect{line, span.y, 1, span.height} : Rect{span.x, line, span.width, 1})
            .clipped(grid_.size());
    spend(row.size().area() + 1);
    for (int y = row.y; y < row.bottom(); ++y) {
      for (int x = row.x; x < row.right(); ++x) {
        const Cell tile = grid_[{x, y}];
        if (!stops(body, tile, side)) continue;
        keep_first(first, {gap, thing_at({x, y}), Name(tile),
                           box.overlap(Box::of({x, y, 1, 1}), 1 - axis)});
      }
    }
  }
}

bool Obstacles::admits(const Body& body, Point cell, Side side) const {
  if (body.edges == Body::kWraps && grid_.size().area() > 0) {
    cell = {(cell.x + grid_.width()) % grid_.width(), (cell.y + grid_.height()) % grid_.height()};
  }
  return grid_.contains(cell) ? !stops(body, grid_[cell], side) : (body.edges >> side & 1) == 0;
}

void Obstacles::refuse() {
  throw Error("Too many bodies are heaped together: one step needs over ", kMostWork,
              " comparisons.  Spread them out, or narrow their :blocked and :touches");
}

}  // namespace ngrid
