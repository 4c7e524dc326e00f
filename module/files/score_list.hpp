// The text of a score file: its rows in order of rank, and whatever else it holds.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "files/score_row.hpp"

namespace ngrid {

enum class ScoreOrder { kHighestFirst, kLowestFirst };

// It views the text and the lines that it is given, which must outlive it.
class ScoreList {
 public:
  ScoreList(std::string_view text, ScoreOrder order);

  std::size_t size() const { return rows_.size(); }
  // The best is at 0. Equal scores are in order of arrival.
  const ScoreRow& operator[](std::size_t index) const { return rows_.at(index).row; }
  // The format that all the rows have, if there is one.
  std::optional<RowFormat> format() const;

  // Whether the text had its rows sorted the other way round, which shows that it means that order.
  bool opposes_text() const { return opposes_text_; }
  // The numbers, from 1, of the lines that start with a number but are not rows.
  const std::vector<std::size_t>& damaged_lines() const { return damaged_lines_; }

  // Returns the new row's index. Throws if the line is not a row.
  std::size_t add(std::string_view line);
  void keep_best(std::size_t count);

  // Rows change places with each other. All other text stays where it was.
  std::string text() const;

 private:
  struct Line {
    ScoreRow row;
    std::string_view bytes;  // With its ending, if it has one.
  };

  bool outranks(const Line& one, const Line& other) const;

  ScoreOrder order_;
  std::string_view byte_order_mark_;
  std::string_view line_ending_;
  bool opposes_text_ = false;
  std::vector<std::size_t> damaged_lines_;
  std::vector<Line> rows_;
  // The other text before each row's place, and after the last.
  std::vector<std::string_view> gaps_;
};

}  // namespace ngrid
