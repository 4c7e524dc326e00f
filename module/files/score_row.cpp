#include "files/score_row.hpp"

#include <algorithm>

namespace ngrid {
namespace {

constexpr std::string_view kRowSpace = " \t\r\n";
// As ctime prints a date: a is a letter, 9 a digit, and _ a digit or a space.
constexpr std::string_view kDateShape = "aaa aaa _9 99:99:99 9999";

bool is_ascii_digit(char byte) { return byte >= '0' && byte <= '9'; }
char to_ascii_lower(char byte) {
  return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
}

std::string_view without_outer_space(std::string_view text) {
  const auto first = text.find_first_not_of(kRowSpace);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(kRowSpace) + 1 - first);
}

bool is_row_date(std::string_view text) {
  const auto fits = [](char byte, char shape) {
    if (shape == 'a') return to_ascii_lower(byte) >= 'a' && to_ascii_lower(byte) <= 'z';
    if (shape == '9') return is_ascii_digit(byte);
    if (shape == '_') return is_ascii_digit(byte) || byte == ' ';
    return byte == shape;
  };
  return std::equal(text.begin(), text.end(), kDateShape.begin(), kDateShape.end(), fits);
}

// Makes a space of the last character of each `marker`, in whatever case it is written.
void break_markers(std::string& text, std::string_view marker) {
  const auto same = [](char byte, char wanted) { return to_ascii_lower(byte) == wanted; };
  auto at = text.begin();
  while ((at = std::search(at, text.end(), marker.begin(), marker.end(), same)) != text.end()) {
    at[std::ssize(marker) - 1] = ' ';
  }
}

}  // namespace

std::optional<Score> Score::parse(std::string_view text) {
  const bool minus = text.starts_with('-');
  if (minus) text.remove_prefix(1);
  if (text.empty() || text.size() > kMostDigits ||
      !std::all_of(text.begin(), text.end(), is_ascii_digit)) {
    return std::nullopt;
  }
  text.remove_prefix(std::min(text.find_first_not_of('0'), text.size()));
  return Score{text, minus && !text.empty()};
}

std::string Score::to_string() const {
  if (digits.empty()) return "0";
  return std::string(negative ? 1 : 0, '-').append(digits);
}

std::strong_ordering Score::operator<=>(const Score& other) const {
  if (negative != other.negative) return other.negative <=> negative;
  const std::string_view left = negative ? other.digits : digits;
  const std::string_view right = negative ? digits : other.digits;
  return left.size() != right.size() ? left.size() <=> right.size() : left.compare(right) <=> 0;
}

std::optional<ScoreRow> ScoreRow::parse(std::string_view line) {
  line = without_outer_space(line);
  const auto score_end = line.find_first_of(" \t");
  const auto score = Score::parse(line.substr(0, score_end));
  if (!score || score_end == std::string_view::npos) return std::nullopt;
  const std::string_view rest = without_outer_space(line.substr(score_end));

  // A date tells a row from a title that starts with a number, even once tabs have become spaces.
  if (const auto date = rest.substr(0, kDateShape.size()); is_row_date(date)) {
    return ScoreRow{*score, without_outer_space(rest.substr(date.size())), date};
  }
  if (const auto tab = rest.find('\t'); line[score_end] == '\t' && tab != std::string_view::npos) {
    return ScoreRow{*score, without_outer_space(rest.substr(tab)), rest.substr(0, tab)};
  }
  const auto date_start = rest.size() - std::min(rest.size(), kDateShape.size());
  if (!is_row_date(rest.substr(date_start))) return std::nullopt;
  const auto login_end = std::min(rest.find(' '), date_start);
  return ScoreRow{*score, without_outer_space(rest.substr(login_end, date_start - login_end)),
                  rest.substr(date_start), RowFormat::kHelper};
}

std::string ScoreRow::to_line(std::string_view login) const {
  std::string line = score.to_string();
  if (format == RowFormat::kHelper) {
    std::string word = login.empty() ? "unknown" : as_score_field(login);
    std::replace(word.begin(), word.end(), ' ', '_');
    return line + " " + word + " " + as_score_field(player) + "  " + as_score_field(date);
  }
  constexpr std::size_t kScoreWidth = 5;
  line.insert(score.negative ? 1 : 0, kScoreWidth - std::min(line.size(), kScoreWidth), '0');
  return line + "\t" + as_score_field(date) + "\t" + as_score_field(player);
}

std::string as_score_field(std::string_view text) {
  std::string field(text);
  std::replace_if(field.begin(), field.end(), is_control_byte, ' ');
  break_markers(field, "-*-");
  break_markers(field, "variables:");
  return field;
}

}  // namespace ngrid
