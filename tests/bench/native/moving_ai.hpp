// The map and scenario files of the Moving AI benchmarks (Sturtevant, 2012).
#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "toolkit/terrain.hpp"
#include "world/grid.hpp"

namespace ngrid::bench {

struct Query {
  Point start;
  Point goal;
  double length = 0;
  double rounding = 0;  // How far the file's length may be from the true one.
};

// Cells are '.' or '@'.
Grid read_map(const std::string& file);
std::vector<Query> read_scenario(const std::string& file, const Grid& map);

inline CellSet only(Cell cell) {
  CellSet set;
  set.set(cell, 1);
  return set;
}

template <class Work>
double microseconds(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  const std::chrono::duration<double, std::micro> time = std::chrono::steady_clock::now() - start;
  return time.count();
}

}  // namespace ngrid::bench
