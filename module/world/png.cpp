#include "base/error.hpp"
#include "world/image_formats.hpp"

#ifdef NGRID_WITH_PNG
#include <png.h>

#include <csetjmp>

namespace ngrid {
namespace {

// libpng's simpler interface corrects gamma, which the editor does not.
class PngReader {
 public:
  explicit PngReader(std::string_view bytes)
      : unread_(bytes),
        png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, &fail,
                                    [](png_structp, png_const_charp) {})),
        info_(png_create_info_struct(png_)) {}
  ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }
  PngReader(const PngReader&) = delete;
  PngReader& operator=(const PngReader&) = delete;

  Art read(Color ground) {
    if (info_ == nullptr) throw std::bad_alloc();
    png_set_read_fn(png_, this, &take_bytes);
    guarded([&] { png_read_info(png_, info_); });
    Art art({static_cast<int>(png_get_image_width(png_, info_)),
             static_cast<int>(png_get_image_height(png_, info_))});
    std::vector<png_bytep> rows(art.size().height);
    for (int y = 0; y < art.size().height; ++y) rows[y] = &art[{0, y}].red;
    guarded([&] {
      ask_for_rgba(ground);
      png_read_image(png_, rows.data());
    });
    return art;
  }

 private:
  static void take_bytes(png_structp png, png_bytep out, std::size_t count) {
    std::string_view& unread = static_cast<PngReader*>(png_get_io_ptr(png))->unread_;
    if (count > unread.size()) png_error(png, "it ends too soon");
    unread.remove_prefix(unread.copy(reinterpret_cast<char*>(out), count));
  }

  [[noreturn]] static void fail(png_structp png, png_const_charp message) {
    static_cast<PngReader*>(png_get_error_ptr(png))->fault_ = message;
    png_longjmp(png, 1);
  }

  // libpng jumps out of `step`, which therefore must own nothing.
  template <class Step>
  void guarded(const Step& step) {
    // NOLINTNEXTLINE(cert-err52-cpp)
    if (setjmp(png_jmpbuf(png_)) != 0) throw Error("This is not a whole PNG file: ", fault_);
    step();
  }

  // Whether the file names colours that are wholly clear, and none that is partly so.
  bool has_mask() const {
    png_bytep alphas = nullptr;
    int count = 0;
    if (png_get_tRNS(png_, info_, &alphas, &count, nullptr) == 0) return false;
    return alphas == nullptr || std::all_of(alphas, alphas + count,
                                            [](int alpha) { return alpha == 0 || alpha == 255; });
  }

  void ask_for_rgba(Color ground) {
    if (ground.visible() && !has_mask()) {
      const int scale = png_get_bit_depth(png_, info_) == 16 ? 0x101 : 1;
      const auto sample = [&](int channel) { return static_cast<png_uint_16>(channel * scale); };
      const png_color_16 color{0, sample(ground.red), sample(ground.green), sample(ground.blue), 0};
      png_set_background(png_, &color, PNG_BACKGROUND_GAMMA_SCREEN, 0, 1.0);
    }
    png_set_strip_16(png_);
    png_set_expand(png_);
    if ((png_get_color_type(png_, info_) & PNG_COLOR_MASK_COLOR) == 0) png_set_gray_to_rgb(png_);
    png_set_filler(png_, 0xff, PNG_FILLER_AFTER);
    png_set_interlace_handling(png_);
    png_read_update_info(png_, info_);
    if (png_get_rowbytes(png_, info_) != sizeof(Color) * png_get_image_width(png_, info_)) {
      png_error(png_, "its pixels are of an unknown kind");
    }
  }

  std::string_view unread_;
  std::string fault_;
  png_structp png_;
  png_infop info_;
};

}  // namespace

std::optional<Art> read_png(std::string_view bytes, Color ground) {
  return PngReader(bytes).read(ground);
}

}  // namespace ngrid
#else
std::optional<ngrid::Art> ngrid::read_png(std::string_view /*bytes*/, Color /*ground*/) {
  return std::nullopt;
}
#endif
