// Rasters as the bytes of the files that Emacs loads fastest.
#pragma once

#include <string>

#include "display/backend.hpp"

namespace ngrid {

// A large image is an uncompressed TIFF, which has no checksum and may have a palette. A small one
// is a PPM, whose loader has the least to set up.
ImageType encode_image_file(const Raster& raster, bool allows_tiff, std::string& bytes);

}  // namespace ngrid
