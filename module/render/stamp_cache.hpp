// Tiles as pictures of the sizes at which they are drawn, each made once.
#pragma once

#include <array>
#include <memory>

#include "render/canvas.hpp"
#include "world/tileset.hpp"

namespace ngrid {

// Makes art smaller by mixing its pixels. Something of it stays in sight, however small it gets.
Art reduced(const Art& art, Size size);

class StampCache {
 public:
  struct Entry {
    Stamp stamp;
    Label text{};          // Letters that were left out of the stamp, for the editor to show.
    bool cramped = false;  // They are to be drawn with their neighbours instead.
  };
  enum Style : std::uint8_t { kCell = 0, kSprite = 1, kMirrored = 2, kFlipped = 4 };

  // Forgets what is out of date. Entries last until the next call. Cells are about `side` across.
  void start_frame(const std::shared_ptr<Tileset>& tiles, int side, bool draws_letters);

  const Entry& of(Cell cell, Size size, unsigned style);
  // Quicker, for a cell whose width and height are each `side` or one more.
  const Entry& of_cell(Cell cell, Size size) {
    auto& known = cells_[(size.width - side_) * 2 + size.height - side_];
    const Entry* entry = known[cell];
    if (entry == nullptr) known.set(cell, entry = &of(cell, size, kCell));
    return *entry;
  }

 private:
  Entry make(Cell cell, Size size, unsigned style) const;

  std::shared_ptr<const Tileset> tiles_;
  std::uint64_t revision_ = 0;
  int side_ = 0;
  bool draws_letters_ = true;
  std::unordered_map<std::uint64_t, Entry> entries_;
  std::array<CellMap<const Entry*>, 4> cells_;
  std::size_t pixels_ = 0;
};

}  // namespace ngrid
