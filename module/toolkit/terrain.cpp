#include "toolkit/terrain.hpp"

#include <bit>

namespace ngrid {

namespace {

// Indexed by a bit for each open cell of the three by three, in reading order.
constexpr std::array<std::uint8_t, 512> kTunnelExits = [] {
  std::array<std::uint8_t, 512> table{};
  for (unsigned around = 0; around < table.size(); ++around) {
    const auto is_open = [&](Point way) { return (around >> (way.y * 3 + way.x + 4) & 1) != 0; };
    unsigned exits = 0;
    bool is_tunnel = is_open({});
    for (int index = 0; index < 8; ++index) {
      const Point way = directions(Moves::kEight)[index];
      if (!is_open(way)) continue;
      if (index < 4) exits |= 1U << index;
      if (index >= 4 && is_open({way.x, 0}) == is_open({0, way.y})) is_tunnel = false;
    }
    if (is_tunnel && std::popcount(exits) <= 2) table[around] = exits;
  }
  return table;
}();

}  // namespace

void Terrain::follow(const Grid& grid, const Prices& prices, Poll& poll) {
  if (grid.size() != size_) resize(grid.size());
  if (prices != prices_) {
    revision_ = 0;
    known_prices_ = CellMap<Cost>(kUnpriced);
    prices_ = prices;
  }
  if (revision_ == grid.revision()) return;
  const auto is_changed = [&](int y) {
    return y >= 0 && y < size_.height && grid.row_changed_since(y, revision_);
  };
  for (int y = 0; y < size_.height; ++y) {
    if (!is_changed(y)) continue;
    poll(size_.width);
    read_row(grid.row(y), y);
  }
  Tally tally;
  for (int y = 0; y < size_.height; ++y) {
    if (is_changed(y - 1) || is_changed(y) || is_changed(y + 1)) find_tunnels(y);
    tally.open += row_tallies_[y].open;
    tally.tunnels += row_tallies_[y].tunnels;
    tally.lowest = std::min(tally.lowest, row_tallies_[y].lowest);
    tally.highest = std::max(tally.highest, row_tallies_[y].highest);
  }
  tally_ = tally;
  revision_ = grid.revision();
}

void Terrain::resize(Size size) {
  Terrain fresh;
  fresh.size_ = size;
  fresh.costs_.resize(Size{size.width + 2, size.height + 2}.area());
  fresh.exits_.resize(fresh.costs_.size());
  fresh.open_rows_ = BitLines(size.height, size.width);
  fresh.open_columns_ = BitLines(size.width, size.height);
  fresh.row_tallies_.resize(size.height);
  fresh.version_ = version_ + 1;
  *this = std::move(fresh);
}

Cost Terrain::learn_price(Cell cell) {
  const auto price = std::find_if(prices_.begin(), prices_.end(),
                                  [&](const Price& one) { return one.kind[cell] != 0; });
  const Cost cost = price == prices_.end() ? kPlainCost : price->cost;
  known_prices_.set(cell, cost);
  return cost;
}

void Terrain::read_row(std::span<const Cell> cells, int y) {
  const Cost* const costs = &costs_[index({0, y})];
  Tally tally;
  for (int x = 0; x < std::ssize(cells); ++x) {
    Cost price = known_prices_[cells[x]];
    if (price == kUnpriced) price = learn_price(cells[x]);
    tally.lowest = std::min(tally.lowest, price == 0 ? kLargestCost : price);
    tally.highest = std::max(tally.highest, price);
    tally.open += price == 0 ? 0 : 1;
    if (price != costs[x]) set_cost({x, y}, price);
  }
  row_tallies_[y] = tally;
}

void Terrain::set_cost(Point at, Cost cost) {
  if ((cost == 0) != (costs_[index(at)] == 0)) {
    open_rows_.flip(at.y, at.x);
    open_columns_.flip(at.x, at.y);
  }
  costs_[index(at)] = cost;
  ++version_;
}

void Terrain::find_tunnels(int y) {
  constexpr int kBlock = 62;
  std::uint8_t* const exits = &exits_[index({0, y})];
  std::fill_n(exits, size_.width, 0);
  int tunnels = 0;
  for (int x = 0; x < size_.width; x += kBlock) {
    const std::uint64_t above = open_rows_.from(y - 1, x - 1);
    const std::uint64_t here = open_rows_.from(y, x - 1);
    const std::uint64_t below = open_rows_.from(y + 1, x - 1);
    // Most cells block, or else are open along with the one to their right and the two under.
    std::uint64_t rest = (here & ~(here >> 1 & below & below >> 1)) << 1 >> 2;
    for (; rest != 0; rest &= rest - 1) {
      const int at = std::countr_zero(rest);
      exits[x + at] =
          kTunnelExits[(above >> at & 7) | (here >> at & 7) << 3 | (below >> at & 7) << 6];
      tunnels += exits[x + at] == 0 ? 0 : 1;
    }
  }
  row_tallies_[y].tunnels = tunnels;
}

}  // namespace ngrid
