#include "display/text_frame.hpp"

#include <array>

namespace ngrid {

void TextLooks::define(Cell key, Look look, const std::optional<Art>& flat) {
  has_tiles_ = has_tiles_ || look.shows == Shows::kPicture;
  const char32_t character = key % (1 << kCharacterBits);
  const bool plain = look.style == 0 && !look.needs_code && look.text == std::u32string{character};
  const LookId id =
      look.shows == Shows::kBuffer ? Palette::kBufferLook : palette_.add(std::move(look));
  palette_.assign(key, id);
  const LookId picture = flat ? palette_.add({Shows::kPicture, *flat}) : Palette::kUnknown;
  traits_.resize(palette_.size());
  traits_[id] = {picture, plain};
}

void TextLooks::find_looks(const GridText& grid, int first, int end, GridText::Mark mark,
                           LookId* looks, std::vector<Cell>& unknown) const {
  const auto find = [&](Cell key) {
    const LookId look = palette_.find(key);
    if (look == Palette::kUnknown) unknown.push_back(key);
    return look;
  };
  if (mark == GridText::kOwn) {
    for (int at = first; at < end; ++at) looks[at] = find(grid.text[at]);
    return;
  }
  // Painted cells tend to hold one character, and their keys are slow to find.
  std::array<std::pair<Cell, LookId>, kNoPaint + 1> recent{};
  for (int at = first; at < end; ++at) {
    const std::size_t position = std::size_t{0} + grid.start + at;
    const bool painted = mark == GridText::kPainted && position < grid.paint.size();
    const Cell paint = painted ? static_cast<std::uint8_t>(grid.paint[position]) : kNoPaint;
    const Cell key = painted_key(grid.text[at], paint);
    if (recent[paint].first != key) recent[paint] = {key, find(key)};
    looks[at] = recent[paint].second;
  }
}

void TextLooks::clear_looks() {
  palette_ = Palette();
  traits_ = {Traits{}};
  has_tiles_ = false;
}

int TextLooks::count_text_rows(int start, int stride, int count) const {
  int text_rows = 0;
  for (std::int64_t at = start; count > 0 && at < std::ssize(row_contents_);
       at += stride, --count) {
    text_rows += int{row_contents_[at] == RowContent::kText};
  }
  return text_rows;
}

void TextLooks::measure(int start, std::span<const LookId> looks, std::u32string_view text) {
  const auto is_tile = [&](LookId look) { return palette_.shows(look) == Shows::kPicture; };
  std::size_t length = looks.size();
  while (length > 0 && !is_tile(looks[length - 1]) && text[length - 1] == U' ') --length;
  const auto tiles = static_cast<int>(std::count_if(looks.begin(), looks.end(), is_tile));
  const int letters = static_cast<int>(length) - tiles;
  if (start >= std::ssize(row_contents_)) row_contents_.resize(start + 1);
  row_contents_[start] =
      std::max(row_contents_[start], tiles > 0 ? RowContent::kTiles : RowContent::kText);
  // A letter is about half as wide as a tile.
  if (tiles > 0 && 2 * tiles + letters > 2 * widest_.tiles + widest_.letters) {
    widest_ = {tiles, letters};
  }
}

// Plain text is worth covering only to join up the coloured cells beside it.
void TextLooks::uncover_plain_text(std::span<LookId> looks) const {
  for (auto first = looks.begin(); first != looks.end();) {
    const auto end = std::find(first, looks.end(), Palette::kBufferLook);
    if (std::all_of(first, end, [&](LookId look) { return traits_[look].plain; })) {
      std::fill(first, end, Palette::kBufferLook);
    }
    first = end == looks.end() ? end : end + 1;
  }
}

void TextLooks::flatten(std::span<LookId> looks) const {
  const auto is_flat = [&](LookId look) { return traits_[look].flat != Palette::kUnknown; };
  if (!std::all_of(looks.begin(), looks.end(), is_flat)) return;
  for (LookId& look : looks) look = traits_[look].flat;
}

std::vector<Cell> TextLooks::fill(const GridText& grid, LookRows& frame) {
  const int length = static_cast<int>(grid.text.size());
  frame.looks.assign(length, Palette::kBufferLook);
  frame.rows.clear();
  std::vector<Cell> unknown;
  int row_start = 0;
  int at = 0;
  const auto end_row = [&] {
    frame.rows.push_back({grid.start + row_start, grid.start + at,
                          static_cast<std::size_t>(row_start), at - row_start});
    row_start = at + 1;
  };
  const auto pass_text = [&](int end) {
    for (; at < end; ++at) {
      if (grid.text[at] == U'\n') end_row();
    }
  };
  for (const GridText::Span& span : grid.spans) {
    pass_text(std::min(span.start - grid.start, length));
    const int end = std::clamp(span.end - grid.start, at, length);
    find_looks(grid, at, end, span.mark, frame.looks.data(), unknown);
    at = end;
  }
  pass_text(length);
  if (row_start < length) end_row();
  std::sort(unknown.begin(), unknown.end());
  unknown.erase(std::unique(unknown.begin(), unknown.end()), unknown.end());
  if (!unknown.empty()) return unknown;

  for (const LookRows::Row& row : frame.rows) {
    const auto looks = std::span(frame.looks).subspan(row.first, row.length);
    uncover_plain_text(looks);
    if (has_tiles_) {
      measure(row.start, looks, std::u32string_view(grid.text).substr(row.first));
    } else if (!grid.cursor || *grid.cursor < row.start || *grid.cursor > row.end) {
      flatten(looks);
    }
  }
  return {};
}

}  // namespace ngrid
