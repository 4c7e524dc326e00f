#include "display/raster.hpp"

#include <numeric>

namespace ngrid {

Raster::Raster(const TileBatch& batch, const Palette& palette, Size tile, bool scalable)
    : grid_(batch.size) {
  constexpr auto kUnused = ~std::size_t{0};
  const auto get_factor = [](int art, int shown) { return shown % art == 0 ? shown / art : 1; };
  std::vector<std::size_t> tile_indexes(palette.size(), kUnused);
  std::vector<const Art*> distinct;
  Size scale = scalable ? tile : Size{1, 1};
  for (const LookId look : batch.looks) {
    if (tile_indexes[look] != kUnused) continue;
    tile_indexes[look] = distinct.size();
    const Size art = distinct.emplace_back(&palette[look].art)->size();
    scale = {std::gcd(scale.width, get_factor(art.width, tile.width)),
             std::gcd(scale.height, get_factor(art.height, tile.height))};
  }
  tile_ = {tile.width / scale.width, tile.height / scale.height};

  offsets_.resize(batch.looks.size());
  std::ranges::transform(batch.looks, offsets_.begin(),
                         [&](LookId look) { return tile_indexes[look] * tile_.area(); });
  storage_.reserve(distinct.size() * tile_.area());
  for (const Art* art : distinct) {
    if (art->size() == tile_) {
      storage_.append_range(art->pixels());
    } else if (tile_.width < art->size().width || tile_.height < art->size().height) {
      storage_.append_range(art->averaged(tile_).pixels());
    } else {
      storage_.append_range(art->resized(tile_).pixels());
    }
  }
  tile_pixels_ = storage_;
}

Raster::Raster(const Art& art)
    : grid_{1, 1}, tile_(art.size()), offsets_{0}, tile_pixels_(art.pixels()) {}

// A length known when compiling lets the common sizes copy without a call.
template <std::size_t kLength>
void Raster::copy_lines(const char* encoded, std::size_t depth, char* out,
                        std::size_t stride) const {
  const std::size_t length = kLength != 0 ? kLength : tile_.width * depth;
  const std::size_t tile_bytes = tile_.height * length;
  std::vector<const char*> sources(grid_.width);
  for (auto offset = offsets_.begin(); offset != offsets_.end();) {
    for (const char*& source : sources) source = encoded + *offset++ * depth;
    for (std::size_t line = 0; line < tile_bytes; line += length, out += stride) {
      char* target = out;
      for (const char* source : sources) {
        std::memcpy(target, source + line, length);
        target += length;
      }
    }
  }
}

void Raster::write_pixels(const char* encoded, std::size_t depth, char* out,
                          std::size_t stride) const {
  const auto copy_any_of = [&]<std::size_t... kLengths>() {
    return ((tile_.width * depth == kLengths &&
             (copy_lines<kLengths>(encoded, depth, out, stride), true)) ||
            ...);
  };
  if (!copy_any_of.operator()<1, 3, 4, 8, 16, 24, 32, 48, 64>()) {
    copy_lines<0>(encoded, depth, out, stride);
  }
}

}  // namespace ngrid
