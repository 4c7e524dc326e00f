#include "files/score_list.hpp"

#include <algorithm>

#include "base/error.hpp"

namespace ngrid {
namespace {

std::string_view first_line_ending(std::string_view text) {
  const auto feed = text.find('\n');
  if (feed == std::string_view::npos) return text.find('\r') == feed ? "\n" : "\r";
  return text.substr(0, feed).ends_with('\r') ? "\r\n" : "\n";
}

bool starts_with_number(std::string_view line) {
  line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
  return Score::parse(line.substr(0, line.starts_with('-') ? 2 : 1)).has_value();
}

}  // namespace

ScoreList::ScoreList(std::string_view text, ScoreOrder order)
    : order_(order), line_ending_(first_line_ending(text)) {
  if (constexpr std::string_view kMark = "\xef\xbb\xbf"; text.starts_with(kMark)) {
    byte_order_mark_ = kMark;
    text.remove_prefix(kMark.size());
  }
  std::size_t gap_start = 0;
  for (std::size_t start = 0, end = 0, number = 1; start < text.size(); start = end, ++number) {
    end = std::min(text.find(line_ending_.back(), start), text.size() - 1) + 1;
    const std::string_view line = text.substr(start, end - start);
    if (const auto row = ScoreRow::parse(line)) {
      gaps_.push_back(text.substr(gap_start, start - gap_start));
      rows_.push_back({*row, line});
      gap_start = end;
    } else if (starts_with_number(line)) {
      damaged_lines_.push_back(number);
    }
  }
  gaps_.push_back(text.substr(gap_start));
  const auto better = [this](const Line& one, const Line& other) { return outranks(one, other); };
  if (std::is_sorted(rows_.begin(), rows_.end(), better)) return;
  opposes_text_ = std::is_sorted(rows_.rbegin(), rows_.rend(), better);
  std::stable_sort(rows_.begin(), rows_.end(), better);
}

bool ScoreList::outranks(const Line& one, const Line& other) const {
  return order_ == ScoreOrder::kHighestFirst ? one.row.score > other.row.score
                                             : one.row.score < other.row.score;
}

std::optional<RowFormat> ScoreList::format() const {
  if (rows_.empty()) return std::nullopt;
  const RowFormat first = (*this)[0].format;
  for (std::size_t index = 1; index < size(); ++index) {
    if ((*this)[index].format != first) return std::nullopt;
  }
  return first;
}

std::size_t ScoreList::add(std::string_view line) {
  const auto row = ScoreRow::parse(line);
  if (!row) throw Error("This is not a row of a score file: ", line);
  // The text of a file without rows is its title. Otherwise what follows the rows stays last.
  gaps_.insert(rows_.empty() ? gaps_.end() : gaps_.end() - 1, std::string_view{});
  const Line added{*row, line};
  const auto place = std::partition_point(rows_.begin(), rows_.end(),
                                          [&](const Line& old) { return !outranks(added, old); });
  const std::size_t index = place - rows_.begin();
  rows_.insert(place, added);
  return index;
}

void ScoreList::keep_best(std::size_t count) { rows_.resize(std::min(count, size())); }

std::string ScoreList::text() const {
  std::string text(byte_order_mark_);
  const auto append = [&](std::string_view lines) {
    text += lines;
    if (!lines.empty() && !lines.ends_with(line_ending_.back())) text += line_ending_;
  };
  for (std::size_t index = 0; index < gaps_.size(); ++index) {
    append(gaps_[index]);
    if (index < size()) append(rows_[index].bytes);
  }
  return text;
}

}  // namespace ngrid
