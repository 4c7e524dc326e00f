// The Lisp forms of cells, colours and the objects that hold them.
#pragma once

#include <functional>

#include "base/random.hpp"
#include "emacs/convert.hpp"
#include "world/stage.hpp"

namespace ngrid::emacs {

template <>
inline constexpr const char* kHandleName<Layer> = "layer";
template <>
inline constexpr const char* kHandleName<Stage> = "stage";
template <>
inline constexpr const char* kHandleName<Random> = "random generator";
template <>
inline constexpr const char* kHandleName<Art> = "art";

// The number #xRRGGBB, or nil for transparent.
template <>
struct Convert<Color> {
  static Color from(Env& env, Value value);
  static Value to(Env& env, Color color);
};

template <>
struct Convert<std::u32string> {
  static std::u32string from(Env& env, Value value);
  static Value to(Env& env, const std::u32string& text);
};

// (TEXT INK PAPER)
template <>
struct Convert<Label> {
  static Label from(Env& env, Value value);
  static Value to(Env& env, const Label& label);
};

// The cell that stands for a tile's or a flag's name, the same in every game.
Cell name_from(Env& env, Value symbol);

// A character, or the name of a tile.
Cell tile_from(Env& env, const Tileset& tiles, Value value);

// A value is a character, a tile's name, a label, or in a see-through layer nil.
Cell cell_from(Env& env, const Layer& layer, Value value);
Value cell_to(Env& env, const Layer& layer, Cell cell);

// A kind is a value, a flag, or a list of those.
std::vector<Cell> kinds_from(Env& env, const Layer& layer, Value kind);
CellSet kind_from(Env& env, const Layer& layer, Value kind);

// Asks Emacs how many columns a character takes.
std::function<int(char32_t)> column_counter(Env& env);

}  // namespace ngrid::emacs
