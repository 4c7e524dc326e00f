#include "toolkit/noise.hpp"

#include <cmath>
#include <vector>

#include "base/error.hpp"

namespace ngrid {
namespace {

constexpr int kOctaves = 4;
constexpr int kHeightBits = 16;

// Where a coordinate is between two lattice points, eased, in 65536ths.
std::int64_t eased(int coordinate, int period) {
  const std::int64_t part = (std::int64_t{coordinate % period} << 16) / period;
  return part * part * ((3 << 16) - 2 * part) >> 32;
}
std::int64_t blend(std::int64_t from, std::int64_t to, std::int64_t part) {
  return from + ((to - from) * part >> 16);
}

void add_octave(Grid& heights, int period, int bits, Random& random, Poll& poll) {
  const std::uint64_t seed = random.next();
  // Shifting each octave hides the lattice.
  const Point shift{random.below(period), random.below(period)};
  std::vector<std::int64_t> parts(heights.width());
  for (int x = 0; x < heights.width(); ++x) parts[x] = eased(x + shift.x, period);
  for (int y = 0; y < heights.height(); ++y) {
    poll(heights.width());
    const auto post = [&, top = (y + shift.y) / period, part = eased(y + shift.y, period)](int x) {
      const auto at = [&](int row) {
        return static_cast<std::int64_t>(hash_of(seed, x, row) >> (64 - bits));
      };
      return blend(at(top), at(top + 1), part);
    };
    const auto row = heights.edit_row(y);
    std::int64_t right = post(0);
    for (int x = 0, next = 1; x < std::ssize(row); ++next) {
      const std::int64_t left = std::exchange(right, post(next));
      for (const int end = std::min(next * period - shift.x, heights.width()); x < end; ++x) {
        row[x] += blend(left, right, parts[x]);
      }
    }
  }
}

// The band of each height.
std::vector<Cell> bands_by_height(const Grid& heights, std::span<const double> shares,
                                  double total) {
  std::vector<Cell> table(1 << kHeightBits);
  for (const Cell height : heights.cells()) ++table[height];
  const double cell_share = total / static_cast<double>(heights.size().area());
  Cell band = 0;
  double limit = shares[0];
  Cell lower = 0;
  for (Cell& entry : table) {
    while (band + 1 < shares.size() && lower * cell_share >= limit) limit += shares[++band];
    lower += std::exchange(entry, band);
  }
  return table;
}

}  // namespace

Grid generate_terrain(Size size, std::span<const double> shares, int scale, Random& random,
                      Poll& poll) {
  if (scale < 1) throw Error("The scale of terrain must be at least 1, not ", scale);
  double total = 0;
  for (const double share : shares) total += share >= 0 ? share : NAN;
  if (!std::isfinite(total) || total == 0) {
    throw Error("Terrain needs bands whose shares are 0 or more, and not all 0");
  }
  Grid grid(size, 0);
  if (size.area() == 0) return grid;
  for (int octave = 0; octave < kOctaves; ++octave) {
    add_octave(grid, std::max(scale >> octave, 1), kHeightBits - 1 - octave, random, poll);
  }
  const std::vector<Cell> bands = bands_by_height(grid, shares, total);
  for (int y = 0; y < size.height; ++y) {
    for (Cell& cell : grid.edit_row(y)) cell = bands[cell];
  }
  return grid;
}

}  // namespace ngrid
