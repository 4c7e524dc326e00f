// The cells of one layer of a map from the Tiled editor.
#pragma once

#include <cstdint>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "world/grid.hpp"

namespace ngrid {

class TiledLayer {
 public:
  // Tiled's number for a tile, with the ways that it is flipped in the highest bits.
  using Id = std::uint32_t;
  static constexpr std::size_t kMostIds = 16384;

  // Numbers, with commas or white space between.
  static TiledLayer from_text(Size size, std::string_view text);
  // Four bytes a cell, lowest first.
  static TiledLayer from_bytes(Size size, std::string_view bytes);

  // Each that occurs, once.
  const std::vector<Id>& ids() const { return ids_; }
  // Draws each id as the value at the same place in `values`.
  void draw(Grid& grid, std::span<const Cell> values) const;

 private:
  explicit TiledLayer(Size size);
  void add(Id id);
  void check_full() const;

  Size size_;
  std::vector<Id> ids_;
  std::unordered_map<Id, std::uint16_t> places_;
  std::vector<std::uint16_t> cells_;  // Places in ids_.
};

}  // namespace ngrid
