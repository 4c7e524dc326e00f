#include "render/half_blocks.hpp"

#include <utility>

namespace ngrid {
namespace {

// Letters are thin, and have no outline on a terminal.
Color legible_ground(Color ground, Color ink) {
  constexpr int kLegible = 100;
  if (std::abs(ground.brightness() - ink.brightness()) >= kLegible) return ground;
  return ground.toward(ink.brightness() >= kLegible ? kBlack : kWhite, 170);
}

}  // namespace

LookId HalfBlocks::look_of(std::uint64_t key, const Label& label, Color ground) {
  const auto [entry, is_new] = looks_.try_emplace(key);
  if (is_new) {
    const Style style = label.paper.visible() ? style_of(label.ink, label.paper) : 0;
    entry->second = palette_.add({Shows::kText, Art(), label.text, style});
    grounds_.push_back(ground);
  }
  return entry->second;
}

Painting HalfBlocks::paint(const Art& picture, Point corner, Size size) {
  constexpr std::size_t kMostBlockLooks = 50'000;
  if (palette_.size() > kMostBlockLooks) *this = HalfBlocks(std::move(colors_));
  Painting painting{size, std::vector(size.area(), look_of(0, {U" ", {}, {}}, kBlack))};
  const Rect area =
      Rect{corner.x, corner.y, picture.size().width, (picture.size().height + 1) / 2}.clipped(size);
  for (int y = area.y; y < area.bottom(); ++y) {
    Style last = 0;
    LookId look = 0;
    for (int x = area.x; x < area.right(); ++x) {
      const Point at{x - corner.x, 2 * (y - corner.y)};
      const Color top = picture[at];
      const Color bottom = picture[{at.x, std::min(at.y + 1, picture.size().height - 1)}];
      if (std::exchange(last, style_of(top, bottom)) != style_of(top, bottom)) {
        const Color ink = colors_.nearest(top);
        const Color paper = colors_.nearest(bottom);
        look = look_of(style_of(ink, paper), {ink == paper ? U" " : U"▀", ink, paper},
                       ink.toward(paper, 128));
      }
      painting.looks[size.index({x, y})] = look;
    }
  }
  return painting;
}

void HalfBlocks::write(Painting& painting, Point cell, const Label& label, const Columns& columns) {
  const Point at{2 * cell.x, cell.y};
  const bool wide = columns(label.text.front()) >= 2;
  if (!painting.size.contains(at) || (wide && at.x + 1 == painting.size.width)) return;
  std::size_t second = wide ? label.text.size() : 1;
  while (second < label.text.size() && columns(label.text[second]) == 0) ++second;
  for (int half = 0; half < 2 && at.x + half < painting.size.width; ++half) {
    LookId& look = painting.looks[painting.size.index({at.x + half, at.y})];
    const bool was_wide = palette_[look].text.empty() || columns(palette_[look].text.front()) >= 2;
    Label letter{half == 0 ? label.text.substr(0, second) : label.text.substr(second), label.ink,
                 label.paper.visible() ? label.paper : grounds_[look]};
    if (letter.blank() && !wide && !was_wide && !label.paper.visible()) continue;
    const Color ground = letter.paper;
    if (letter.blank()) {
      letter.ink = letter.paper = colors_.nearest(ground);
    } else {
      if (!label.paper.visible()) letter.paper = legible_ground(ground, label.ink);
      letter = colors_.adapted(letter);
    }
    look = look_of(hash_of(hash_bytes(std::span(letter.text)), style_of(letter.ink, letter.paper)),
                   letter, ground);
  }
}

}  // namespace ngrid
