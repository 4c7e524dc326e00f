#pragma once

#include <string>

#include "render/terminal_colors.hpp"
#include "world/art.hpp"

namespace ngrid {

// The red, green and blue of each pixel of `box`, with `art` as large as fits in its middle.
std::string thumbnail(const Art& art, Size box, TerminalColors& colors);

}  // namespace ngrid
