#include "base/error.hpp"
#include "render/picture_files.hpp"

#ifdef NGRID_WITH_GIF
#include <gif_lib.h>

#include <array>
#include <unordered_map>
#include <utility>

namespace ngrid {
namespace {

constexpr std::size_t kGifColors = 256;

// The smallest rectangle that has every pixel in which two pictures differ; one pixel if none do.
Rect changed_area(const Art& before, const Art& after) {
  const Size size = after.size();
  if (before.size() != size) return {0, 0, size.width, size.height};
  Point low{size.width, size.height};
  Point high;
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      if (before[{x, y}] == after[{x, y}]) continue;
      low = {std::min(low.x, x), std::min(low.y, y)};
      high = {std::max(high.x, x), y};
    }
  }
  if (low.x > high.x) return {0, 0, 1, 1};
  return {low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}

// The commonest colours stay exact. If there are too many, those that are close are merged first,
// and any that are still left over become the nearest that was kept.
std::vector<GifPixelType> index_colors(const Art& art, std::vector<GifColorType>& table) {
  std::unordered_map<std::uint32_t, int> numbers;
  for (const Color pixel : art.pixels()) ++numbers[pixel.rgb()];
  std::vector<std::pair<int, std::uint32_t>> ranked;
  ranked.reserve(numbers.size());
  for (const auto& [rgb, count] : numbers) ranked.emplace_back(-count, rgb);
  std::sort(ranked.begin(), ranked.end());
  const auto nearest = [&](Color color) {
    std::pair best{1 << 30, 0};
    for (int i = 0; i < std::ssize(table); ++i) {
      const auto square = [](int length) { return length * length; };
      best =
          std::min(best, {square(table[i].Red - color.red) + square(table[i].Green - color.green) +
                              square(table[i].Blue - color.blue),
                          i});
    }
    return best;
  };
  for (int apart = ranked.size() > kGifColors ? 2048 : 0;
       table.size() < std::min(kGifColors, ranked.size()); apart /= 4) {
    for (const auto& [count, rgb] : ranked) {
      const Color color = Color::from_rgb(rgb);
      if (table.size() < kGifColors && nearest(color).first > apart)
        table.push_back({color.red, color.green, color.blue});
    }
  }
  for (auto& [rgb, number] : numbers) number = nearest(Color::from_rgb(rgb)).second;
  std::vector<GifPixelType> indexes;
  indexes.reserve(art.size().area());
  for (const Color pixel : art.pixels()) indexes.push_back(numbers[pixel.rgb()]);
  return indexes;
}

}  // namespace

struct GifWriter::Film {
  struct Closer {
    void operator()(GifFileType* open) const { EGifCloseFile(open, nullptr); }
  };

  static int append(GifFileType* file, const GifByteType* data, int length) noexcept {
    std::string& bytes = static_cast<Film*>(file->UserData)->bytes;
    if (bytes.size() + length > kMostBytes) return 0;
    try {
      bytes.append(reinterpret_cast<const char*>(data), length);
    } catch (const std::bad_alloc&) {
      return 0;
    }
    return length;
  }

  static void check(int result) {
    if (result == GIF_OK) return;
    throw Error("A GIF has at most ", kMostBytes >> 20,
                " MiB: use a shorter recording or a smaller scale");
  }

  void begin(Size size) {
    constexpr std::array<GifByteType, 3> kForEver{1, 0, 0};
    constexpr std::string_view kLooping = "NETSCAPE2.0";
    file.reset(EGifOpen(this, append, nullptr));
    if (!file) throw std::bad_alloc();
    EGifSetGifVersion(file.get(), true);
    check(EGifPutScreenDesc(file.get(), size.width, size.height, 8, 0, nullptr));
    check(EGifPutExtensionLeader(file.get(), APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(file.get(), kLooping.size(), kLooping.data()));
    check(EGifPutExtensionBlock(file.get(), kForEver.size(), kForEver.data()));
    check(EGifPutExtensionTrailer(file.get()));
  }

  // Writes the part of the waiting picture that differs from the one before.
  void flush() {
    const Rect area = changed_area(written, waiting);
    std::vector<GifColorType> table;
    std::vector<GifPixelType> indexes = index_colors(waiting.cut(area), table);
    const int bits = GifBitSize(static_cast<int>(table.size()));
    table.resize(std::size_t{1} << bits);
    const ColorMapObject colors{1 << bits, bits, false, table.data()};
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, waiting_time, NO_TRANSPARENT_COLOR};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    check(EGifPutExtension(file.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
    check(EGifPutImageDesc(file.get(), area.x, area.y, area.width, area.height, false, &colors));
    check(EGifPutLine(file.get(), indexes.data(), static_cast<int>(indexes.size())));
    written = waiting;
    waiting_time = 0;
  }

  std::string bytes;
  std::unique_ptr<GifFileType, Closer> file;
  Art written;
  Art waiting;
  int waiting_time = 0;
};

GifWriter::GifWriter() : film_(std::make_unique<Film>()) {}

void GifWriter::add(const Art& picture, int time) {
  constexpr int kLongestTime = 0xffff;
  Art fitted = film_->file ? picture.resized(film_->waiting.size()) : picture;
  if (!film_->file) {
    film_->begin(picture.size());
  } else if (fitted.pixels() != film_->waiting.pixels() ||
             film_->waiting_time + time > kLongestTime) {
    film_->flush();
  }
  film_->waiting = std::move(fitted);
  film_->waiting_time += time;
}

std::string GifWriter::finish() {
  if (!film_->file) throw Error("A GIF needs a picture");
  const std::unique_ptr<Film> film = std::exchange(film_, std::make_unique<Film>());
  film->flush();
  Film::check(EGifCloseFile(film->file.release(), nullptr));
  return std::move(film->bytes);
}

#else

namespace ngrid {

struct GifWriter::Film {};

GifWriter::GifWriter() {
  throw Error(
      "GIFs need giflib: install it (Debian: libgif-dev), then run M-x ngrid-compile-module");
}
void GifWriter::add(const Art& /*picture*/, int /*time*/) {}
std::string GifWriter::finish() { return {}; }

#endif

GifWriter::~GifWriter() = default;

}  // namespace ngrid
