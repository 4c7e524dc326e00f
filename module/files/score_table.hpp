// A score file laid out for reading.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "files/score_list.hpp"

namespace ngrid {

inline constexpr std::size_t kMostTableRows = 10000;

enum class ScoreColumn { kRank, kScore, kDate, kPlayer };

struct ScoreTable {
  // A line for each row, in columns 7, `score_width` and 24 wide and two spaces apart, and then a
  // note on damaged rows. Names keep their bytes.
  std::string text;
  std::size_t score_width = 7;
  std::size_t rows = 0;
  std::optional<std::size_t> marked_offset;  // Where the marked row's line starts.
};

// From 1. Of equal rows, the newest.
std::optional<std::size_t> rank_of(const std::optional<ScoreRow>& row, const ScoreList& scores);

ScoreTable lay_out_scores(const ScoreList& scores, std::optional<std::size_t> marked_rank,
                          ScoreColumn sort_by, bool backwards);

}  // namespace ngrid
