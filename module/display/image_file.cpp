// The formats are Netpbm's binary PPM and baseline TIFF 6.0.
#include "display/image_file.hpp"

#include <array>
#include <optional>
#include <unordered_map>

namespace ngrid {
namespace {

using Rgb = std::array<std::uint8_t, 3>;

constexpr std::size_t kPaletteSize = 256;

// Makes `bytes` the header, followed by what `write` puts in the room for the pixels.
template <class Write>
void write_file(std::string_view header, std::size_t pixel_bytes, std::string& bytes, Write write) {
  const std::size_t length = header.size() + pixel_bytes;
  bytes.resize_and_overwrite(length, [&](char* out, std::size_t /*capacity*/) {
    std::ranges::copy(header, out);
    return length;
  });
  write(bytes.data() + header.size());
}

void write_rgb_file(std::string_view header, const Raster& raster, std::string& bytes) {
  const Size size = raster.get_size();
  write_file(header, size.area() * sizeof(Rgb), bytes, [&](char* out) {
    raster.write_pixels([](Color color) { return Rgb{color.red, color.green, color.blue}; }, out,
                        size.width * sizeof(Rgb));
  });
}

struct IndexedPixels {
  std::vector<Color> palette;
  std::string indexes;
};

std::optional<IndexedPixels> index_colors(std::span<const Color> pixels) {
  std::unordered_map<std::uint32_t, char> known;
  IndexedPixels result{{}, std::string(pixels.size(), 0)};
  for (std::size_t i = 0; i < pixels.size(); ++i) {
    if (i > 0 && pixels[i] == pixels[i - 1]) {
      result.indexes[i] = result.indexes[i - 1];
      continue;
    }
    const auto [entry, added] = known.try_emplace(pixels[i].rgb(), static_cast<char>(known.size()));
    if (known.size() > kPaletteSize) return std::nullopt;
    if (added) result.palette.push_back(pixels[i]);
    result.indexes[i] = entry->second;
  }
  return result;
}

// An empty `palette` means RGB. The pixels follow the header, in one strip.
std::string make_tiff_header(Size size, std::span<const Color> palette) {
  enum FieldType : std::uint8_t { kShort = 3, kLong = 4 };
  struct Field {
    std::uint16_t tag;
    FieldType type;
    std::size_t count;
    std::size_t value;  // The offset of the values, if there are several.
  };
  const bool indexed = !palette.empty();
  const std::size_t channels = indexed ? 1 : 3;
  const std::size_t field_count = indexed ? 10 : 9;
  // The only array is the palette, or else the bits of each channel.
  const std::size_t array_offset = 8 + 2 + 12 * field_count + 4;
  const std::size_t array_length = indexed ? 3 * kPaletteSize : 3;
  const auto width = static_cast<std::size_t>(size.width);
  const auto height = static_cast<std::size_t>(size.height);
  const std::array<Field, 10> fields{{
      {256, kLong, 1, width},                               // ImageWidth
      {257, kLong, 1, height},                              // ImageLength
      {258, kShort, channels, indexed ? 8 : array_offset},  // BitsPerSample
      {259, kShort, 1, 1},                                  // Compression: none
      {262, kShort, 1, indexed ? 3U : 2U},                  // PhotometricInterpretation
      {273, kLong, 1, array_offset + 2 * array_length},     // StripOffsets
      {277, kShort, 1, channels},                           // SamplesPerPixel
      {278, kLong, 1, height},                              // RowsPerStrip
      {279, kLong, 1, size.area() * channels},              // StripByteCounts
      {320, kShort, array_length, array_offset},            // ColorMap
  }};

  std::string header = "II";
  const auto append = [&](std::size_t number, int byte_count) {
    for (int i = 0; i < byte_count; ++i) header += static_cast<char>(number >> (8 * i));
  };
  append(42, 2);
  append(8, 4);
  append(field_count, 2);
  for (const Field& field : std::span(fields).first(field_count)) {
    append(field.tag, 2);
    append(field.type, 2);
    append(field.count, 4);
    append(field.value, 4);
  }
  append(0, 4);
  for (const auto channel : {&Color::red, &Color::green, &Color::blue}) {
    if (!indexed) append(8, 2);
    for (const Color& color : palette) append(color.*channel * std::size_t{257}, 2);
    if (indexed) header.append(2 * (kPaletteSize - palette.size()), '\0');
  }
  return header;
}

}  // namespace

ImageType encode_image_file(const Raster& raster, bool allows_tiff, std::string& bytes) {
  constexpr std::size_t kMinTiffPixels = 12'000;
  // Indexing a pixel takes as long as writing this many.
  constexpr std::size_t kIndexingCost = 8;
  const Size size = raster.get_size();
  if (!allows_tiff || size.area() < kMinTiffPixels) {
    write_rgb_file(
        "P6\n" + std::to_string(size.width) + " " + std::to_string(size.height) + "\n255\n", raster,
        bytes);
    return ImageType::kPpm;
  }
  const std::span<const Color> pixels = raster.get_tile_pixels();
  const bool tries_palette = pixels.size() * kIndexingCost < size.area();
  if (const auto indexed = tries_palette ? index_colors(pixels) : std::nullopt) {
    write_file(make_tiff_header(size, indexed->palette), size.area(), bytes, [&](char* out) {
      raster.write_pixels(indexed->indexes.data(), 1, out, size.width);
    });
  } else {
    write_rgb_file(make_tiff_header(size, {}), raster, bytes);
  }
  return ImageType::kTiff;
}

}  // namespace ngrid
