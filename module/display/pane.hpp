// What one window shows, and the fewest changes that bring it to the next frame.
#pragma once

#include "display/frame_plan.hpp"
#include "display/text_line.hpp"

namespace ngrid {

// Slots are small numbers, one for each segment on show.
struct Change {
  int slot;
  Shows shows;  // kBuffer empties the slot.
  int start = 0;
  int end = 0;
  ImageHandle image{};
  std::optional<Rect> slice{};
  TextLine line{};
  Style style = 0;
  int width = 0;  // Of a gap; for boxed text, from the start of the row to its right edge.
};

class Pane {
 public:
  struct Resources {
    const Palette& palette;
    Backend& backend;
    GlyphCodes& codes;
    bool scalable;  // Emacs can enlarge images.
  };

  std::vector<Change> show(const LookRows& frame, const Viewport& viewport,
                           const Resources& resources);
  // Covers the positions from `start` to `end` with opaque art at the size `shown`. Equal keys
  // mean equal art.
  std::vector<Change> show_art(const Art& art, std::uint64_t key, Size shown, int start, int end,
                               Backend& backend);
  // Uncovers everything.
  std::vector<Change> hide();
  bool covers() const { return !shown_.empty(); }
  // Whether the last frame had text, and not only tiles.
  bool mixed() const { return mixed_; }

 private:
  struct Shown {
    int start;
    int end;
    std::uint64_t key;
    int slot;
  };

  void present_batches(FramePlan& plan, Size tile, const Resources& resources);

  template <class ChangeFor>
  std::vector<Change> changes_to(std::span<const Segment> segments, ChangeFor change_for);

  BandChooser bands_;
  std::vector<Shown> shown_;  // In order of position.
  // Those of the last frame stay in use while the next is presented. If Emacs flushed one, it could
  // give its id to a new image in the same row, and not redraw that row.
  std::vector<ImageHandle> images_;
  std::vector<int> free_slots_;
  int slot_count_ = 0;
  bool mixed_ = false;
};

}  // namespace ngrid
