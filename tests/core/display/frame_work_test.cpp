// What Emacs is asked to do for the frames of the benchmark's scenes, counted and not timed.
#include "base/random.hpp"
#include "display/mock_emacs.hpp"

namespace ngrid {
namespace {

using enum BackendKind;

constexpr int kWarmUpFrames = 150;
constexpr int kFrameCount = 100;
constexpr int kBevelSide = 8;

// A board of bevels, whose ground is all one tile or else random.
struct Board {
  Board(BackendKind kind, Size board_size, bool plain)
      : emacs(kind, Shows::kPicture, board_size, kBevelSide), size(board_size) {
    emacs.decodes = false;
    if (!plain) std::ranges::generate(emacs.frame.looks, [&] { return pick_look(); });
  }

  LookId pick_look() { return 1 + random.below(MockEmacs::kColorCount); }
  LookId& get_cell(int x, int y) { return emacs.frame.looks[size.index({x, y})]; }
  std::size_t get_row_pixels() const {
    return std::size_t{1} * size.width * kBevelSide * kBevelSide;
  }
  std::size_t get_board_pixels() const { return get_row_pixels() * size.height; }

  void change_rows(int row_count) {
    const int first = static_cast<int>(random.below(size.height));
    for (int i = 0; i < row_count; ++i) {
      LookId& look = get_cell(static_cast<int>(random.below(size.width)),
                              (first + i * size.height / row_count) % size.height);
      look = 1 + look % MockEmacs::kColorCount;
    }
  }

  // Returns the work of kFrameCount frames, after the layout has had time to settle.
  template <class Step>
  WorkCounts play(Step step) {
    for (int frame = 0; frame < kWarmUpFrames + kFrameCount; ++frame) {
      if (frame == kWarmUpFrames) emacs.counts = {};
      step(frame);
      emacs.show();
    }
    return emacs.counts;
  }

  MockEmacs emacs;
  Size size;
  Random random{7};
};

Size generate_size() { return GENERATE(Size{100, 50}, Size{67, 41}, Size{109, 59}); }

TEST_CASE("Images: a frame loads little more than its changed rows, or else one image") {
  Board board(GENERATE(kImages28, kImages30), generate_size(), GENERATE(true, false));
  const int percent = GENERATE(2, 10, 30, 60, 100);
  const int row_count = std::max(board.size.height * percent / 100, 1);
  const WorkCounts counts = board.play([&](int) { board.change_rows(row_count); });
  CAPTURE(percent, board.size.width);
  if (percent <= 10) {
    // Two band heights may be so close in cost that the better one takes over late.
    CHECK(counts.images <= std::size_t{1} * kFrameCount * row_count + board.size.height);
    // The tallest band that suits so few changes has eight rows for one, and two for several.
    CHECK(counts.pixels <= kFrameCount * board.get_row_pixels() * std::max(8, 2 * row_count));
    CHECK(counts.flushes <= 3);
  } else if (percent >= 60) {
    CHECK(counts.images == kFrameCount);
    CHECK(counts.pixels == kFrameCount * board.get_board_pixels());
  } else {
    CHECK(counts.pixels <= kFrameCount * board.get_board_pixels());
  }
  CHECK(counts.flushes <= kFrameCount / 10);
}

TEST_CASE("Images: objects that fall over plain ground load a row only when one enters") {
  Board board(kImages28, generate_size(), true);
  const Size size = board.size;
  const WorkCounts counts = board.play([&](int frame) {
    std::ranges::fill(board.emacs.frame.looks, 1);
    for (int object = 0; object < 7; ++object) {
      const int y = frame + object * size.height / 7;
      board.get_cell((13 * object + 37 * (y / size.height)) % size.width, y % size.height) =
          2 + object;
    }
  });
  CHECK(counts.images <= std::size_t{7} * (kFrameCount / size.height + 1));
  CHECK(counts.pixels == counts.images * board.get_row_pixels());
  CHECK(counts.flushes == 0);
}

TEST_CASE("Vertical scrolling loads only the row that enters") {
  const BackendKind kind = GENERATE(kImages28, kImages30);
  // Emacs 30 lays out so slowly that a small board is faster as one image.
  Board board(kind, kind == kImages28 ? generate_size() : Size{100, 50}, false);
  const int direction = GENERATE(-1, 1);
  std::vector<LookId>& looks = board.emacs.frame.looks;
  const WorkCounts counts = board.play([&](int) {
    const int width = board.size.width;
    std::ranges::rotate(looks, direction > 0 ? looks.begin() + width : looks.end() - width);
    for (int x = 0; x < width; ++x) {
      board.get_cell(x, direction > 0 ? board.size.height - 1 : 0) = board.pick_look();
    }
  });
  CHECK(counts.images == kFrameCount);
  CHECK(counts.pixels == kFrameCount * board.get_row_pixels());
  CHECK(counts.flushes <= 1);
}

TEST_CASE("Horizontal scrolling is one image a frame, and few flushes") {
  Board board(GENERATE(kImages28, kImages30), generate_size(), false);
  std::vector<LookId>& looks = board.emacs.frame.looks;
  const WorkCounts counts = board.play([&](int) { std::ranges::rotate(looks, looks.begin() + 1); });
  CHECK(counts.images == kFrameCount);
  CHECK(counts.pixels == kFrameCount * board.get_board_pixels());
  CHECK(counts.flushes <= kFrameCount / 10);
}

TEST_CASE("Busy and quiet frames in turn do not split and merge the board each time") {
  Board board(kImages28, {100, 50}, false);
  const WorkCounts counts =
      board.play([&](int frame) { board.change_rows(frame % 2 == 0 ? 50 : 1); });
  // Either one image for each frame, or bands that a quiet frame leaves alone.
  CHECK(
      (counts.images == kFrameCount ||
       counts.pixels <= kFrameCount / 2 * (board.get_board_pixels() + 8 * board.get_row_pixels())));
}

TEST_CASE("Canvases: settled frames make no image and flush none") {
  Board board(kCanvas, generate_size(), false);
  const int percent = GENERATE(2, 10, 30, 60, 100);
  const int row_count = std::max(board.size.height * percent / 100, 1);
  const WorkCounts counts = board.play([&](int) { board.change_rows(row_count); });
  CAPTURE(percent, board.size.width);
  CHECK(counts.images <= (percent == 2 ? board.size.height / 2U : 0));
  CHECK(counts.flushes == 0);
  if (percent == 2) CHECK(counts.pixels <= kFrameCount * 8 * board.get_row_pixels());
}

TEST_CASE("Canvases: rows with varying amounts of text reuse their canvases") {
  Board board(kCanvas, {100, 50}, false);
  const WorkCounts counts = board.play([&](int) {
    for (LookId& look : board.emacs.frame.looks) {
      look = board.random.below(10) == 0 ? Palette::kBufferLook : board.pick_look();
    }
  });
  CHECK(counts.images == 0);
  CHECK(counts.flushes == 0);
}

}  // namespace
}  // namespace ngrid
