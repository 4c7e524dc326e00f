#include "display/image_backend.hpp"
#include "emacs/cells.hpp"
#include "emacs/module.hpp"
#include "emacs/screen.hpp"

namespace ngrid::emacs {
namespace {

// All windows share it, as they share Emacs's image cache.
ImageBackend& get_image_backend(Env& env) {
  static ImageBackend backend(
      {env.as<int>(env.call("symbol-value", env.intern("emacs-major-version"))),
       env.holds("image-type-available-p", env.intern("tiff"))});
  return backend;
}

// Lisp keeps each spec until its image is dropped, so showing an image again makes no garbage.
Value get_image_spec(Env& env, const ImageSpec& image) {
  static auto* const find = env.keep(env.intern("ngrid--find-image"));
  if (Value known = env.call(find, image.serial); !env.is_nil(known)) return known;
  const auto define = [&](auto... size) {
    if (image.type == ImageType::kCanvas) {
      return env.call("ngrid--define-canvas", image.serial, image.size.width, image.size.height,
                      size...);
    }
    const bool in_file = !image.path.empty();
    return env.call("ngrid--define-image", image.serial, image.type == ImageType::kTiff, in_file,
                    Bytes{in_file ? image.path : image.data}, size...);
  };
  const int scale = image.shown.width / image.size.width;
  if (image.shown == Size{image.size.width * scale, image.size.height * scale}) {
    return define(scale);
  }
  return define(1, image.shown.width, image.shown.height);
}

void flush_dropped_images(Env& env, Backend& backend) {
  std::vector<std::int64_t> serials;
  for (const ImageHandle& image : backend.take_dropped()) serials.push_back(image->serial);
  if (!serials.empty()) env.call("ngrid--flush-images", serials);
}

void refresh_canvases(Env& env, CanvasBackend& backend) {
  static auto* const refresh = env.keep(env.intern("ngrid--refresh-canvas"));
  for (const CanvasBackend::Update& update : backend.take_updates()) {
    Value spec = get_image_spec(env, *update.canvas);
    update.write_to(env.get_canvas_pixels(spec));
    env.call(refresh, spec, std::int64_t{update.position});
  }
}

Value display_of(Env& env, const Change& change) {
  if (change.shows == Shows::kGap) return env.call("ngrid--gap", change.width);
  if (change.shows == Shows::kObject) return env.call("ngrid--object", change.style);
  Value text = env.make(change.line.text);
  for (const TextLine::Run& run : change.line.runs) {
    env.call("ngrid--put-style", text, run.start, run.end, run.style);
  }
  return env.call("list", text);
}

void apply_changes(Env& env, WindowPane& window, const std::vector<Change>& changes) {
  static auto* const show_image = env.keep(env.intern("ngrid--show-image"));
  if (window.canvases) refresh_canvases(env, *window.canvases);
  flush_dropped_images(env, *window.backend);
  for (const Change& change : changes) {
    const std::int64_t start = change.start;
    const std::int64_t end = change.end;
    if (change.shows == Shows::kBuffer) {
      env.call("ngrid--hide-piece", change.slot);
    } else if (change.shows == Shows::kPicture) {
      const Rect slice = change.slice.value_or(Rect{});
      env.call(show_image, change.slot, start, end, get_image_spec(env, *change.image), slice.x,
               slice.width, slice.height);
    } else if (change.shows == Shows::kBoxed) {
      env.call("ngrid--show-boxed", change.slot, start, end, change.line.text, change.style,
               change.width);
    } else {
      env.call("ngrid--show-piece", change.slot, start, end, display_of(env, change));
    }
  }
}

void bind_display(Module& module) {
  module.define("ngrid--make-screen", "Return what a buffer's windows share.\n\n(fn)",
                [] { return std::make_unique<Screen>(); });
  module.define("ngrid--make-pane",
                "Return a pane that shows nothing.\n"
                "With CANVAS, its images are canvases if the module can write to them.\n\n"
                "(fn TERMINAL SCALABLE CANVAS)",
                [](Env& env, bool terminal, bool scalable, bool canvas) {
                  auto window = std::make_unique<WindowPane>(Pane(), terminal, scalable);
                  if (canvas && env.supports_canvas())
                    window->canvases = std::make_unique<CanvasBackend>();
                  window->backend = window->canvases.get();
                  if (window->backend == nullptr) window->backend = &get_image_backend(env);
                  return window;
                });
  module.define("ngrid--pane-mixed-p", "Return t if PANE shows text as well as tiles.\n\n(fn PANE)",
                [](WindowPane& window) { return window.pane.mixed(); });
  module.define("ngrid--pane-covers-p", "Return t if PANE has any piece.\n\n(fn PANE)",
                [](WindowPane& window) { return window.pane.covers(); });
  module.define(
      "ngrid--hide-pane", "Take the pieces of PANE out of its window.\n\n(fn PANE)",
      [](Env& env, WindowPane& window) { apply_changes(env, window, window.pane.hide()); });
  module.define("ngrid--empty-pane", "Free the pictures that only PANE shows.\n\n(fn PANE)",
                [](Env& env, WindowPane& window) {
                  window.pane = Pane();
                  window.backend->shrink();
                  flush_dropped_images(env, *window.backend);
                });
}

const Bindings kDisplayBindings(bind_display);

}  // namespace

Viewport Convert<Viewport>::from(Env& env, Value vector) {
  const auto field = [&](std::ptrdiff_t index) {
    return env.checked(&emacs_env::vec_get, vector, index);
  };
  const auto size = [&](std::ptrdiff_t index, int largest) {
    return Size{std::clamp(env.as<int>(field(index)), 1, largest),
                std::clamp(env.as<int>(field(index + 1)), 1, largest)};
  };
  const auto position = [&](std::ptrdiff_t index) -> std::optional<int> {
    const auto number = env.as<std::optional<std::int64_t>>(field(index));
    return number ? std::optional(static_cast<int>(*number)) : std::nullopt;
  };
  constexpr int kLargestWindow = 1 << 15;
  constexpr int kLargestTile = 1024;
  return {size(0, kLargestWindow), size(2, kLargestTile), size(4, kLargestTile),
          env.as<int>(field(6)),   position(7),           position(8)};
}

void show_frame(Env& env, Screen& screen, WindowPane& window, const LookRows& frame,
                const Palette& palette, const Viewport& viewport) {
  const std::vector<Change> changes =
      window.pane.show(frame, viewport, {palette, *window.backend, screen.codes, window.scalable});
  for (const GlyphCodes::Definition& glyph : screen.codes.take_new()) {
    env.call("ngrid--define-code", std::int64_t{glyph.code}, glyph.text, glyph.style);
  }
  apply_changes(env, window, changes);
}

void show_art(Env& env, WindowPane& window, const Art& art, std::uint64_t key, Size shown,
              int start, int end) {
  const bool as_it_is = window.scalable || shown == art.size();
  const Art resized = as_it_is ? Art() : art.resized(shown);
  apply_changes(
      env, window,
      window.pane.show_art(as_it_is ? art : resized, key, shown, start, end, *window.backend));
}

}  // namespace ngrid::emacs
