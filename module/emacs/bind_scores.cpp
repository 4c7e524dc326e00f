#include <algorithm>

#include "emacs/module.hpp"
#include "files/score_file.hpp"
#include "files/score_table.hpp"

namespace ngrid::emacs {
namespace {

LockWait wait_until_quit(Env& env) {
  return {.meanwhile = [&env] { env.poll_quit(); }};
}

void bind_whole_files(Module& module) {
  module.define("ngrid--read-file",
                "Return the bytes of the file at PATH, or nil if there is none.\n"
                "Refuse a file of more than LIMIT bytes.\n\n(fn PATH LIMIT)",
                [](Env& env, const std::string& path, std::int64_t limit) {
                  const auto bytes = read_file(path, std::max<std::int64_t>(limit, 0));
                  return bytes ? env.make(Bytes{*bytes}) : env.nil();
                });
  module.define("ngrid--write-file",
                "Replace the file at PATH with BYTES, atomically and durably.\n\n(fn PATH BYTES)",
                [](Env& env, const std::string& path, const std::string& bytes) {
                  FileReplacement(path, wait_until_quit(env)).commit(bytes);
                });
}

ScoreOrder score_order(bool reverse) {
  return reverse ? ScoreOrder::kLowestFirst : ScoreOrder::kHighestFirst;
}

void bind_score_files(Module& module) {
  module.define(
      "ngrid--score-field", "Return the bytes TEXT, made safe as one field of a row.\n\n(fn TEXT)",
      [](Env& env, const std::string& text) { return env.make(Bytes{as_score_field(text)}); });
  module.define("ngrid--add-score-row",
                "Add a row to the score file at PATH, and return its rank or nil.\n"
                "SCORE, PLAYER, DATE and LOGIN are bytes.  HELPER non-nil prefers the\n"
                "format of `update-game-score'.  Keep the LENGTH best rows, which are\n"
                "the lowest if REVERSE is non-nil.\n\n"
                "(fn PATH SCORE PLAYER DATE LOGIN HELPER LENGTH REVERSE)",
                [](Env& env, const std::string& path, const std::string& digits,
                   const std::string& player, const std::string& date, const std::string& login,
                   bool helper, std::int64_t length, bool reverse) -> std::optional<std::int64_t> {
                  const auto score = Score::parse(digits);
                  if (!score)
                    throw Error("A score is an integer of at most ", Score::kMostDigits, " digits");
                  const ScoreRow row{*score, player, date,
                                     helper ? RowFormat::kHelper : RowFormat::kTabbed};
                  const ScoreRules rules{score_order(reverse), static_cast<std::size_t>(length)};
                  return add_score(path, row, login, rules, wait_until_quit(env));
                });
}

// From (SCORE PLAYER DATE), as bytes. The row views `fields`.
std::optional<ScoreRow> row_of_fields(const std::vector<std::string>& fields) {
  const auto score = fields.size() == 3 ? Score::parse(fields[0]) : std::nullopt;
  if (!score) return std::nullopt;
  return ScoreRow{*score, fields[1], fields[2]};
}

void bind_score_reading(Module& module) {
  module.define("ngrid--read-best-score",
                "Return the best score in the score file at PATH, or nil.\n"
                "That is the lowest if REVERSE is non-nil.\n\n(fn PATH REVERSE)",
                [](Env& env, const std::string& path, bool reverse) {
                  const std::string text = read_score_file(path);
                  const ScoreList scores(text, score_order(reverse));
                  if (scores.size() == 0) return env.nil();
                  return env.call("string-to-number", scores[0].score.to_string());
                });
  module.define("ngrid--count-rows-to-keep",
                "Return how many rows the score file at PATH keeps when it gains one.\n"
                "LENGTH and REVERSE are as for `ngrid--add-score-row'.\n\n(fn PATH LENGTH REVERSE)",
                [](const std::string& path, std::int64_t length, bool reverse) {
                  const std::string text = read_score_file(path);
                  const ScoreList scores(text, score_order(reverse));
                  return static_cast<std::int64_t>(rows_to_keep(scores, length));
                });
  module.define("ngrid--read-score-rank",
                "Return the rank of ROW in the score file at PATH, or nil.\n"
                "ROW is (SCORE PLAYER DATE), as bytes.  The lowest scores are best\n"
                "if REVERSE is non-nil.\n\n(fn PATH ROW REVERSE)",
                [](const std::string& path, const std::vector<std::string>& fields,
                   bool reverse) -> std::optional<std::int64_t> {
                  const std::string text = read_score_file(path);
                  return rank_of(row_of_fields(fields), ScoreList(text, score_order(reverse)));
                });
  module.define("ngrid--read-score-table",
                "Lay out the score file at PATH, with ROW marked if it is there.\n"
                "ROW and REVERSE are as for `ngrid--read-score-rank'.  Sort by the COLUMN\n"
                "of that number, BACKWARDS if that is non-nil.  Return (BYTES SCORE-WIDTH\n"
                "MARKED-OFFSET SHOWN-ROWS ALL-ROWS).\n\n(fn PATH ROW REVERSE COLUMN BACKWARDS)",
                [](Env& env, const std::string& path, const std::vector<std::string>& fields,
                   bool reverse, int column, bool backwards) {
                  const std::string text = read_score_file(path);
                  const ScoreList scores(text, score_order(reverse));
                  const auto sort_by = static_cast<ScoreColumn>(std::clamp(column, 0, 3));
                  const ScoreTable table = lay_out_scores(
                      scores, rank_of(row_of_fields(fields), scores), sort_by, backwards);
                  return env.call("list", Bytes{table.text}, static_cast<int>(table.score_width),
                                  std::optional<std::int64_t>(table.marked_offset),
                                  static_cast<int>(table.rows), static_cast<int>(scores.size()));
                });
}

void bind_scores(Module& module) {
  bind_whole_files(module);
  bind_score_files(module);
  bind_score_reading(module);
}

const Bindings kScoresBindings(bind_scores);

}  // namespace
}  // namespace ngrid::emacs
