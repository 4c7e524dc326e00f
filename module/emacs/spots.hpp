// The Lisp forms of fractional places, and of keyword options.
#pragma once

#include "emacs/cells.hpp"

namespace ngrid::emacs {

// A number of cells, or a factor. Huge ones are clipped, and NaN is refused.
struct Amount {
  Fine fine;
};
template <>
struct Convert<Amount> {
  static Amount from(Env& env, Value value);
  // A whole number if it is one.
  static Value to(Env& env, Amount amount);
};

// (X . Y), or one number for both.
template <>
struct Convert<Spot> {
  static Spot from(Env& env, Value value);
  static Value to(Env& env, Spot spot);
};

template <>
struct Convert<Align> {
  static Align from(Env& env, Value value);
};

// `small`, which is 0, or how many times the usual font is enlarged.
int font_size_from(Env& env, Value value);

// A list of (NAME LAYER ...), the map first.
std::vector<const Layer*> layers_from(Env& env, const Stage& stage, Value entries);

}  // namespace ngrid::emacs
