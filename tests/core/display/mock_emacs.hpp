// A model of what Emacs does with a pane's changes: its overlays, image cache and canvases.
#pragma once

#include <cstring>
#include <fstream>
#include <map>
#include <sstream>

#include "catch.hpp"
#include "display/canvas_backend.hpp"
#include "display/image_backend.hpp"
#include "display/pane.hpp"

namespace ngrid {

inline Art decode_ppm(const std::string& bytes) {
  std::istringstream stream(bytes);
  std::string ignored;
  Size size;
  stream >> ignored >> size.width >> size.height >> ignored;
  const std::string_view pixels =
      std::string_view(bytes).substr(stream.tellg() + std::streamoff{1});
  REQUIRE(pixels.size() == 3 * size.area());
  Art art(size, kBlack);
  for (std::size_t i = 0; i < size.area(); ++i) {
    std::memcpy(static_cast<void*>(&art[{0, 0}] + i), &pixels[3 * i], 3);
  }
  return art;
}

inline Art decode_tiff(const std::string& bytes) {
  const auto read_number = [&](std::size_t offset, int length) {
    std::size_t number = 0;
    while (length-- > 0)
      number = number << 8 | static_cast<std::uint8_t>(bytes.at(offset + length));
    return number;
  };
  REQUIRE(bytes.starts_with("II*"));
  std::map<std::size_t, std::size_t> fields;
  const std::size_t directory = read_number(4, 4);
  for (std::size_t i = 0; i < read_number(directory, 2); ++i) {
    fields[read_number(directory + 2 + 12 * i, 2)] = read_number(directory + 10 + 12 * i, 4);
  }
  Art art({static_cast<int>(fields.at(256)), static_cast<int>(fields.at(257))});
  const std::size_t start = fields.at(273);
  const std::size_t palette = fields.at(262) == 3 ? fields.at(320) : 0;
  REQUIRE(bytes.size() == start + fields.at(279));
  for (std::size_t i = 0; i < art.size().area(); ++i) {
    std::size_t rgb = 0;
    for (std::size_t channel = 0; channel < 3; ++channel) {
      const std::size_t offset = palette != 0
                                     ? palette + 512 * channel + 2 * read_number(start + i, 1) + 1
                                     : start + 3 * i + channel;
      rgb = rgb << 8 | read_number(offset, 1);
    }
    (&art[{0, 0}])[i] = Color::from_rgb(rgb);
  }
  return art;
}

inline Art decode_image_file(const std::string& bytes) {
  return bytes[0] == 'P' ? decode_ppm(bytes) : decode_tiff(bytes);
}

inline Art load_image_file(const ImageSpec& image) {
  if (image.path.empty()) return decode_image_file(image.data);
  std::ostringstream bytes;
  bytes << std::ifstream(image.path, std::ios::binary).rdbuf();
  return decode_image_file(bytes.str());
}

enum class BackendKind : std::uint8_t { kImages28, kImages30, kCanvas };

struct WorkCounts {
  std::size_t images = 0;  // New in the image cache.
  std::size_t pixels = 0;  // Loaded from files, or written to canvases.
  std::size_t flushes = 0;
};

// Look N is a tile whose blue is N, or the letter 'a' + N in the style N.
struct MockEmacs {
  static constexpr int kTile = 16;
  static constexpr LookId kColorCount = 8;

  MockEmacs(BackendKind kind, Shows shows, Size size, int art_side = 1) {
    if (kind == BackendKind::kCanvas) {
      backend = std::make_unique<CanvasBackend>();
    } else {
      backend = std::make_unique<ImageBackend>(
          ImageCapabilities{kind == BackendKind::kImages28 ? 28 : 30, true});
    }
    for (LookId look = 1; look <= kColorCount; ++look) {
      palette.add({shows, Art({art_side, art_side}, Color::from_rgb(look)), {U'a' + look}, look});
    }
    frame.looks.assign(size.area(), 1);
    for (int y = 0; y < size.height; ++y) {
      const int start = 1 + y * (size.width + 1);
      frame.rows.push_back({start, start + size.width, size.index({0, y}), size.width});
    }
  }

  std::size_t show() { return apply(pane.show(frame, viewport, {palette, *backend, codes, true})); }

