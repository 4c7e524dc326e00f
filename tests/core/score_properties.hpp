// What must hold for any bytes as a score file. The seeded tests and the fuzzer both check it.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "files/score_list.hpp"

inline std::vector<std::string> sorted_lines(std::string_view text) {
  if (text.starts_with("\xef\xbb\xbf")) text.remove_prefix(3);
  std::vector<std::string> lines;
  while (!text.empty()) {
    const auto end = std::min(text.find_first_of("\r\n"), text.size());
    if (end > 0) lines.emplace_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  std::sort(lines.begin(), lines.end());
  return lines;
}

// Names the property that adding a row for `player` to `text` breaks, or is empty.
inline std::string_view broken_score_property(std::string_view text, std::string_view player,
                                              ngrid::RowFormat format) {
  using namespace ngrid;
  const ScoreRow row{{"42"}, player, "Fri Jan  1 00:00:00 2027", format};
  const std::string line = row.to_line("login");
  if (line.find("-*-") != std::string::npos) return "a name holds no file variable";

  ScoreList before(text, ScoreOrder::kHighestFirst);
  const std::size_t old_size = before.size();
  const std::size_t index = before.add(line);
  const std::string written = before.text();

  auto expected = sorted_lines(text);
  expected.insert(std::upper_bound(expected.begin(), expected.end(), line), line);
  if (sorted_lines(written) != expected) return "every line keeps its bytes, and one is added";

  const ScoreList after(written, ScoreOrder::kHighestFirst);
  if (after.size() != old_size + 1) return "there is one more row";
  if (after[index].score != row.score || after[index].date != row.date ||
      after[index].format != format) {
    return "the new row reads back at its rank";
  }
  if (after.text() != written) return "the rows are written in order";
  return {};
}
