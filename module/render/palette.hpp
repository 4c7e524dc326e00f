// How cells look on one kind of display.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/hash.hpp"
#include "base/style.hpp"
#include "world/art.hpp"
#include "world/cell.hpp"

namespace ngrid {

enum class Shows : std::uint8_t {
  kBuffer,   // Whatever the editor shows by itself.
  kPicture,  // Art, composed with its neighbours.
  kText,     // Characters in a style, joined with their neighbours.
  kBoxed,    // Characters in a style, padded to the size of a tile.
  kObject,   // An image that the editor draws.
  kGap       // Empty space, for cells that are out of sight.
};

struct Look {
  Shows shows = Shows::kBuffer;
  Art art{};
  std::u32string text{};
  Style style = 0;
  // The editor would alter the text if it were shown as it is, so it needs a glyph code.
  bool needs_code = false;
};

using LookId = std::uint32_t;

class Palette {
 public:
  static constexpr LookId kBufferLook = 0;
  static constexpr LookId kUnknown = ~LookId{0};

  Palette() { add({}); }

  LookId add(Look look) {
    summaries_.push_back(
        {hash_of(look.shows, hash_bytes(std::span(look.art.pixels())), look.art.size().width,
                 hash_bytes(std::span(look.text)), look.style, look.needs_code),
         static_cast<std::uint32_t>(look.art.pixels().size()), look.shows});
    looks_.push_back(std::move(look));
    return looks_.size() - 1;
  }
  void assign(Cell cell, LookId look) { by_cell_.set(cell, look); }

  std::size_t size() const { return looks_.size(); }
  LookId find(Cell cell) const { return by_cell_[cell]; }
  const Look& operator[](LookId look) const { return looks_[look]; }
  Shows shows(LookId look) const { return summaries_[look].shows; }
  std::uint32_t get_pixel_count(LookId look) const { return summaries_[look].pixel_count; }
  // Equal for looks that appear the same, in any palette.
  std::uint64_t key(LookId look) const { return summaries_[look].key; }

 private:
  struct Summary {
    std::uint64_t key;
    std::uint32_t pixel_count;
    Shows shows;
  };

  std::vector<Look> looks_;
  std::vector<Summary> summaries_;
  CellMap<LookId> by_cell_{kUnknown};
};

// The rows that a window may show. Each cell is one position of the editor's buffer.
struct LookRows {
  struct Row {
    int start;  // The position of the first cell.
    int end;    // Of the newline. Positions past the last cell are padding.
    std::size_t first;
    int length;
  };

  std::span<const LookId> looks_of(const Row& row) const {
    return std::span(looks).subspan(row.first, row.length);
  }

  std::vector<LookId> looks;
  std::vector<Row> rows;
};

}  // namespace ngrid
