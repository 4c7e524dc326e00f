#include "toolkit/regions.hpp"

namespace ngrid {
namespace {

// While runs are being joined, `region` is the index of an earlier run of the same region.
int first_run_of(std::vector<Regions::Run>& runs, int run) {
  while (runs[run].region != run) run = runs[run].region = runs[runs[run].region].region;
  return run;
}

void join_runs(std::vector<Regions::Run>& runs, int one, int other) {
  one = first_run_of(runs, one);
  other = first_run_of(runs, other);
  runs[std::max(one, other)].region = std::min(one, other);
}

}  // namespace

Regions::Regions(const Grid& grid, const CellSet& blocked, bool diagonal, Poll& poll) {
  const int reach = diagonal ? 1 : 0;
  int above = 0;
  for (int y = 0; y < grid.height(); ++y) {
    poll(grid.width());
    const auto row = grid.row(y);
    const int row_start = static_cast<int>(runs.size());
    for (int x = 0; x < grid.width(); ++x) {
      const int left = x;
      while (x < grid.width() && blocked[row[x]] == 0) ++x;
      if (x == left) continue;
      const int run = static_cast<int>(runs.size());
      runs.push_back({y, left, x, run});
      while (above < row_start && runs[above].right + reach <= left) ++above;
      for (int other = above; other < row_start && runs[other].left < x + reach; ++other) {
        join_runs(runs, run, other);
      }
    }
    above = row_start;
  }
  for (int index = 0; index < std::ssize(runs); ++index) {
    Run& run = runs[index];
    if (run.region == index) {
      run.region = static_cast<int>(regions.size());
      regions.push_back({{run.left, run.y}});
    } else {
      run.region = runs[run.region].region;
    }
    regions[run.region].size += run.right - run.left;
  }
}

std::vector<Point> Regions::cells_around(Point at) const {
  const auto home = std::find_if(runs.begin(), runs.end(), [&](const Run& run) {
    return run.y == at.y && run.left <= at.x && at.x < run.right;
  });
  if (home == runs.end()) return {};
  std::vector<Point> cells;
  for (const Run& run : runs) {
    if (run.region != home->region) continue;
    for (int x = run.left; x < run.right; ++x) cells.push_back({x, run.y});
  }
  return cells;
}

}  // namespace ngrid
