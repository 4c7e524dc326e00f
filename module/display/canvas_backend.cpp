#include "display/canvas_backend.hpp"

#include "base/error.hpp"

namespace ngrid {

void CanvasBackend::Update::write_to(std::span<std::uint32_t> pixels) const {
  if (pixels.size() != canvas->size.area()) {
    throw Error("The canvas has ", pixels.size(), " pixels; expected ", canvas->size.area());
  }
  raster.write_pixels([](Color color) { return 0xff000000 | color.rgb(); },
                      reinterpret_cast<char*>(pixels.data()),
                      canvas->size.width * sizeof(std::uint32_t));
}

DisplayCosts CanvasBackend::get_costs() const {
  return {.new_image = 5, .loaded_pixel = 0.0007, .laid_out_image = 30};
}

bool CanvasBackend::contains(std::uint64_t key) const {
  return std::ranges::contains(canvases_, key, &Canvas::key);
}

std::vector<ImageHandle> CanvasBackend::present(std::span<const ImageRequest> requests) {
  ++frame_;
  // Claiming the filled canvases first keeps them from being overwritten.
  std::vector<ImageHandle> images;
  images.reserve(requests.size());
  for (const ImageRequest& request : requests) images.push_back(find_filled_canvas(request));
  const std::size_t old_count = canvases_.size();
  for (std::size_t i = 0; i < images.size(); ++i) {
    if (!images[i]) images[i] = find_filled_canvas(requests[i]);
    if (!images[i]) images[i] = fill_canvas(requests[i]);
  }
  if (canvases_.size() == old_count) return images;

  std::size_t idle_count = 0;
  std::size_t idle_pixels = 0;
  for (const Canvas& canvas : canvases_) {
    if (canvas.last_frame >= frame_ - 1) continue;
    ++idle_count;
    idle_pixels += canvas.image->size.area();
  }
  if (idle_count > kMaxIdleCanvases || idle_pixels > kMaxIdlePixels) {
    drop_canvases_before(frame_ - 1);
  }
  return images;
}

ImageHandle CanvasBackend::find_filled_canvas(const ImageRequest& request) {
  const auto found = std::ranges::find(canvases_, request.key, &Canvas::key);
  if (found == canvases_.end()) return nullptr;
  found->position = request.position;
  found->last_frame = frame_;
  return found->image;
}

ImageHandle CanvasBackend::fill_canvas(const ImageRequest& request) {
  Raster raster = request.rasterize();
  // Rows that have different amounts of text share canvases of the full width.
  const Size shown{request.max_shown_width, request.shown.height};
  const Size size{
      static_cast<int>(std::int64_t{raster.get_size().width} * shown.width / request.shown.width),
      raster.get_size().height};

  // A refresh draws the canvas wherever the last frame has it. So the best is the one at this
  // position, and the next best is the one that has been off the screen longest.
  Canvas* chosen = nullptr;
  for (Canvas& canvas : canvases_) {
    if (canvas.last_frame == frame_ || canvas.image->size != size || canvas.image->shown != shown) {
      continue;
    }
    if (canvas.last_frame == frame_ - 1) {
      if (canvas.position != request.position) continue;
      chosen = &canvas;
      break;
    }
    if (chosen == nullptr || canvas.last_frame < chosen->last_frame) chosen = &canvas;
  }
  if (chosen == nullptr) {
    chosen = &canvases_.emplace_back(std::make_shared<const ImageSpec>(
        ImageSpec{.type = ImageType::kCanvas, .size = size, .shown = shown}));
  }
  *chosen = {chosen->image, request.key, request.position, frame_};
  updates_.push_back({chosen->image, request.position, std::move(raster)});
  return chosen->image;
}

void CanvasBackend::drop_canvases_before(std::int64_t frame) {
  std::erase_if(canvases_, [&](const Canvas& canvas) {
    if (canvas.last_frame < frame) drop_image(canvas.image);
    return canvas.last_frame < frame;
  });
}

void CanvasBackend::shrink() {
  updates_.clear();
  std::erase_if(canvases_, [&](const Canvas& canvas) {
    const bool unused = canvas.image.use_count() == 1;
    if (unused) drop_image(canvas.image);
    return unused;
  });
}

}  // namespace ngrid
