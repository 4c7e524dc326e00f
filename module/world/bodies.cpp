#include "world/bodies.hpp"

namespace ngrid {

std::int32_t Kinds::number_of(const std::vector<Cell>& kind) {
  if (kind.size() > kLongest) throw Error("A kind lists at most ", kLongest, " tiles and flags");
  const auto number = std::find(lists.begin(), lists.end(), kind) - lists.begin();
  if (number == kMostKinds) {
    throw Error("A game's bodies have at most ", kMostKinds, " different :blocked and :touches");
  }
  if (number == std::ssize(lists)) lists.push_back(kind);
  return static_cast<std::int32_t>(number);
}

void Kinds::follow(const Tileset& tiles) {
  if (revision_ != tiles.revision()) sets_.clear();
  revision_ = tiles.revision();
  if (sets_.empty() && one_way != kNoName) one_way_tiles_ = tiles.cells_of({Cell(one_way)});
  while (sets_.size() < lists.size()) sets_.push_back(tiles.cells_of(lists[sets_.size()]));
}

void Bodies::add(Body body) {
  if (!bodies_.empty() && body.id <= bodies_.back().id) throw Error("A body's number must be new");
  if (bodies_.size() - gone_ >= kMost) {
    throw Error("A game has at most ", kMost, " bodies; remove some, or give them a :life");
  }
  if (gone_ > bodies_.size() / 2) compact();
  body.start = {body.x, body.y};
  bodies_.push_back(std::move(body));
  if (bodies_.size() > index_.capacity()) forget_index();
  note_move(bodies_.back());
}

void Bodies::remove(Body& body) {
  body.gone = true;
  ++gone_;
}

Body* Bodies::find(std::int64_t id) {
  const auto found = std::partition_point(bodies_.begin(), bodies_.end(),
                                          [id](const Body& body) { return body.id < id; });
  return found != bodies_.end() && found->id == id && !found->gone ? &*found : nullptr;
}

void Bodies::note_move(const Body& body) {
  if (indexed_) index_.place(slot_of(body), body.box());
}

void Bodies::compact() {
  if (gone_ == 0) return;
  std::erase_if(bodies_, [](const Body& body) { return body.gone; });
  gone_ = 0;
  forget_index();
}

BoxIndex& Bodies::index_afresh() {
  index_.reset(bodies_.size() + bodies_.size() / 4, bodies_.size());
  for (const Body& body : bodies_) index_.place(slot_of(body), body.swept_box());
  indexed_ = true;
  return index_;
}

std::vector<Thing> Bodies::touching(const Body& body, const Grid& grid, const CellSet* kind) {
  if (!indexed_) index_afresh();
  std::vector<Thing> found;
  std::size_t work = 0;
  for (const int slot : index_.meeting(body.box(), work)) {
    const Body& other = bodies_[slot];
    if (other.gone || &other == &body || !other.box().meets(body.box())) continue;
    if (kind == nullptr || (*kind)[other.tile] != 0) found.push_back(other.id);
  }
  if (kind != nullptr) cells_under(body.box(), grid, *kind, found);
  sort_things(found);
  return found;
}

Name Bodies::tile_of(Thing thing, const Grid& grid) {
  if (is_cell(thing)) return grid.contains(cell_of(thing)) ? grid[cell_of(thing)] : kNoName;
  const Body* body = thing > 0 ? find(thing) : nullptr;
  return body == nullptr ? kNoName : body->tile;
}

std::size_t cells_under(const Box& box, const Grid& grid, const CellSet& kind,
                        std::vector<Thing>& found) {
  const Rect area = box.cells().clipped(grid.size());
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      if (kind[grid[{x, y}]] != 0) found.push_back(thing_at({x, y}));
    }
  }
  return area.size().area();
}

void sort_things(std::vector<Thing>& things) {
  const auto rank = [](Thing thing) { return thing > 0 ? thing : INT32_MAX - std::int64_t{thing}; };
  std::sort(things.begin(), things.end(), [&](Thing a, Thing b) { return rank(a) < rank(b); });
  things.erase(std::unique(things.begin(), things.end()), things.end());
}

}  // namespace ngrid
