#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "world/art.hpp"

namespace ngrid {

// Gives the colour for an XPM's colour name and symbolic name, either of which may be empty.
using XpmColors = std::function<Color(const std::string& name, const std::string& symbol)>;

// Nothing if the text is not an XPM that this reader understands.
std::optional<Art> read_xpm(std::string_view text, const XpmColors& colors);

// Nothing if the module was built without libpng. Throws if the bytes are not a PNG.
// Over a visible `ground`, pixels that are partly clear are blended as the editor blends them.
std::optional<Art> read_png(std::string_view bytes, Color ground = {});

}  // namespace ngrid
