// Pictures as the bytes of PNG and GIF files. Each throws if the module lacks its library.
#pragma once

#include <memory>
#include <string>

#include "world/art.hpp"

namespace ngrid {

std::string write_png(const Art& picture);

class GifWriter {
 public:
  static constexpr std::size_t kMostBytes = 256 << 20;

  GifWriter();
  ~GifWriter();

  // Shows an opaque picture for hundredths of a second. All get the size of the first.
  void add(const Art& picture, int time);
  // Ends the film, which then repeats for ever.
  std::string finish();

 private:
  struct Film;
  std::unique_ptr<Film> film_;
};

}  // namespace ngrid
