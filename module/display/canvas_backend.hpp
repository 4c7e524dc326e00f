// The back end for an Emacs with canvas images, whose pixels the module writes in place. One window
// has one of these. Once it has a canvas for each shape that its frames need, it makes no more.
#pragma once

#include "display/backend.hpp"

namespace ngrid {

class CanvasBackend final : public Backend {
 public:
  static constexpr std::size_t kMaxIdleCanvases = 128;
  static constexpr std::size_t kMaxIdlePixels = 4 << 20;

  // New pixels for a canvas.
  struct Update {
    ImageHandle canvas;
    int position;
    Raster raster;

    // `pixels` is the canvas's buffer, in ARGB32.
    void write_to(std::span<std::uint32_t> pixels) const;
  };

  DisplayCosts get_costs() const override;
  bool contains(std::uint64_t key) const override;
  std::vector<ImageHandle> present(std::span<const ImageRequest> requests) override;
  void shrink() override;

  std::vector<Update> take_updates() { return std::exchange(updates_, {}); }

 private:
  struct Canvas {
    ImageHandle image;
    std::uint64_t key = 0;  // Of its pixels.
    int position = 0;
    std::int64_t last_frame = 0;
  };

  ImageHandle find_filled_canvas(const ImageRequest& request);
  ImageHandle fill_canvas(const ImageRequest& request);
  void drop_canvases_before(std::int64_t frame);

  std::vector<Canvas> canvases_;
  std::vector<Update> updates_;
  std::int64_t frame_ = 1;
};

}  // namespace ngrid
