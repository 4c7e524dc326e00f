#include "render/stamp_cache.hpp"

#include "render/pixel_font.hpp"

namespace ngrid {

Art reduced(const Art& art, Size size) {
  Art result(size);
  const auto part = [&](Point at) {
    const auto edge = [](int place, int from, int to) { return place * from / to; };
    const Size from = art.size();
    const Point corner{edge(at.x, from.width, size.width), edge(at.y, from.height, size.height)};
    return art.cut({corner.x, corner.y,
                    std::max(edge(at.x + 1, from.width, size.width) - corner.x, 1),
                    std::max(edge(at.y + 1, from.height, size.height) - corner.y, 1)});
  };
  std::vector<int> covers;
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      const Art pixels = part({x, y});
      std::size_t alpha = 0;
      for (const Color pixel : pixels.pixels()) alpha += pixel.alpha;
      covers.push_back(static_cast<int>(alpha / pixels.size().area()));
      result[{x, y}] = pixels.mean_color();
    }
  }
  const int enough = *std::max_element(covers.begin(), covers.end()) * 2 / 5;
  for (int i = 0; i < std::ssize(covers); ++i) {
    if (covers[i] < enough) result[{i % size.width, i / size.width}] = {};
  }
  return result;
}

void StampCache::start_frame(const std::shared_ptr<Tileset>& tiles, int side, bool draws_letters) {
  constexpr std::size_t kMostPixels = 8 << 20;
  if (tiles == tiles_ && tiles->revision() == revision_ && side == side_ &&
      draws_letters == draws_letters_ && pixels_ < kMostPixels) {
    return;
  }
  *this = StampCache();
  tiles_ = tiles;
  revision_ = tiles->revision();
  side_ = side;
  draws_letters_ = draws_letters;
}

const StampCache::Entry& StampCache::of(Cell cell, Size size, unsigned style) {
  // A side has 13 bits, and a cell 22.
  const std::uint64_t key =
      (((std::uint64_t{cell} << 13 | size.width) << 13 | size.height) << 3) | style;
  const auto found = entries_.find(key);
  if (found != entries_.end()) return found->second;
  constexpr std::size_t kOverhead = 64;
  pixels_ += size.area() + kOverhead;
  return entries_[key] = make(cell, size, style);
}

StampCache::Entry StampCache::make(Cell cell, Size size, unsigned style) const {
  const Tile tile = tiles_->appearance(cell);
  const Label& label = tile.label;
  Entry entry;
  Art art = (style & kSprite) != 0 ? tile.whole_art() : tile.art;
  if (art.pixels().empty()) {
    std::optional<Art> letters;
    entry.cramped = draws_letters_ && cell >= kFirstLabel && size.height >= 8 &&
                    size.height < kRoomySide && label.text.size() == 2 &&
                    PixelFont::has_all(label.text);
    if (!label.blank() && draws_letters_ && !entry.cramped) {
      letters = letter_art(label.text, label.ink, label.paper, size.height);
    }
    if (entry.cramped || (!label.blank() && !letters)) entry.text = label;
    art = letters.value_or(Art::flat(label.paper));
  }
  const bool shrinks = size.width < art.size().width || size.height < art.size().height;
  art = shrinks ? reduced(art, size) : art.resized(size);
  if ((style & kFlipped) != 0) art = art.turned_clockwise().turned_clockwise().mirrored();
  entry.stamp = Stamp((style & kMirrored) != 0 ? art.mirrored() : std::move(art));
  return entry;
}

}  // namespace ngrid
