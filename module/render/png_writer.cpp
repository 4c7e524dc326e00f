#include "base/error.hpp"
#include "render/picture_files.hpp"

#ifdef NGRID_WITH_PNG
#include <png.h>
#endif

namespace ngrid {

std::string write_png([[maybe_unused]] const Art& picture) {
#ifdef NGRID_WITH_PNG
  std::string rgb;
  rgb.reserve(3 * picture.size().area());
  for (const Color& pixel : picture.pixels()) rgb.append(reinterpret_cast<const char*>(&pixel), 3);
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = picture.size().width;
  image.height = picture.size().height;
  image.format = PNG_FORMAT_RGB;
  png_alloc_size_t length = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string bytes(length, 0);
  if (png_image_write_to_memory(&image, bytes.data(), &length, 0, rgb.data(), 0, nullptr) == 0) {
    throw Error("The picture cannot be made into a PNG: ", image.message);
  }
  bytes.resize(length);
  return bytes;
#else
  throw Error(
      "Screenshots need libpng: install it (Debian: libpng-dev), then run M-x "
      "ngrid-compile-module");
#endif
}

}  // namespace ngrid
