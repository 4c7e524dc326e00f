// Score files on disk.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "files/atomic_file.hpp"
#include "files/score_list.hpp"

namespace ngrid {

inline constexpr std::size_t kLargestScoreFile = std::size_t{16} << 20;

// Empty if there is no such file.
std::string read_score_file(const std::string& path);

struct ScoreRules {
  ScoreOrder order = ScoreOrder::kHighestFirst;
  std::size_t length = 50;
};

// How many rows may stay once one is added to `scores`. That is never fewer than there are. If the
// file is sorted the other way, either end may be the best, and so all stay.
std::size_t rows_to_keep(const ScoreList& scores, std::size_t length);

// Returns the row's rank, from 1, or nothing if it missed the list. The row is written in its own
// format only if the file's rows do not agree on one.
std::optional<std::size_t> add_score(const std::string& path, ScoreRow row, std::string_view login,
                                     ScoreRules rules, const LockWait& wait = {});

}  // namespace ngrid
