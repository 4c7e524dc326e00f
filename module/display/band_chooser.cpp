#include "display/band_chooser.hpp"

#include <ranges>

namespace ngrid {

bool BandChooser::RecentKeys::insert(std::uint64_t key) {
  constexpr std::size_t kGenerationSize = 160;
  const bool known = !newer_.insert(key).second || older_.contains(key);
  if (newer_.size() > kGenerationSize) older_ = std::exchange(newer_, {});
  return known;
}

void BandChooser::begin_frame(std::vector<std::uint64_t> row_keys) {
  old_keys_ = std::exchange(keys_, std::move(row_keys));
  std::swap(states_, old_states_);
  states_.assign(keys_.size(), {});
  old_states_.resize(keys_.size());
  shift_ = find_scroll_shift();
}

bool BandChooser::is_scrolled_row(int row, int shift) const {
  return row >= shift && row - shift < std::ssize(old_keys_) &&
         keys_[row] == old_keys_[row - shift];
}

int BandChooser::find_scroll_shift() const {
  constexpr int kMaxShift = 4;
  const auto count_matches = [&](int shift) {
    return std::ranges::count_if(std::views::iota(0, static_cast<int>(keys_.size())),
                                 [&](int row) { return is_scrolled_row(row, shift); });
  };
  const int best = std::ranges::max(std::views::iota(-kMaxShift, kMaxShift + 1), {}, count_matches);
  // Rows that are all alike match at any shift.
  return count_matches(best) > count_matches(0) + std::ssize(keys_) / 2 ? best : 0;
}

std::uint64_t BandChooser::compute_band_key(int first, int end) const {
  std::uint64_t key = keys_[first];
  for (int row = first + 1; row < end; ++row) key = hash_of(key, keys_[row]);
  return key;
}

bool BandChooser::has_changed(int first, int end) const {
  return end > std::ssize(old_keys_) ||
         !std::equal(keys_.begin() + first, keys_.begin() + end, old_keys_.begin() + first);
}

BandChooser::Estimate BandChooser::estimate_cost(const RowRun& run, const RunState& old,
                                                 std::size_t level, const Backend& backend) {
  // The microseconds that it takes to move an overlay.
  constexpr double kOverlayCost = 10;
  // Emacs skips most of a window's update if only the line that has point changes.
  constexpr double kWindowCost = 100;
  // Emacs copies a row that has scrolled, for this share of the cost of drawing it.
  constexpr double kCopyShare = 0.2;
  // The X server enlarges one tall image faster than the same pixels in bands.
  constexpr double kWholeShare = 0.6;
  const DisplayCosts costs = backend.get_costs();
  const bool is_current = old.end > 0 && old.level == level;
  Estimate estimate;
  const bool is_whole = level + 1 == kHeights.size();
  if (!is_whole && run.end - run.first + 1 >= std::ssize(keys_)) {
    estimate.now = estimate.steady = kWindowCost;
  }
  std::vector<std::uint64_t> loaded;
  loaded.reserve(kMaxBands + 1);
  for (int row = run.first, end = 0; row < run.end; row = end) {
    end = get_band_end(row, kHeights[level], run.end);
    estimate.now += costs.laid_out_image + (is_current ? 0 : kOverlayCost);
    estimate.steady += costs.laid_out_image;
    const double full_draw =
        (costs.drawn_image + costs.drawn_pixel * run.drawn_pixels * (end - row)) *
        (is_whole ? kWholeShare : 1);
    estimate.redraw += full_draw;
    const bool changed = has_changed(row, end) || (row == run.first && row != old.first) ||
                         (end == run.end && end != old.end);
    if (is_current && !changed) continue;

    const std::uint64_t key = compute_band_key(row, end);
    const bool must_load = !backend.contains(key) && !std::ranges::contains(loaded, key);
    if (must_load) loaded.push_back(key);
    const double load =
        must_load ? costs.new_image + costs.loaded_pixel * run.loaded_pixels * (end - row) : 0;
    const bool copied = shift_ != 0 && end - row == 1 && is_scrolled_row(row, shift_);
    const double draw = copied ? kCopyShare * full_draw : full_draw;
    estimate.now += draw + load;
    if (changed) estimate.steady += draw + (recent_keys_[level].insert(key) ? 0 : load);
  }
  return estimate;
}

int BandChooser::choose_height(const RowRun& run, const Backend& backend) {
  const auto is_allowed = [&](std::size_t level) {
    const int row_count = run.end - run.first;
    return level + 1 == kHeights.size() ||
           (kHeights[level] < row_count && row_count <= kHeights[level] * kMaxBands);
  };
  const RunState& old = old_states_[(run.first + run.end) / 2];
  const bool has_history = old.end > 0 && is_allowed(old.level);
  RunState state{run.first, run.end, old.level, old.savings};
  if (!has_history || old.first != run.first || old.end != run.end ||
      has_changed(run.first, run.end)) {
    std::array<Estimate, kHeights.size()> estimates;
    for (std::size_t level = 0; level < kHeights.size(); ++level) {
      if (is_allowed(level)) estimates[level] = estimate_cost(run, old, level, backend);
    }
    // Leaving bands must also pay for coming back to them.
    double best_gain = old.level + 1 < kHeights.size() ? estimates[old.level].redraw : 0;
    if (!has_history) best_gain = std::numeric_limits<double>::lowest();
    for (std::size_t level = 0; level < kHeights.size(); ++level) {
      if (!is_allowed(level) || (has_history && level == old.level)) continue;
      const Estimate& estimate = estimates[level];
      double& saving = state.savings[level];
      saving = std::max(saving + estimates[old.level].now - estimate.steady, 0.0);
      const double gain = has_history ? saving - (estimate.now - estimate.steady) : -estimate.now;
      if (gain > best_gain) {
        best_gain = gain;
        state.level = level;
      }
    }
    if (!has_history || state.level != old.level) state.savings = {};
  }
  std::fill(states_.begin() + run.first, states_.begin() + run.end, state);
  return kHeights[state.level];
}

}  // namespace ngrid
