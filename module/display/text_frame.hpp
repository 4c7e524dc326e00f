// Frames for grids in gamegrid's layout, whose looks the editor defines one cell value at a time.
#pragma once

#include <optional>

#include "render/palette.hpp"

namespace ngrid {

// Buffer text near a window.
struct GridText {
  // Whether cells look like their characters' values, like those in `paint`, or like plain text.
  enum Mark : std::uint8_t { kOwn, kPainted, kUnset };

  // Positions that hold cells. The editor shows the rest, whose newlines end the rows.
  struct Span {
    int start;
    int end;
    Mark mark;
  };

  std::u32string text;
  int start = 0;
  std::vector<Span> spans{};  // In order.
  std::string paint{};        // By position.
  std::optional<int> cursor{};
};

class TextLooks {
 public:
  // What a row takes up, as far as its last tile or letter.
  struct Extent {
    int tiles = 0;
    int letters = 0;
  };

  static constexpr Cell kNoPaint = 256;  // Of an unset cell.

  // The key of a cell that looks like its own value is its character.
  static Cell painted_key(char32_t character, Cell paint) {
    return character + ((paint + Cell{1}) << kCharacterBits);
  }

  // A row whose looks all have `flat` art is shown as a picture of that art.
  void define(Cell key, Look look, const std::optional<Art>& flat = {});
  // Returns the keys that have no look yet; the frame is complete only if there are none.
  std::vector<Cell> fill(const GridText& grid, LookRows& frame);

  const Palette& palette() const { return palette_; }
  // Of the widest row with tiles that any frame has had.
  Extent widest() const { return widest_; }
  // Of `count` rows from position `start` on, `stride` apart: those that were in some frame, and
  // have had no tile in any. A row that loses its tiles does not count, or the board's size would
  // change with each move.
  int count_text_rows(int start, int stride, int count) const;
  // Forgets the looks, and keeps what the frames have measured.
  void clear_looks();

 private:
  static constexpr int kCharacterBits = 21;

  enum class RowContent : std::uint8_t { kUnknown, kText, kTiles };

  struct Traits {
    LookId flat = Palette::kUnknown;
    bool plain = false;  // The editor would show the same by itself.
  };

  void find_looks(const GridText& grid, int first, int end, GridText::Mark mark, LookId* looks,
                  std::vector<Cell>& unknown) const;
  void measure(int start, std::span<const LookId> looks, std::u32string_view text);
  void uncover_plain_text(std::span<LookId> looks) const;
  void flatten(std::span<LookId> looks) const;

  Palette palette_;
  std::vector<Traits> traits_ = {Traits{}};  // By look.
  bool has_tiles_ = false;
  Extent widest_;
  std::vector<RowContent> row_contents_;  // By the position of the row's start.
};

}  // namespace ngrid
