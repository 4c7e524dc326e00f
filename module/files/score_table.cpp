#include "files/score_table.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>
#include <vector>

namespace ngrid {
namespace {

constexpr std::size_t kRankWidth = 7;
constexpr std::size_t kDateWidth = 24;
constexpr std::size_t kLongestShownField = 400;

// The year, the month, and the day and time. A date of another shape sorts first, by its text.
auto date_sort_key(std::string_view date) {
  using Key = std::tuple<std::string_view, std::size_t, std::string_view>;
  constexpr std::string_view kMonths = "JanFebMarAprMayJunJulAugSepOctNovDec";
  if (date.size() != kDateWidth) return Key{{}, 0, date};
  return Key{date.substr(20), kMonths.find(date.substr(4, 3)), date.substr(8, 11)};
}

bool sorts_before(const ScoreRow& one, const ScoreRow& other, ScoreColumn column) {
  if (column == ScoreColumn::kScore) return one.score < other.score;
  if (column == ScoreColumn::kDate) return date_sort_key(one.date) < date_sort_key(other.date);
  return one.player < other.player;
}

void append_right_aligned(std::string& text, std::string_view cell, std::size_t width) {
  text.append(width - std::min(cell.size(), width), ' ').append(cell).append("  ");
}

// Cut short between characters, and padded to `width`.
void append_table_field(std::string& text, std::string_view field, std::size_t width) {
  std::size_t size = std::min(field.size(), kLongestShownField);
  while (size > 0 && size < field.size() && (field[size] & 0xc0) == 0x80) --size;
  const auto start = std::ssize(text);
  text.append(field.substr(0, size)).append(width - std::min(size, width), ' ');
  std::replace_if(text.begin() + start, text.end(), is_control_byte, ' ');
}

std::string note_on_damage(const std::vector<std::size_t>& lines) {
  constexpr std::size_t kMostNamed = 10;
  if (lines.empty()) return "";
  std::string note = lines.size() == 1 ? "\nNot ranked: line " : "\nNot ranked: lines ";
  for (std::size_t index = 0; index < std::min(lines.size(), kMostNamed); ++index) {
    note.append(index > 0 ? ", " : "").append(std::to_string(lines[index]));
  }
  if (lines.size() > kMostNamed) {
    note.append(" and ").append(std::to_string(lines.size() - kMostNamed)).append(" more");
  }
  return note + " of the file.\nA row needs a whole number, a date and a player.\n";
}

}  // namespace

std::optional<std::size_t> rank_of(const std::optional<ScoreRow>& row, const ScoreList& scores) {
  if (!row) return std::nullopt;
  for (std::size_t rank = scores.size(); rank > 0; --rank) {
    const ScoreRow& other = scores[rank - 1];
    if (other.score == row->score && other.player == row->player && other.date == row->date) {
      return rank;
    }
  }
  return std::nullopt;
}

ScoreTable lay_out_scores(const ScoreList& scores, std::optional<std::size_t> marked_rank,
                          ScoreColumn sort_by, bool backwards) {
  ScoreTable table;
  table.rows = std::min(scores.size(), kMostTableRows);
  std::vector<std::size_t> order(table.rows);
  std::iota(order.begin(), order.end(), 0);
  if (sort_by != ScoreColumn::kRank) {
    std::stable_sort(order.begin(), order.end(), [&](std::size_t one, std::size_t other) {
      return sorts_before(scores[one], scores[other], sort_by);
    });
  }
  if (backwards) std::reverse(order.begin(), order.end());
  for (const std::size_t index : order) {
    table.score_width = std::max(table.score_width, scores[index].score.to_string().size());
  }

  for (const std::size_t index : order) {
    const ScoreRow& row = scores[index];
    std::string rank = std::to_string(index + 1);
    if (marked_rank == index + 1) {
      table.marked_offset = table.text.size();
      rank.insert(0, "> ");
    }
    append_right_aligned(table.text, rank, kRankWidth);
    append_right_aligned(table.text, row.score.to_string(), table.score_width);
    append_table_field(table.text, row.date, kDateWidth);
    table.text += "  ";
    const std::size_t no_address = row.player.ends_with(" <>") ? 3 : 0;
    append_table_field(table.text, row.player.substr(0, row.player.size() - no_address), 0);
    table.text += '\n';
  }
  table.text += note_on_damage(scores.damaged_lines());
  return table;
}

}  // namespace ngrid
