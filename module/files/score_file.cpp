#include "files/score_file.hpp"

#include <algorithm>
#include <utility>

#include "base/error.hpp"

namespace ngrid {
namespace {

// A row of bytes would spoil such a file, and gamegrid's helper cannot read one.
bool has_wide_characters(std::string_view text) {
  return text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff") ||
         (text.size() >= 2 && (text[0] == '\0') != (text[1] == '\0'));
}

std::string score_text(std::optional<std::string> bytes, const std::string& path) {
  std::string text = std::move(bytes).value_or("");
  if (has_wide_characters(text)) throw Error(path, " is in UTF-16 or UTF-32: save it as UTF-8");
  return text;
}

ScoreOrder opposite_order(ScoreOrder order) {
  return order == ScoreOrder::kHighestFirst ? ScoreOrder::kLowestFirst : ScoreOrder::kHighestFirst;
}

}  // namespace

std::string read_score_file(const std::string& path) {
  return score_text(read_file(path, kLargestScoreFile), path);
}

std::size_t rows_to_keep(const ScoreList& scores, std::size_t length) {
  return std::max(length, scores.size() + (scores.opposes_text() ? 1 : 0));
}

std::optional<std::size_t> add_score(const std::string& path, ScoreRow row, std::string_view login,
                                     ScoreRules rules, const LockWait& wait) {
  FileReplacement replacement(path, wait);
  const std::string old_text = score_text(replacement.read(kLargestScoreFile), path);
  ScoreList scores(old_text, rules.order);
  row.format = scores.format().value_or(row.format);
  const std::string line = row.to_line(login);
  const std::size_t kept = rows_to_keep(scores, rules.length);
  const std::size_t rank = scores.add(line) + 1;
  // Turning a full file round would let the next such call drop its best row.
  if (scores.opposes_text() && scores.size() > rules.length) {
    scores = ScoreList(old_text, opposite_order(rules.order));
    scores.add(line);
  }
  scores.keep_best(kept);

  const std::string new_text = scores.text();
  if (new_text.size() > kLargestScoreFile) {
    throw Error(path, " would grow past the limit of ", kLargestScoreFile >> 20, " MiB");
  }
  if (new_text != old_text) replacement.commit(new_text);
  return rank <= kept ? std::optional(rank) : std::nullopt;
}

}  // namespace ngrid
