#include "display/frame_plan.hpp"

#include <array>
#include <ranges>
#include <utility>

namespace ngrid {
namespace {

// Widths of text are estimates, so this many tiles past each edge count as visible.
constexpr int kSpareTiles = 8;
// Art of up to so many pixels, such as a bevel, is cheap to load.
constexpr std::size_t kCoarseDetail = 64;
// From here on, loading a tile's pixels for each row takes longer than laying out the tile alone.
constexpr std::size_t kLoneDetail = std::size_t{56} * 56;

struct RowSurvey {
  int first_visible = 0;
  int end_visible = 0;
  bool has_tile = false;
  bool mixed = false;
  bool cut_off = false;  // By the window's right edge.
  bool mergeable = false;
  std::size_t detail = 1;  // The pixels of its finest art, as far as a tile can show them.
  std::uint64_t key = 0;
};

class Planning {
 public:
  Planning(const LookRows& frame, const Palette& palette, const Viewport& viewport,
           const Backend& backend, BandChooser& bands)
      : frame_(frame), palette_(palette), viewport_(viewport), backend_(backend), bands_(bands) {}

  FramePlan run() {
    survey_rows();
    bands_.begin_frame(surveys_ | std::views::transform(&RowSurvey::key) |
                       std::ranges::to<std::vector>());
    for (int row = 0, end = 0; row < std::ssize(surveys_); row = end) {
      for (++end; end < std::ssize(surveys_) && merges_with(row, end);) ++end;
      plan_run(row, end);
    }
    return std::move(plan_);
  }

 private:
  int width_of(LookId look) const {
    const Shows shows = palette_.shows(look);
    if (shows != Shows::kBuffer && shows != Shows::kText) return viewport_.tile.width;
    return viewport_.character.width * std::max<int>(1, std::ssize(palette_[look].text));
  }

  std::uint64_t key_of(std::span<const LookId> looks) const {
    // Four independent chains keep the multiplier busy.
    std::array<std::uint64_t, 4> keys{};
    const auto add = [&](std::uint64_t& key, LookId look) {
      key = (key ^ (key >> 29)) * 0x100000001b3 + palette_.key(look);
    };
    const std::size_t length = looks.size();
    for (; looks.size() >= keys.size(); looks = looks.subspan(keys.size())) {
      for (std::size_t i = 0; i < keys.size(); ++i) add(keys[i], looks[i]);
    }
    for (const LookId look : looks) add(keys[0], look);
    return hash_of(keys[0], keys[1], keys[2], keys[3], length, viewport_.tile.width,
                   viewport_.tile.height);
  }

  bool has_cursor(const LookRows::Row& row) const {
    return viewport_.cursor && *viewport_.cursor >= row.start && *viewport_.cursor <= row.end;
  }

  RowSurvey survey(const LookRows::Row& row) const {
    const auto looks = frame_.looks_of(row);
    const std::int64_t spare = std::int64_t{kSpareTiles} * viewport_.tile.width;
    const std::int64_t left = viewport_.scrolled_left - spare;
    const std::int64_t right = viewport_.scrolled_left + viewport_.window.width + spare;
    int tiles = 0;
    int first = 0;
    int end = 0;
    std::uint32_t detail = 1;
    std::int64_t x = 0;
    for (; end < row.length && x < right; ++end) {
      const LookId look = looks[end];
      const bool is_tile = palette_.shows(look) == Shows::kPicture;
      tiles += int{is_tile};
      detail = std::max(detail, palette_.get_pixel_count(look));
      x += is_tile ? viewport_.tile.width : width_of(look);
      first += int{x < left};
    }
    RowSurvey result{.first_visible = first, .end_visible = end};
    result.detail = std::min<std::size_t>(detail, viewport_.tile.area());
    result.has_tile = tiles > 0;
    result.mixed = tiles < result.end_visible;
    result.cut_off = x > viewport_.scrolled_left + viewport_.window.width;
    // Each row that is cut off has an arrow in the fringe, so it must be a line of its own.
    result.mergeable = result.has_tile && !result.mixed && !result.cut_off &&
                       result.detail < kLoneDetail && viewport_.scrolled_left == 0 &&
                       !has_cursor(row);
    result.key = key_of(looks.first(result.end_visible));
    return result;
  }

  // A merged picture scrolls as one line, so it must lie wholly inside the window.
  void survey_rows() {
    std::int64_t bottom = 0;
    for (const LookRows::Row& row : frame_.rows) {
      RowSurvey& result = surveys_.emplace_back(survey(row));
      plan_.mixed = plan_.mixed || result.mixed;
      const bool below_top = viewport_.top && row.start >= *viewport_.top;
      if (below_top) bottom += (result.has_tile ? viewport_.tile : viewport_.character).height;
      result.mergeable = result.mergeable && below_top && bottom <= viewport_.window.height;
    }
  }

  bool merges_with(int first, int other) const {
    const auto span_of = [&](int row) { return frame_.rows[row].end - frame_.rows[row].start; };
    // One row of fine art, such as text, would raise the resolution of the whole picture.
    const auto fine = [&](int row) { return surveys_[row].detail > kCoarseDetail; };
    return surveys_[first].mergeable && surveys_[other].mergeable && fine(first) == fine(other) &&
           surveys_[first].end_visible == surveys_[other].end_visible &&
           span_of(first) == span_of(other);
  }

