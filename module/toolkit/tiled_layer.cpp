#include "toolkit/tiled_layer.hpp"

#include <algorithm>
#include <charconv>

#include "base/error.hpp"

namespace ngrid {

TiledLayer::TiledLayer(Size size) : size_(size) {
  Grid::check_size(size);
  cells_.reserve(size.area());
}

void TiledLayer::add(Id id) {
  if (cells_.size() == size_.area()) throw Error("it has more cells than the map");
  if (!cells_.empty() && ids_[cells_.back()] == id) {
    cells_.push_back(cells_.back());
    return;
  }
  const auto [place, is_new] = places_.try_emplace(id, ids_.size());
  if (is_new) {
    if (ids_.size() == kMostIds) throw Error("it has over ", kMostIds, " different tiles");
    ids_.push_back(id);
  }
  cells_.push_back(place->second);
}

void TiledLayer::check_full() const {
  if (cells_.size() < size_.area()) {
    throw Error("it has ", cells_.size(), " cells, and the map has ", size_.area());
  }
}

TiledLayer TiledLayer::from_text(Size size, std::string_view text) {
  TiledLayer layer(size);
  const char* const end = text.data() + text.size();
  for (const char* at = text.data(); at != end;) {
    if (*at == ',' || *at == ' ' || (*at >= '\t' && *at <= '\r')) {
      ++at;
      continue;
    }
    Id id = 0;
    const auto [next, fault] = std::from_chars(at, end, id);
    if (fault != std::errc{}) throw Error("its data has something other than the number of a tile");
    layer.add(id);
    at = next;
  }
  layer.check_full();
  return layer;
}

TiledLayer TiledLayer::from_bytes(Size size, std::string_view bytes) {
  TiledLayer layer(size);
  for (; bytes.size() >= 4; bytes.remove_prefix(4)) {
    Id id = 0;
    for (int byte = 3; byte >= 0; --byte) id = id << 8 | static_cast<std::uint8_t>(bytes[byte]);
    layer.add(id);
  }
  layer.check_full();
  return layer;
}

void TiledLayer::draw(Grid& grid, std::span<const Cell> values) const {
  if (grid.size() != size_ || values.size() != ids_.size()) {
    throw Error("The layer does not match the map");
  }
  auto cell = cells_.begin();
  for (int y = 0; y < size_.height; ++y) {
    for (Cell& value : grid.edit_row(y)) value = values[*cell++];
  }
}

}  // namespace ngrid
