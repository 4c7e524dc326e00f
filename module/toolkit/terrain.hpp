// A grid as a walker sees it: what each cell costs to enter.
#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>
#include <span>
#include <vector>

#include "toolkit/poll.hpp"
#include "world/grid.hpp"

namespace ngrid {

// In hundredths of a plain step. Zero blocks.
using Cost = std::uint32_t;
inline constexpr Cost kPlainCost = 100;
inline constexpr Cost kLargestCost = 10000 * kPlainCost;

// The first price whose kind holds a cell applies. Other cells have the plain cost.
struct Price {
  CellSet kind;
  Cost cost = 0;
  bool operator==(const Price&) const = default;
};
using Prices = std::vector<Price>;

// Whole numbers make ties exact and results the same everywhere. The ratio of these two is within
// 1e-10 of the root of 2, and the dearest path over the largest grid still fits.
using Distance = std::int64_t;
inline constexpr Distance kStraight = 80782;
inline constexpr Distance kDiagonal = 114243;
inline double in_steps(Distance distance) {
  return static_cast<double>(distance) / (kStraight * kPlainCost);
}

enum class Moves { kFour, kEight, kEightCuttingCorners };

constexpr std::span<const Point> directions(Moves moves) {
  static constexpr std::array<Point, 8> kAll{
      {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
  return {kAll.data(), moves == Moves::kFour ? 4U : 8U};
}
inline Distance length_of(Point step) { return step.x != 0 && step.y != 0 ? kDiagonal : kStraight; }

// Unlike && and ||, these do not branch.
inline bool both(bool one, bool other) { return (unsigned{one} & unsigned{other}) != 0; }
inline bool either(bool one, bool other) { return (unsigned{one} | unsigned{other}) != 0; }

// A bit for each cell, line by line, with a margin of clear bits on every side.
class BitLines {
 public:
  BitLines() = default;
  BitLines(int lines, int length)
      : stride_(length / 64 + 3), words_(static_cast<std::size_t>(lines + 2) * stride_) {}

  void flip(int line, int at) { words_[word_of(line, at)] ^= std::uint64_t{1} << (at & 63); }

  // Bit 0 is the cell `at`. The line may be one outside, and `at` may be as low as -64.
  std::uint64_t from(int line, int at) const {
    const std::size_t word = word_of(line, at);
    const int shift = at & 63;
    return words_[word] >> shift | words_[word + 1] << 1 << (63 - shift);
  }

 private:
  std::size_t word_of(int line, int at) const { return (line + 1) * stride_ + ((at + 64) >> 6); }

  std::size_t stride_ = 0;
  std::vector<std::uint64_t> words_;
};

class Terrain {
 public:
  // Reads the rows that changed since the last call, which must have been given the same grid.
  void follow(const Grid& grid, const Prices& prices, Poll& poll);

  Size size() const { return size_; }
  // Grows whenever a cost changes.
  std::uint64_t version() const { return version_; }
  Cost cheapest() const { return tally_.lowest; }
  bool is_uniform() const { return tally_.lowest >= tally_.highest; }

  // These take points up to one cell outside, where everything blocks.
  Cost cost(Point at) const { return costs_[index(at)]; }
  bool is_open(Point at) const { return cost(at) != 0; }
  bool allows(Point from, Point step, Moves moves) const {
    if (moves != Moves::kEight || step.x == 0 || step.y == 0) return is_open(from + step);
    return both(is_open(from + step),
                both(is_open({from.x + step.x, from.y}), is_open({from.x, from.y + step.y})));
  }

  // Whether a step from one cell to the other would be allowed, if the other were open.
  bool is_beside(Point from, Point to, Moves moves) const {
    const Point step = to - from;
    if (std::max(std::abs(step.x), std::abs(step.y)) != 1) return false;
    if (step.x == 0 || step.y == 0 || moves == Moves::kEightCuttingCorners) return true;
    return moves == Moves::kEight && is_open({to.x, from.y}) && is_open({from.x, to.y});
  }

  // Whether it is nearly all tunnels, as a maze is.
  bool is_narrow() const { return tally_.tunnels > tally_.open / 4 * 3; }
  // A tunnel is a cell with a way out on at most two sides, and no way to a diagonal neighbour
  // but round a corner. For one, a bit for each of the four directions that is open; or else 0.
  unsigned tunnel_exits(Point at) const { return exits_[index(at)]; }

  // Overrules one cell's cost, for a distance map. It must be put back before a path is sought.
  void set_cost(Point at, Cost cost);

  const BitLines& open_rows() const { return open_rows_; }
  const BitLines& open_columns() const { return open_columns_; }

 private:
  static constexpr Cost kUnpriced = ~Cost{0};
  // Of the cells that do not block.
  struct Tally {
    Cost lowest = kLargestCost;
    Cost highest = 0;
    int open = 0;
    int tunnels = 0;
  };

  std::size_t index(Point at) const { return (at.y + 1L) * (size_.width + 2L) + at.x + 1; }
  void resize(Size size);
  Cost learn_price(Cell cell);
  void read_row(std::span<const Cell> cells, int y);
  void find_tunnels(int y);

  Size size_;
  Prices prices_;
  CellMap<Cost> known_prices_{kUnpriced};
  std::vector<Cost> costs_;
  std::vector<std::uint8_t> exits_;
  BitLines open_rows_;
  BitLines open_columns_;
  std::vector<Tally> row_tallies_;
  Tally tally_;
  std::uint64_t revision_ = 0;
  std::uint64_t version_ = 0;
};

}  // namespace ngrid
