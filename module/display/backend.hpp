// How pixels reach Emacs. A back end presents rasters, and knows nothing of cells or overlays.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <utility>

#include "display/raster.hpp"

namespace ngrid {

enum class ImageType : std::uint8_t { kPpm, kTiff, kCanvas };

// What Emacs knows an image by. The image is in use while a pane has a pointer to it.
struct ImageSpec {
  // Unique in the process, so an image whose file is reused is never taken for the new one.
  std::int64_t serial = allocate_serial();
  ImageType type = ImageType::kPpm;
  Size size;
  Size shown;  // After Emacs has enlarged it.
  std::string path{};
  std::string data{};  // Holds the file's bytes if there is no path.

  static std::int64_t allocate_serial() {
    static std::int64_t last = 0;
    return ++last;
  }
};

using ImageHandle = std::shared_ptr<const ImageSpec>;

struct ImageRequest {
  std::uint64_t key;  // Equal for equal pixels at an equal size.
  int position;       // In the buffer.
  Size shown;
  // A back end may make the image up to this wide, in which case the pane shows a slice of it.
  int max_shown_width;
  std::function<Raster()> rasterize;
};

// The microseconds that Emacs takes for each of these.
struct DisplayCosts {
  double new_image;
  double loaded_pixel;
  double laid_out_image;
  double drawn_image = 15;
  double drawn_pixel = 0.0023;
};

class Backend {
 public:
  Backend() = default;
  Backend(const Backend&) = delete;
  Backend& operator=(const Backend&) = delete;
  virtual ~Backend() = default;

  virtual DisplayCosts get_costs() const = 0;
  virtual bool contains(std::uint64_t key) const = 0;
  // Returns an image for each request of one frame of one window.
  virtual std::vector<ImageHandle> present(std::span<const ImageRequest> requests) = 0;
  // Drops the images that are not in use.
  virtual void shrink() = 0;

  // The dropped images, which Emacs must flush from its cache.
  std::vector<ImageHandle> take_dropped() { return std::exchange(dropped_, {}); }

 protected:
  void drop_image(ImageHandle image) { dropped_.push_back(std::move(image)); }

 private:
  std::vector<ImageHandle> dropped_;
};

}  // namespace ngrid