  // Returns the number of changes.
  std::size_t apply(const std::vector<Change>& changes) {
    const std::vector<ImageHandle> dropped = backend->take_dropped();
    counts.flushes += std::size_t{!dropped.empty()};
    for (const ImageHandle& image : dropped) {
      for (const auto& [slot, change] : slots) REQUIRE(change.image != image);
      cache.erase(image->serial);
    }
    if (auto* canvases = dynamic_cast<CanvasBackend*>(backend.get())) {
      for (const CanvasBackend::Update& update : canvases->take_updates()) fill_canvas(update);
    }
    for (const auto& code : codes.take_new()) glyphs[code.code] = code;
    for (const Change& change : changes) {
      slots.erase(change.slot);
      if (change.shows != Shows::kBuffer) slots.emplace(change.slot, change);
      if (change.image && !cache.contains(change.image->serial)) {
        ++counts.images;
        counts.pixels += change.image->size.area();
        cache[change.image->serial] = decodes ? load_image_file(*change.image) : Art();
      }
    }
    return changes.size();
  }

  void fill_canvas(const CanvasBackend::Update& update) {
    const Size size = update.canvas->size;
    counts.images += std::size_t{cache.try_emplace(update.canvas->serial).second};
    counts.pixels += update.raster.get_size().area();
    if (!decodes) return;
    std::vector<std::uint32_t> pixels(size.area());
    update.write_to(pixels);
    Art& art = cache[update.canvas->serial] = Art(size);
    std::ranges::transform(pixels, &art[{0, 0}], [](std::uint32_t argb) {
      return argb >> 24 == 0xff ? Color::from_rgb(argb) : Color{};
    });
  }

  // As Emacs may at any time. It then reads the files of the images on show again.
  void clear_image_cache() {
    for (const auto& [slot, change] : slots) {
      if (change.image && change.image->type != ImageType::kCanvas) {
        cache[change.image->serial] = load_image_file(*change.image);
      }
    }
  }

  void read_image(const Change& change, std::map<int, LookId>& looks) const {
    const Art& art = cache.at(change.image->serial);
    const int side = kTile * art.size().width / change.image->shown.width;
    const int first = change.slice ? change.slice->x / kTile : 0;
    const int columns = change.slice ? change.slice->width / kTile : art.size().width / side;
    for (int y = 0; y < art.size().height / side; ++y) {
      for (int x = 0; x < columns; ++x) {
        looks[change.start + y * (frame.rows[0].length + 1) + x] =
            art[{(first + x) * side, y * side}].blue;
      }
    }
  }

  void read_text(const Change& change, std::map<int, LookId>& looks) const {
    for (int i = 0; i < std::ssize(change.line.text); ++i) {
      GlyphCodes::Definition shown{0, {change.line.text[i]}, 0};
      for (const TextLine::Run& run : change.line.runs) {
        if (run.start <= i && i < run.end) shown.style = run.style;
      }
      if (glyphs.contains(shown.text[0])) shown = glyphs.at(shown.text[0]);
      looks[change.start + i] = shown.text[0] - U'a' == shown.style ? shown.style : 0;
    }
  }

  std::vector<LookId> read_screen() const {
    std::map<int, LookId> by_position;
    for (const auto& [slot, change] : slots) {
      if (change.shows == Shows::kPicture) read_image(change, by_position);
      if (change.shows == Shows::kText) read_text(change, by_position);
    }
    std::vector<LookId> looks;
    for (const LookRows::Row& row : frame.rows) {
      for (int at = row.start; at < row.end; ++at) looks.push_back(by_position[at]);
    }
    return looks;
  }

  Palette palette;
  LookRows frame;
  Viewport viewport{{1800, 1000}, {kTile, kTile}, {8, kTile}, 0, 1};
  std::unique_ptr<Backend> backend;
  GlyphCodes codes;
  Pane pane;
  std::map<int, Change> slots;
  std::map<char32_t, GlyphCodes::Definition> glyphs;
  std::map<std::int64_t, Art> cache;
  bool decodes = true;  // Tests that only count do without the pixels.
  WorkCounts counts;
};

}  // namespace ngrid
