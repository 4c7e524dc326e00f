// One line of a score file, in either of the formats that gamegrid leaves behind.
#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>

namespace ngrid {

enum class RowFormat {
  kTabbed,  // 00300 TAB DATE TAB Name <mail>, from gamegrid's Lisp
  kHelper,  // 300 login Name <mail>  DATE, from update-game-score
};

// An integer that may be a bignum. It views the text it was read from.
struct Score {
  // More than the largest float has.
  static constexpr std::size_t kMostDigits = 400;

  static std::optional<Score> parse(std::string_view text);
  std::string to_string() const;
  std::strong_ordering operator<=>(const Score& other) const;
  bool operator==(const Score& other) const = default;

  std::string_view digits;  // No leading zeros, so empty for zero.
  bool negative = false;
};

struct ScoreRow {
  // Nothing if the line is other text, such as a title.
  static std::optional<ScoreRow> parse(std::string_view line);
  // Without a line ending. Only the helper's format has the login.
  std::string to_line(std::string_view login) const;

  Score score;
  std::string_view player;
  std::string_view date;
  RowFormat format = RowFormat::kTabbed;
};

inline bool is_control_byte(unsigned char byte) { return byte < ' ' || byte == 0x7f; }

// Text changed so that it is one field of one row, and is no file variable to Emacs.
std::string as_score_field(std::string_view text);

}  // namespace ngrid