  void plan_run(int first, int end) {
    const RowSurvey& survey = surveys_[first];
    const double columns = survey.end_visible;
    const RowRun run{first, end, columns * static_cast<double>(survey.detail),
                     columns * static_cast<double>(viewport_.tile.area())};
    const int height = end - first == 1 ? 1 : bands_.choose_height(run, backend_);
    for (int row = first, next = 0; row < end; row = next) {
      next = BandChooser::get_band_end(row, height, end);
      add_block(row, next);
    }
  }

  void add_block(int first, int end) {
    if (!surveys_[first].mergeable) {
      add_row(frame_.rows[first], surveys_[first]);
      return;
    }
    const int width = surveys_[first].end_visible;
    TileBatch batch{{width, end - first},
                    {},
                    bands_.compute_band_key(first, end),
                    width,
                    frame_.rows[first].start};
    batch.looks.reserve(batch.size.area());
    for (int row = first; row < end; ++row) {
      const auto looks = frame_.looks_of(frame_.rows[row]).first(batch.size.width);
      batch.looks.insert(batch.looks.end(), looks.begin(), looks.end());
    }
    Segment segment{Shows::kPicture, frame_.rows[first].start, frame_.rows[end - 1].end,
                    frame_.looks_of(frame_.rows[first]).first(batch.size.width)};
    const std::size_t first_segment = plan_.segments.size();
    plan_.segments.push_back(segment);
    add_batch(std::move(batch), first_segment);
  }

  // A row has one picture, which is sliced where text or the cursor comes between its tiles.
  // Large art has a picture for each tile, which stays loaded however the tiles move.
  void add_row(const LookRows::Row& row, const RowSurvey& result) {
    const auto looks = frame_.looks_of(row);
    const auto shows_at = [&](int column) {
      const Shows shows = palette_.shows(looks[column]);
      const bool hidden = column >= result.end_visible ||
                          (column < result.first_visible && shows == Shows::kPicture);
      return hidden && shows != Shows::kBuffer ? Shows::kGap : shows;
    };
    const int cursor = has_cursor(row) ? viewport_.cursor.value_or(0) - row.start : -2;
    // The editor crops a wide picture without an arrow, unless something comes after it.
    const bool last_alone = result.cut_off && result.has_tile && result.end_visible == row.length;
    std::size_t first_segment = plan_.segments.size();
    TileBatch batch;
    const auto finish_batch = [&] {
      if (batch.looks.empty()) return;
      batch.size = {static_cast<int>(batch.looks.size()), 1};
      batch.key = key_of(batch.looks);
      const bool lone = result.detail >= kLoneDetail;
      batch.max_columns = lone ? 1 : result.end_visible;
      batch.position = lone ? plan_.segments.back().start : row.start;
      add_batch(std::exchange(batch, {}), std::exchange(first_segment, plan_.segments.size()));
    };
    for (int column = 0, end = 0; column < row.length; column = end) {
      const Shows shows = shows_at(column);
      const bool lone = shows == Shows::kPicture && result.detail >= kLoneDetail;
      const bool joins =
          !lone && shows != Shows::kBoxed && shows != Shows::kObject && column != cursor;
      const int limit = row.length - int{last_alone};
      for (++end; joins && end < limit && end != cursor && shows_at(end) == shows;) ++end;
      if (shows == Shows::kBuffer) continue;
      Segment segment{shows, row.start + column, end == row.length ? row.end : row.start + end,
                      looks.subspan(column, end - column), column};
      describe(segment, batch);
      plan_.segments.push_back(segment);
      if (lone) finish_batch();
    }
    finish_batch();
  }

  void describe(Segment& segment, TileBatch& batch) const {
    if (segment.shows == Shows::kPicture) {
      segment.column = static_cast<int>(batch.looks.size());
      batch.looks.insert(batch.looks.end(), segment.looks.begin(), segment.looks.end());
    } else if (segment.shows == Shows::kGap) {
      for (const LookId look : segment.looks) segment.gap_width += width_of(look);
      segment.key = hash_of(segment.gap_width);
    } else {
      segment.key = hash_of(key_of(segment.looks), segment.column);
    }
  }

  void add_batch(TileBatch batch, std::size_t first_segment) {
    for (Segment& segment : std::span(plan_.segments).subspan(first_segment)) {
      if (segment.shows == Shows::kPicture) segment.batch = static_cast<int>(plan_.batches.size());
    }
    plan_.batches.push_back(std::move(batch));
  }

  const LookRows& frame_;
  const Palette& palette_;
  const Viewport& viewport_;
  const Backend& backend_;
  BandChooser& bands_;
  std::vector<RowSurvey> surveys_;
  FramePlan plan_;
};

}  // namespace

FramePlan plan_frame(const LookRows& frame, const Palette& palette, const Viewport& viewport,
                     const Backend& backend, BandChooser& bands) {
  return Planning(frame, palette, viewport, backend, bands).run();
}

}  // namespace ngrid
