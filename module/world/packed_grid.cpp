#include "world/packed_grid.hpp"

#include "base/error.hpp"
#include "world/draw.hpp"

namespace ngrid {
namespace {

constexpr std::size_t kMore = 32;

void write_packed_number(std::size_t number, std::string& out) {
  for (; number >= kMore; number /= kMore) out += static_cast<char>('0' + kMore + number % kMore);
  out += static_cast<char>('0' + number);
}

[[noreturn]] void refuse_packed_grid() { throw Error("The cells of this snapshot are damaged"); }

std::size_t read_packed_number(std::string_view& in) {
  std::size_t number = 0;
  for (int shift = 0; shift < 30 && !in.empty(); shift += 5) {
    const auto digit = static_cast<std::size_t>(in.front() - '0');
    if (digit >= 2 * kMore) break;
    in.remove_prefix(1);
    number |= (digit % kMore) << shift;
    if (digit < kMore) return number;
  }
  refuse_packed_grid();
}

template <class Visit>
void each_packed_run(const PackedGrid& packed, Visit visit) {
  for (std::string_view runs = packed.runs; !runs.empty();) {
    const std::size_t index = read_packed_number(runs);
    if (index >= packed.legend.size()) refuse_packed_grid();
    visit(packed.legend[index], read_packed_number(runs));
  }
}

}  // namespace

PackedGrid pack(const Grid& grid) {
  PackedGrid packed{grid.size(), {}, {}};
  CellMap<int> indexes(-1);
  const auto cells = grid.cells();
  for (std::size_t first = 0, end = 0; first < cells.size(); first = end) {
    const Cell cell = cells[first];
    while (end < cells.size() && cells[end] == cell) ++end;
    if (indexes[cell] < 0) {
      indexes.set(cell, static_cast<int>(packed.legend.size()));
      packed.legend.push_back(cell);
    }
    write_packed_number(indexes[cell], packed.runs);
    write_packed_number(end - first, packed.runs);
  }
  return packed;
}

Grid unpack(const PackedGrid& packed) {
  // The runs are checked first, so that damaged ones cost no memory.
  Grid::check_size(packed.size);
  std::size_t total = 0;
  each_packed_run(packed, [&](Cell /*value*/, std::size_t length) { total += length; });
  if (total != packed.size.area()) refuse_packed_grid();

  std::vector<Cell> cells;
  cells.reserve(total);
  each_packed_run(
      packed, [&](Cell value, std::size_t length) { cells.insert(cells.end(), length, value); });
  Grid grid(packed.size, kEmpty);
  assign_cells(grid, cells);
  return grid;
}

}  // namespace ngrid
