// Chooses how many rows share an image. Short bands load and draw only what changed, and are found
// again when rows repeat. Tall ones are fewer for Emacs to lay out.
//
// Each height accumulates what it would have saved over the current one, and takes over once that
// exceeds the cost of changing. So the layout follows a game's pattern without oscillating.
#pragma once

#include <array>
#include <limits>
#include <unordered_set>

#include "display/backend.hpp"

namespace ngrid {

// Adjacent rows that may be merged.
struct RowRun {
  int first = 0;
  int end = 0;
  double loaded_pixels = 0;  // Of one row.
  double drawn_pixels = 0;
};

class BandChooser {
 public:
  static constexpr std::array kHeights{1, 2, 4, 8, std::numeric_limits<int>::max()};
  // A tall grid has no more bands than this.
  static constexpr int kMaxBands = 64;

  // Starts a frame whose rows have these keys.
  void begin_frame(std::vector<std::uint64_t> row_keys);
  // Returns one of kHeights.
  int choose_height(const RowRun& run, const Backend& backend);

  // Bands start at multiples of their height, so most stay the same when a run's ends move.
  static int get_band_end(int row, int height, int run_end) {
    return height > run_end ? run_end : std::min(run_end, row - row % height + height);
  }
  // For a single row, this is that row's key.
  std::uint64_t compute_band_key(int first, int end) const;

 private:
  using Costs = std::array<double, kHeights.size()>;

  // The last frame's run that a row was in.
  struct RunState {
    int first = 0;
    int end = 0;
    std::size_t level = 0;  // An index into kHeights.
    Costs savings{};
  };

  // The changed bands of recent frames, which the back end would have at that height.
  class RecentKeys {
   public:
    // Returns whether `key` was there already.
    bool insert(std::uint64_t key);

   private:
    std::unordered_set<std::uint64_t> newer_;
    std::unordered_set<std::uint64_t> older_;
  };

  struct Estimate {
    double now = 0;
    double steady = 0;  // If the run had had this height all along.
    double redraw = 0;  // Of drawing every band.
  };

  bool has_changed(int first, int end) const;
  bool is_scrolled_row(int row, int shift) const;
  int find_scroll_shift() const;
  Estimate estimate_cost(const RowRun& run, const RunState& old, std::size_t level,
                         const Backend& backend);

  std::vector<std::uint64_t> keys_;
  std::vector<std::uint64_t> old_keys_;
  int shift_ = 0;  // How many rows down this frame has scrolled the last.
  std::vector<RunState> states_;
  std::vector<RunState> old_states_;
  std::array<RecentKeys, kHeights.size()> recent_keys_;
};

}  // namespace ngrid
