// What is drawn between cells: sprites, shapes and text. All of it is whole numbers, so that a
// replay gives the same pictures on every machine.
#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "base/color.hpp"
#include "base/error.hpp"
#include "world/cell.hpp"

namespace ngrid {

// A length or a position in 65536ths of a cell. Also a factor, or an angle in whole turns.
using Fine = std::int32_t;
inline constexpr Fine kFineOne = 1 << 16;
// Positions are clamped to this either side of zero, so that the sum of two cannot overflow.
inline constexpr Fine kFarthestFine = (1 << 30) - 1;

struct Spot {
  Fine x = 0;
  Fine y = 0;
  bool operator==(const Spot&) const = default;
};

struct Tint {
  Color color;
  int amount = 0;  // Out of 255.
  bool operator==(const Tint&) const = default;
};

struct Figure {
  enum Kind : std::uint8_t {
    kSprite,     // `tile`, with all its cells, and its top left corner `at`.
    kDot,        // A square about `at`, `size.x` across but at least one pixel.
    kLine,       // From `at` to the spot `size`.
    kRectangle,  // From `at`, of `size`.
    kCircle,     // About `at`, with the radius `size.x`.
    kText        // The scene's text number `tile`.
  };
  // Over every layer that moves, or if `fixed` over every layer.
  static constexpr Cell kOnTop = 0;

  Kind kind = kSprite;
  bool fixed = false;  // Placed from the corner of the view, not of the world.
  bool filled = true;
  bool mirror = false;  // Left for right.
  bool flip = false;    // Top for bottom.
  std::uint8_t opacity = 255;
  Spot at{};
  Spot size{kFineOne, kFineOne};  // For a sprite, its scale about its centre.
  Fine turn = 0;                  // Clockwise, about a sprite's centre.
  Cell tile = 0;
  Cell layer = kOnTop;  // The name of the layer that it lies just over.
  Tint tint{};          // Mixed into a sprite. A shape has this colour, whatever the amount.
  bool operator==(const Figure&) const = default;
};

enum class Align : std::uint8_t { kLeft, kCenter, kRight };

struct Caption {
  std::u32string text;
  int size = 1;  // 0 for the small font, or how many times the usual one is enlarged.
  Align align = Align::kLeft;
  Fine width = 0;  // Lines wrap and are aligned inside it. If it is 0, they are aligned on `at`.
  Color outline{};
  Color paper{};
  bool operator==(const Caption&) const = default;
};

// Figures, drawn in order.
struct Scene {
  static constexpr std::size_t kMostFigures = 200'000;
  static constexpr std::size_t kMostCharacters = 100'000;

  static void check_length(std::size_t length) {
    if (length > kMostCharacters) {
      throw Error("A frame has at most ", kMostCharacters, " characters of text; draw it in :draw");
    }
  }

  void add(const Figure& figure) {
    if (figures.size() >= kMostFigures) {
      throw Error("A frame has at most ", kMostFigures, " sprites and shapes; draw them in :draw");
    }
    figures.push_back(figure);
    ++revision;
  }
  void add(Figure figure, Caption caption) {
    check_length(characters + caption.text.size());
    figure.tile = captions.size();
    add(figure);
    characters += caption.text.size();
    captions.push_back(std::move(caption));
  }
  void clear() {
    if (!figures.empty()) ++revision;
    figures.clear();
    captions.clear();
    characters = 0;
  }

  std::vector<Figure> figures;
  std::vector<Caption> captions;
  std::size_t characters = 0;
  std::uint64_t revision = 0;
};

// Things that move by themselves, and are asked for their figures whenever a frame is drawn.
class Cast {
 public:
  virtual ~Cast() = default;

  // Appends to a scene. The view spans `corner` to `far_corner`: what lies well outside may be
  // left out, and the renderer clips the rest.
  virtual void draw(Spot corner, Spot far_corner, Scene& scene) const = 0;
  // Mixed into the whole view, after the game's own tint.
  virtual Tint veil() const = 0;
  // Differs whenever `draw` or `veil` may.
  virtual std::uint64_t revision() const = 0;
};

}  // namespace ngrid
