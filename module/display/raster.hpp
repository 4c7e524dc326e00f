// The pixels of an image, in no particular format. A back end converts only the distinct tiles to
// its format, and the raster copies them into place.
#pragma once

#include <cstring>
#include <span>
#include <vector>

#include "render/palette.hpp"

namespace ngrid {

// The tiles of one image.
struct TileBatch {
  Size size;
  std::vector<LookId> looks;
  std::uint64_t key = 0;
  // The number of columns that the batch would have if its row had no text. At least size.width.
  int max_columns = 0;
  int position = 0;  // In the buffer. It is the same from frame to frame, whatever text a row has.
};

class Raster {
 public:
  // With `scalable`, it has the lowest resolution that loses nothing when Emacs enlarges it.
  Raster(const TileBatch& batch, const Palette& palette, Size tile, bool scalable);
  // A single tile. It refers to `art`, which must be opaque.
  explicit Raster(const Art& art);
  Raster(Raster&&) = default;
  Raster& operator=(Raster&&) = default;

  Size get_size() const { return {grid_.width * tile_.width, grid_.height * tile_.height}; }
  Size get_tile_size() const { return tile_; }
  // Of each distinct tile in turn.
  std::span<const Color> get_tile_pixels() const { return tile_pixels_; }

  // `encoded` has `depth` bytes for each of get_tile_pixels(). Lines of `out` are `stride` bytes
  // apart.
  void write_pixels(const char* encoded, std::size_t depth, char* out, std::size_t stride) const;

  // As above, where `encode` converts a Color to an object that has a pixel's bytes.
  template <class Encode>
  void write_pixels(Encode encode, char* out, std::size_t stride) const {
    std::vector<decltype(encode(Color{}))> encoded(tile_pixels_.size());
    std::ranges::transform(tile_pixels_, encoded.begin(), encode);
    write_pixels(reinterpret_cast<const char*>(encoded.data()), sizeof(encoded[0]), out, stride);
  }

 private:
  template <std::size_t kLength>
  void copy_lines(const char* encoded, std::size_t depth, char* out, std::size_t stride) const;

  Size grid_;
  Size tile_;
  std::vector<std::size_t> offsets_;  // Into the tile pixels, for each cell.
  std::vector<Color> storage_;
  std::span<const Color> tile_pixels_;
};

}  // namespace ngrid
