// Showing frames. The core decides what changes; functions in ngrid-pieces.el make the changes.
#pragma once

#include <array>

#include "display/canvas_backend.hpp"
#include "display/pane.hpp"
#include "display/text_frame.hpp"
#include "emacs/convert.hpp"

namespace ngrid::emacs {

// What the windows of one buffer share.
struct Screen {
  GlyphCodes codes;
  std::array<TextLooks, 2> text_looks;  // For graphic frames, and for terminals.
};

struct WindowPane {
  Pane pane;
  bool terminal = false;
  bool scalable = false;
  Backend* backend = nullptr;
  // The back end, if the window's images are canvases.
  std::unique_ptr<CanvasBackend> canvases{};
};

template <>
inline constexpr const char* kHandleName<Screen> = "screen";
template <>
inline constexpr const char* kHandleName<WindowPane> = "pane";

// [WIDTH HEIGHT TILE-WIDTH TILE-HEIGHT CHAR-WIDTH CHAR-HEIGHT SCROLLED-LEFT TOP CURSOR]
template <>
struct Convert<Viewport> {
  static Viewport from(Env& env, Value vector);
};

void show_frame(Env& env, Screen& screen, WindowPane& window, const LookRows& frame,
                const Palette& palette, const Viewport& viewport);

// Covers the buffer from `start` to `end` with opaque art, `shown` pixels large, in place of all
// that the window showed. Equal keys mean equal art. Whole multiples of its size stay sharp.
void show_art(Env& env, WindowPane& window, const Art& art, std::uint64_t key, Size shown,
              int start, int end);

}  // namespace ngrid::emacs
