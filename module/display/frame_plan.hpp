// Cuts a frame into segments: spans of the buffer that each show one image or one string.
#pragma once

#include <optional>

#include "display/band_chooser.hpp"

namespace ngrid {

// In pixels, or on a terminal in columns and lines.
struct Viewport {
  Size window;
  Size tile;
  Size character;
  int scrolled_left = 0;
  // The position at the top of the window. Without it, rows are not merged.
  std::optional<int> top{};
  // The cell at this position becomes a segment by itself, so that the cursor shows on it.
  std::optional<int> cursor{};
};

// A span of the buffer, and what it shows.
struct Segment {
  Shows shows;
  int start;
  int end;
  std::span<const LookId> looks;  // Of its first row.
  int column = 0;                 // In the batch if it is a picture, and otherwise in the row.
  int gap_width = 0;
  int batch = 0;
  std::uint64_t key =
      0;  // Equal for segments that appear the same. For an image, the pane sets it.
};

struct FramePlan {
  std::vector<Segment> segments;
  std::vector<TileBatch> batches;
  bool mixed = false;  // Some cell is not a tile.
};

// The plan points into the frame. `bands` has seen the window's earlier frames.
FramePlan plan_frame(const LookRows& frame, const Palette& palette, const Viewport& viewport,
                     const Backend& backend, BandChooser& bands);

}  // namespace ngrid
