#include "world/life.hpp"

#include "base/error.hpp"

namespace ngrid {

LifeRule LifeRule::parse(std::string_view notation) {
  const auto counts = [](std::string_view part, std::string_view letters) {
    if (part.empty() || letters.find(part[0]) == std::string_view::npos ||
        part.find_first_not_of("012345678", 1) != std::string_view::npos) {
      throw Error("A rule is written like B3/S23: the counts for birth, then for survival");
    }
    std::uint32_t bits = 0;
    for (const char digit : part.substr(1)) bits |= 1U << (digit - '0');
    return bits;
  };
  const std::size_t slash = notation.find('/');
  return {counts(notation.substr(0, slash), "Bb"), counts(notation.substr(slash + 1), "Ss")};
}

std::int64_t step_life(Grid& grid, LifeRule rule, Cell alive, Cell dead, bool wrap) {
  const int width = grid.width();
  const int height = grid.height();
  if (grid.size().area() == 0) return 0;

  // A border of one cell spares the inner loop every test for an edge.
  const Size padded{width + 2, height + 2};
  std::vector<std::uint8_t> living(padded.area());
  for (int y = wrap ? -1 : 0; y < height + int{wrap}; ++y) {
    const Cell* cells = grid.row((y + height) % height).data();
    std::uint8_t* line = &living[padded.index({1, y + 1})];
    for (int x = 0; x < width; ++x) line[x] = static_cast<std::uint8_t>(cells[x] == alive);
    if (wrap) {
      line[-1] = line[width - 1];
      line[width] = line[0];
    }
  }

  constexpr int kCounts = 9;
  const std::uint32_t outcomes = rule.born | (rule.survives << kCounts);
  std::vector<std::uint8_t> situations(width);
  std::int64_t population = 0;
  for (int y = 0; y < height; ++y) {
    const std::uint8_t* above = &living[padded.index({0, y})];
    const std::uint8_t* here = above + padded.width;
    const std::uint8_t* below = here + padded.width;
    std::uint8_t* situation = situations.data();
    for (int x = 0; x < width; ++x) {
      situation[x] = above[x] + above[x + 1] + above[x + 2] + here[x] + here[x + 2] + below[x] +
                     below[x + 1] + below[x + 2] + here[x + 1] * kCounts;
    }
    Cell* cells = grid.edit_row(y).data();
    for (int x = 0; x < width; ++x) {
      const Cell lives = (outcomes >> situation[x]) & 1;
      const Cell otherwise = cells[x] == alive ? dead : cells[x];
      cells[x] = otherwise + lives * (alive - otherwise);
      population += lives;
    }
  }
  return population;
}

}  // namespace ngrid
